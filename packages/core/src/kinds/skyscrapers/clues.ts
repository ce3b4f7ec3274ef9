import {
  type Cell,
  columnCells,
  type EdgeClue,
  type Filled,
  inRows,
  rowCells,
} from "../../grid/board.ts";
import { SIDES, type SkyscrapersPuzzle } from "./puzzle.ts";

/** An edge clue with its number. */
export interface Clue extends EdgeClue {
  readonly count: number;
}

export function cluesOf(puzzle: SkyscrapersPuzzle): Clue[] {
  const slots = SIDES.flatMap((side) =>
    puzzle[side].map((count, index) => ({ side, index, count })),
  );
  return slots.filter(({ count }) => count > 0);
}

/** Every place for a clue, in the order of `SIDES`, with 0 where there is none. */
export function clueSlots({ top, bottom, left, right }: SkyscrapersPuzzle): number[] {
  return top.concat(bottom, left, right);
}

export function slotOf(size: number, { side, index }: EdgeClue): number {
  return SIDES.indexOf(side) * size + index;
}

/** The puzzle with these `clueSlots` and these heights in reading order, 0 for an empty cell. */
export function fromSlots(clues: readonly number[], heights: readonly number[]): SkyscrapersPuzzle {
  const size = clues.length / SIDES.length;
  const [top, bottom, left, right] = inRows(clues, size);
  return { kind: "skyscrapers", size, top, bottom, left, right, grid: inRows(heights, size) };
}

const facesColumn = ({ side }: EdgeClue) => side === "top" || side === "bottom";

/** The cells that a clue looks along, nearest first. */
export function cellsSeenFrom(size: number, clue: EdgeClue): Cell[] {
  const shape = { rows: size, columns: size };
  const cells = facesColumn(clue) ? columnCells(shape, clue.index) : rowCells(shape, clue.index);
  return clue.side === "top" || clue.side === "left" ? cells : cells.reverse();
}

/** "row 2", "column 4". */
export function lineName(clue: EdgeClue): string {
  return `${facesColumn(clue) ? "column" : "row"} ${clue.index + 1}`;
}

/** How many of these towers are taller than all before them. */
export function countVisible(heights: readonly number[]): number {
  let visible = 0;
  let tallest = 0;
  for (const height of heights) {
    if (height > tallest) visible++;
    tallest = Math.max(tallest, height);
  }
  return visible;
}

/** The `clueSlots` of a filled grid, with none left out. */
export function cluesAround(size: number, filled: Filled): number[] {
  const clues: number[] = [];
  const look = (first: Cell, stride: number) => {
    const heights = [];
    for (let place = 0; place < size; place++) heights.push(filled[first + place * stride]);
    clues.push(countVisible(heights));
  };
  for (let column = 0; column < size; column++) look(column, size);
  for (let column = 0; column < size; column++) look((size - 1) * size + column, -size);
  for (let row = 0; row < size; row++) look(row * size, 1);
  for (let row = 0; row < size; row++) look((row + 1) * size - 1, -1);
  return clues;
}
