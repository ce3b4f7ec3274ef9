import { type Cell, columnCells, type EdgeClue, rowCells } from "../../board.ts";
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
