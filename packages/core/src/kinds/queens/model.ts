import { type Model, queenPerRowModel } from "../../csp/model.ts";
import type { QueensPuzzle } from "./puzzle.ts";

/** The rows' queens stand in different columns and different regions, and do not touch. */
export const model: Model<QueensPuzzle> = ({ size, regions }) => {
  const { problem, moveOf, rows } = queenPerRowModel(size);
  problem.allDifferent(rows, (column, row) => regions[row][column]);
  for (let row = 1; row < size; row++) {
    problem.constrain([rows[row - 1], rows[row]], (above, below) => Math.abs(above - below) > 1);
  }
  return { problem, moveOf };
};
