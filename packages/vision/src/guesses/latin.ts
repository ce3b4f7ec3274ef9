// Sudoku and skyscrapers: a square of digits, with or without clues round it.
import { inRows, LIMITS, type Side } from "@gridwright/core";
import { type BoardView, type CellView, isFilled } from "../glyphs/board-view.ts";
import type { Glyph } from "../glyphs/network.ts";
import { range, shareOf, sum } from "../numbers.ts";
import { entriesByGround, entriesByInk } from "./entries.ts";
import { cellSlots, checkedBySize, type Guess, numberOdds, type Slot, slotOf } from "./guess.ts";

const LETTERS = ["A", "B", "C", "D", "E", "F", "G"] as const;
const SUDOKU_SIZES = [4, 6, 9, 16];
/** As a share of a Sudoku's cells. A tint on fewer marks the chosen digit, and not the givens. */
const FEWEST_TINTED = 0.27;
/** Any few stray digits can be a smaller board with one solution. */
const SMALLEST_SKYSCRAPERS = 4;
const SIDES: readonly Side[] = ["top", "bottom", "left", "right"];
/** How far from the frame, in cells, the middles of skyscrapers clues may stand. */
const CLUE_DISTANCES = [0.5, 0.36, 0.66];

/** About how many of these are clues. */
function cluesIn(glyphs: readonly Glyph[], size: number): number {
  return sum(glyphs.map((glyph) => Math.max(...numberOdds(glyph, size).slice(1))));
}

/** What stands along one of `SIDES`, at the distance where it looks most like clues. */
function cluesOn(view: BoardView, side: number, inset: number): CellView[] {
  const size = view.rows - 2 * inset;
  const lineAt = (out: number) =>
    range(size).map((index) => {
      const [along, across] = [inset + index + 0.5, side % 2 ? inset + size + out : inset - out];
      return view.lookAt(side < 2 ? [along, across] : [across, along]);
    });
  const first = lineAt(CLUE_DISTANCES[0]);
  if (inset > 0 || first.every((glyph) => Math.max(...numberOdds(glyph, size)) > 0.98))
    return first;
  const lines = [first, ...CLUE_DISTANCES.slice(1).map(lineAt)];
  return lines.sort((a, b) => cluesIn(b, size) - cluesIn(a, size))[0];
}

/** The clues stand `inset` cells within the grid that was found: 0, or 1 if they have cells too. */
export function skyscrapers(view: BoardView, inset: number): Guess | undefined {
  const size = view.rows - 2 * inset;
  const { max } = LIMITS.boardSize.skyscrapers;
  const hasCorner = inset > 0 && [0, view.cells.length - 1].some((at) => isFilled(view.cells[at]));
  if (view.rows !== view.columns || size < SMALLEST_SKYSCRAPERS || size > max || hasCorner)
    return undefined;
  const oddsOf = (glyph: Glyph) => numberOdds(glyph, size);
  const inner = inRows(view.cells, view.columns)
    .slice(inset, inset + size)
    .flatMap((row) => row.slice(inset, inset + size));
  if (shareOf(inner, (glyph) => sum(oddsOf(glyph)) < 0.2) > 0.1) return undefined;
  const clueViews = range(SIDES.length).flatMap((side) => cluesOn(view, side, inset));
  if (cluesIn(clueViews, size) < 1.5) return undefined;
  // The clues show how large a digit is, should the cells hold nothing but pencil marks.
  const clueOdds = checkedBySize(clueViews, false, oddsOf);
  const cells = cellSlots(
    checkedBySize([...inner, ...clueViews], view.isScreenshot, oddsOf).slice(0, size * size),
  );
  const clues = clueOdds.map((odds, at) =>
    slotOf({ type: "clue", side: SIDES[Math.floor(at / size)], index: at % size }, odds),
  );
  return {
    slots: [...cells, ...clues],
    entries: entriesByInk(inner, cells, clueViews.filter(isFilled)),
    outerCells: 1 - inset,
    fieldsOf(values) {
      const grid = inRows(values, size);
      const [top, bottom, left, right] = grid.splice(size);
      return { kind: "skyscrapers", size, top, bottom, left, right, grid };
    },
  };
}

/** Whether two sides have clues, and not merely the numbers of the rows or a keypad. */
function hasClues(slots: readonly Slot[]): boolean {
  const isClueOn = (side: Side) =>
    slots.some(
      ({ target, odds, likeliest }) =>
        target.type === "clue" &&
        target.side === side &&
        odds[likeliest] > 0.9 &&
        ![0, target.index + 1].includes(likeliest),
    );
  return SIDES.filter(isClueOn).length > 1;
}

export function sudoku(view: BoardView): Guess | undefined {
  const { rows: size, columns, cells } = view;
  if (size !== columns || !SUDOKU_SIZES.includes(size) || cells.filter(isFilled).length < size)
    return undefined;
  // The digits of a small skyscrapers board in play can be a Sudoku with one solution.
  if (size < 9 && hasClues(skyscrapers(view, 0)?.slots ?? [])) return undefined;
  const oddsOf = (glyph: Glyph) =>
    numberOdds(glyph, size).map((odds, value) => odds + (glyph.symbol[LETTERS[value - 10]] ?? 0));
  const slots = cellSlots(checkedBySize(cells, view.isScreenshot, oddsOf));
  const byInk = entriesByInk(cells, slots);
  return {
    slots,
    entries:
      byInk.length > 0 || cells.every(isFilled)
        ? byInk
        : entriesByGround(cells, slots, FEWEST_TINTED * cells.length),
    // On a smaller board, the rule for diagonals too easily makes up for a digit that was missed.
    mayVary: size === 9,
    fieldsOf(values) {
      const grid = values.map((value) => (value ? value.toString(17).toUpperCase() : ".")).join("");
      return { kind: "sudoku", size, grid };
    },
  };
}
