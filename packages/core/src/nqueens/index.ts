export { nQueensModel } from "./model.ts";
export {
  countNQueens,
  type FirstNQueens,
  firstNQueens,
  type NQueensMethod,
  type NQueensOptions,
  nQueensSolutions,
} from "./solve.ts";
