// The public surface: every later release keeps what is exported here working.

export * from "./colouring/index.ts";
export * from "./csp/index.ts";
export * from "./game/index.ts";
export type { Cell, EdgeClue, Move, Position, Spot } from "./grid/board.ts";
export type { BinaryPuzzle } from "./kinds/binary/puzzle.ts";
export { type Description, describePuzzle, fingerprint } from "./kinds/describe.ts";
export type { Violation } from "./kinds/kind.ts";
export type { AnyPuzzle, Puzzle, Solution } from "./kinds/puzzle.ts";
export type { QueensPuzzle } from "./kinds/queens/puzzle.ts";
export type { SkyscrapersPuzzle } from "./kinds/skyscrapers/puzzle.ts";
export type { SudokuPuzzle } from "./kinds/sudoku/puzzle.ts";
export * from "./nqueens/index.ts";
export * from "./reading/index.ts";
export * from "./reasoning/index.ts";
export * from "./rush01/index.ts";
export { type Diagnosis, diagnose } from "./solving/diagnose.ts";
export { type SolveOptions, type SolveResult, solve } from "./solving/solve.ts";
export type { Finding, Repair } from "./solving/solver.ts";
export {
  type Choice,
  type ErrorCode,
  type Place,
  PuzzleError,
  type ReadOptions,
} from "./validation/errors.ts";
export { LIMITS } from "./validation/limits.ts";
