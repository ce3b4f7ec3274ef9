import { type Filled, lowestBit } from "@gridwright/core/internal";
import { Grid, settleLines } from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";

const MOST_DEAD_ENDS = 200;
/** The cause of a dead end is seldom further back than this many rows. */
const MOST_ROWS_UNDONE = 5;

function fillRow(grid: Grid, row: number, random: Random): boolean {
  for (let empty = grid.empty(row); empty !== 0; empty = grid.empty(row)) {
    grid.place(row, 1 << lowestBit(empty), random.below(2));
    if (!settleLines(grid, "hard")) return false;
  }
  return true;
}

/** A full board, tossing a coin for each cell that is not forced; `null` if it keeps failing. */
export function randomSolution(size: number, uniqueLines: boolean, random: Random): Filled | null {
  // Entry `i` is the board with its first `i` rows filled.
  const stages = [new Grid({ rows: size, columns: size }, uniqueLines)];
  for (let deadEnds = 0; deadEnds < MOST_DEAD_ENDS; ) {
    const row = stages.length - 1;
    if (row === size) return stages[row].filled();
    const grid = stages[row].clone();
    if (fillRow(grid, row, random)) stages.push(grid);
    else {
      deadEnds++;
      stages.length -= Math.min(row, random.below(2) * random.below(MOST_ROWS_UNDONE));
    }
  }
  return null;
}
