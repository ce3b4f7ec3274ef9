import { type BoardModel, queenPerRowModel } from "../csp/model.ts";
import { checkQueens } from "./solve.ts";

/** N-Queens for the general solver: no column, and no diagonal of either slope, is used twice. */
export function nQueensModel(size: number): BoardModel {
  checkQueens(size, "all");
  const { problem, moveOf, rows } = queenPerRowModel(size);
  problem.allDifferent(rows, (column, row) => column + row);
  problem.allDifferent(rows, (column, row) => column - row);
  return { problem, moveOf };
}
