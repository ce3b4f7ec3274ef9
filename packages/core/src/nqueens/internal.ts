export { countNQueensPart, NQUEENS_METHODS, type NQueensPart, nQueensParts } from "./solve.ts";
