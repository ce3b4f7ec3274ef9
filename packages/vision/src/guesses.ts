// What each kind would make of the glyphs on a board. A kind that they do not suit makes no guess.
import { cellName, inRows, LIMITS } from "@gridwright/core";
import { type Side, sidesOf } from "./board/sides.ts";
import type { Guess, Slot } from "./decode.ts";
import { entriesByGround, entriesByInk } from "./entries.ts";
import { type BoardView, likeliest } from "./glyphs/board-view.ts";
import type { Glyph } from "./glyphs/network.ts";
import type { Point } from "./grid/mesh.ts";
import { range, sum } from "./numbers.ts";

type Odds = Slot["odds"];

const EMPTY = -1;
const LARGEST_NUMBER = 69;
const LETTERS = ["A", "B", "C", "D", "E", "F", "G"] as const;
const SUDOKU_SIZES = [4, 6, 9, 16];
/** How far from the frame, in cells, the middles of skyscrapers clues may stand. */
const CLUE_DISTANCES = [0.5, 0.36, 0.66];

function chanceOf({ symbol, tens }: Glyph, value: number): number {
  const [unit, ten] = [`${value % 10}`, `${Math.floor(value / 10) || ""}`];
  return symbol[unit as "0"] * (tens[ten as "1"] ?? 0);
}

/** The odds of an empty cell, as 0, and of each number up to `most`. */
function numberOdds(glyph: Glyph, most: number): Odds {
  return range(most + 1).map((value) => [
    value,
    value ? chanceOf(glyph, value) : glyph.symbol.blank,
  ]);
}

function nameOf({ size }: BoardView, cell: number): string {
  return cellName({ rows: size, columns: size }, cell);
}

function cellSlots(view: BoardView, oddsOf: (glyph: Glyph) => Odds): Slot[] {
  return view.cells.map((glyph, cell) => ({ name: nameOf(view, cell), odds: oddsOf(glyph) }));
}

function sideSlots(view: BoardView, oddsOf: (side: Glyph["side"]) => number[]): Slot[] {
  return sidesOf(view.size).map((side) => ({
    name: side.map((cell) => nameOf(view, cell)).join("–"),
    odds: [...oddsOf(view.sideBetween(side)).entries()],
  }));
}

function pairOf(size: number, cell: number): [number, number] {
  return [Math.floor(cell / size), cell % size];
}

/** The sides whose slot, after those of the cells, has this value. */
function sidesWith(size: number, values: readonly number[], wanted: number) {
  return sidesOf(size)
    .filter((_, index) => values[size * size + index] === wanted)
    .map(([a, b]: Side) => [pairOf(size, a), pairOf(size, b)] as const);
}

function countOf({ cells }: BoardView, passes: (glyph: Glyph) => boolean): number {
  return cells.filter(passes).length;
}

const isFilled = ({ symbol }: Glyph) => symbol.blank < 0.5;

function sudoku(view: BoardView): Guess | undefined {
  const { size } = view;
  if (!SUDOKU_SIZES.includes(size) || countOf(view, isFilled) < size) return undefined;
  const oddsOf = (glyph: Glyph): Odds =>
    numberOdds(glyph, size).map(([value, odds]) => [
      value,
      odds + (value > 9 ? glyph.symbol[LETTERS[value - 10]] : 0),
    ]);
  return {
    slots: cellSlots(view, oddsOf),
    entries: { choices: () => entriesByInk(view), empty: 0 },
    puzzlesOf(values) {
      const grid = values.map((value) => (value ? value.toString(17).toUpperCase() : ".")).join("");
      const plain = { kind: "sudoku", size, grid } as const;
      return size === 9 ? [plain, { ...plain, diagonal: true }] : [plain];
    },
  };
}

function binary(view: BoardView): Guess | undefined {
  const { size } = view;
  const oddsOf = ({ symbol }: Glyph): Odds => [
    [EMPTY, symbol.blank],
    [0, symbol[0] + symbol.moon],
    [1, symbol[1] + symbol.sun],
  ];
  const misfits = countOf(view, (glyph) => sum(oddsOf(glyph).map(([, odds]) => odds)) < 0.2);
  const filled = countOf(view, isFilled);
  if (size % 2 === 1 || filled === 0 || misfits > filled / 5) return undefined;
  const isTango = countOf(view, ({ symbol }) => symbol.sun + symbol.moon > 0.5) > 0;
  const signs = sideSlots(view, ({ open, wall, equal, opposite }) => [
    open + wall,
    equal,
    opposite,
  ]);
  return {
    slots: [...cellSlots(view, oddsOf), ...signs],
    entries: {
      choices: () => [...entriesByGround(view), ...(isTango ? [] : entriesByInk(view))],
      empty: EMPTY,
    },
    puzzlesOf(values) {
      const cells = values.slice(0, size * size).map((value) => (value === EMPTY ? "." : value));
      const grid = inRows(cells, size).map((row) => row.join(""));
      const [equal, opposite] = [1, 2].map((sign) => sidesWith(size, values, sign));
      const hasSigns = equal.length + opposite.length > 0;
      const board = { kind: "binary", size, grid, ...(hasSigns && { equal, opposite }) } as const;
      const rules = isTango ? [false] : [!hasSigns, hasSigns];
      return rules.map((uniqueLines) => ({ ...board, uniqueLines }));
    },
  };
}

/** The clues stand `inset` cells within the grid that was found: 0, or 1 if they have cells too. */
function skyscrapers(view: BoardView, inset: number): Guess | undefined {
  const size = view.size - 2 * inset;
  const { min, max } = LIMITS.boardSize.skyscrapers;
  const inner = range(size * size).map((cell) => {
    const [row, column] = pairOf(size, cell);
    return view.cells[(row + inset) * view.size + column + inset];
  });
  const hasCorner = inset > 0 && [view.cells[0], view.cells[view.size ** 2 - 1]].some(isFilled);
  if (size < min || size > max || hasCorner) return undefined;
  const places: Record<string, (along: number, out: number) => Point> = {
    top: (along, out) => [along, inset - out],
    bottom: (along, out) => [along, inset + size + out],
    left: (along, out) => [inset - out, along],
    right: (along, out) => [inset + size + out, along],
  };
  const sureness = (line: Odds[]) =>
    sum(line.map((odds) => Math.max(...odds.slice(1).map(([, each]) => each))));
  const clues = Object.entries(places).flatMap(([side, place]) => {
    const [line] = (inset ? [0.5] : CLUE_DISTANCES)
      .map((out) =>
        range(size).map((index) => numberOdds(view.glyphAt(place(inset + index + 0.5, out)), size)),
      )
      .sort((a, b) => sureness(b) - sureness(a));
    return line.map((odds, index) => ({ name: `${side} clue ${index + 1}`, odds }));
  });
  if (sureness(clues.map(({ odds }) => odds)) < 1.5) return undefined;
  const cells = inner.map((glyph, cell) => ({
    name: cellName({ rows: size, columns: size }, cell),
    odds: numberOdds(glyph, size),
  }));
  return {
    slots: [...clues, ...cells],
    entries: {
      choices: () =>
        inset ? [] : entriesByInk(view).map((made) => made.map((cell) => clues.length + cell)),
      empty: 0,
    },
    puzzlesOf(values) {
      const [top, bottom, left, right, ...grid] = inRows(values, size);
      return [{ kind: "skyscrapers", size, top, bottom, left, right, grid }];
    },
  };
}

function zip(view: BoardView): Guess | undefined {
  const { size } = view;
  const count = countOf(view, isFilled);
  if (count < 2 || countOf(view, ({ badge }) => badge.disc > 0.5) < count / 2) return undefined;
  const walls = sideSlots(view, ({ wall }) => [1 - wall, wall]);
  return {
    slots: [...cellSlots(view, (glyph) => numberOdds(glyph, count + 1)), ...walls],
    puzzlesOf(values) {
      const cells = values.slice(0, size * size);
      const numbers = range(cells.filter(Boolean).length).map((index) =>
        pairOf(size, cells.indexOf(index + 1)),
      );
      return [{ kind: "zip", size, numbers, walls: sidesWith(size, values, 1) }];
    },
  };
}

function patches(view: BoardView): Guess | undefined {
  const { size, cells } = view;
  const SHAPES = [undefined, "square", "wide", "tall"] as const;
  const hasBadges = countOf(view, ({ badge }) => badge.none < 0.5) > 1;
  const areas = cells.map(
    (glyph) => numberOdds(glyph, LARGEST_NUMBER).reduce((a, b) => (b[1] > a[1] ? b : a))[0],
  );
  // Plain numbers are Shikaku only if they come near to filling the board.
  if (!hasBadges && Math.abs(sum(areas) / cells.length - 1) > 0.15) return undefined;
  // After the named shapes comes a badge that allows any. Ours is a disc, which looks like a sun.
  const shapeOdds = ({
    badge: { none, square, wide, tall, any, disc },
    symbol: { sun },
  }: Glyph): Odds =>
    hasBadges
      ? [...[none * (1 - sun), square, wide, tall, any + disc + none * sun].entries()]
      : [[0, 1]];
  const areaOdds = (glyph: Glyph) =>
    numberOdds(glyph, Math.min(size * size, LARGEST_NUMBER)).with(0, [
      0,
      glyph.symbol.blank + glyph.symbol.sun,
    ]);
  return {
    slots: [...cellSlots(view, areaOdds), ...cellSlots(view, shapeOdds)],
    puzzlesOf(values) {
      const clues = range(cells.length).flatMap((cell) => {
        const [area, badge] = [values[cell], values[cells.length + cell]];
        const shape = SHAPES[badge];
        return area || badge
          ? [{ cell: pairOf(size, cell), ...(area && { area }), ...(shape && { shape }) }]
          : [];
      });
      return [{ kind: "patches", rows: size, columns: size, clues }];
    },
  };
}

/** The quarter turns clockwise that the digits of a board show. */
export function turnsOf({ cells }: BoardView): number {
  const filled = cells.filter(isFilled);
  const sideways = filled.filter(({ symbol }) => symbol.other > 0.5);
  if (sideways.length < Math.max(2, filled.length / 4)) return 0;
  const votes = (turn: "1" | "2" | "3") => sum(sideways.map((glyph) => glyph.turn[turn]));
  return Number(likeliest({ 1: votes("1"), 2: votes("2"), 3: votes("3") }));
}

/** Kinds that say most by their drawing come first, and plain numbers last. */
export const GUESSERS: readonly ((view: BoardView) => Guess | undefined)[] = [
  binary,
  zip,
  sudoku,
  patches,
  (view) => skyscrapers(view, 0),
  (view) => skyscrapers(view, 1),
];
