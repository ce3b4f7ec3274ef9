// Tells a player's entries from the givens, where a screenshot draws them differently.
import type { Cell } from "@gridwright/core";
import { type Colour, distance, medianColour } from "./colour.ts";
import type { BoardView } from "./glyphs/board-view.ts";
import { range } from "./numbers.ts";

const OTHER_INK = 24;
/** Thin strokes come out paler than thick ones, so brightness counts for less than hue. */
const WEIGHT_OF_BRIGHTNESS = 0.3;
const OTHER_GROUND = 6;

function filledCells({ cells }: BoardView): Cell[] {
  return range(cells.length).filter((cell) => cells[cell].symbol.blank < 0.5);
}

/** Digits: the givens share one ink, most likely the greyest. Each list is one choice of entries. */
export function entriesByInk(view: BoardView): Cell[][] {
  const cells = filledCells(view);
  const inks = cells.map((cell): Colour => {
    const [luma, blue, red] = view.coloursOf(cell).ink;
    return [luma * WEIGHT_OF_BRIGHTNESS, blue, red];
  });
  const distinct: Colour[] = [];
  for (const ink of inks) {
    if (distinct.every((other) => distance(ink, other) >= OTHER_INK)) distinct.push(ink);
  }
  return distinct
    .sort((a, b) => Math.hypot(a[1], a[2]) - Math.hypot(b[1], b[2]))
    .slice(0, 2)
    .map((given) => cells.filter((_, at) => distance(inks[at], given) >= OTHER_INK));
}

/** Symbols: the givens stand on a tint, and entries on the same ground as the empty cells. */
export function entriesByGround(view: BoardView): Cell[][] {
  const cells = filledCells(view);
  const groundOf = (cell: Cell) => view.coloursOf(cell).ground;
  const empty = range(view.cells.length).filter((cell) => !cells.includes(cell));
  if (empty.length === 0) return [];
  const plain = medianColour(empty.map(groundOf));
  const entries = cells.filter((cell) => distance(groundOf(cell), plain) < OTHER_GROUND);
  return entries.length < cells.length ? [entries] : [];
}
