// The public surface: every later release keeps what is exported here working.
export type { Cell, EdgeClue, Move, Position, Spot } from "./board.ts";
export { check, type Verdict } from "./check.ts";
export * from "./colouring/index.ts";
export * from "./csp/index.ts";
export { type Description, describePuzzle, fingerprint } from "./describe.ts";
export { type Diagnosis, diagnose } from "./diagnose.ts";
export {
  type Choice,
  type ErrorCode,
  type Place,
  PuzzleError,
  type ReadOptions,
} from "./errors.ts";
export { type Explanation, explain, grade, type Step } from "./explain.ts";
export { DIFFICULTIES, type Difficulty, type Technique } from "./grade.ts";
export { type Hint, type HintStage, hint } from "./hint.ts";
export type { Finding, Repair, Violation } from "./kind.ts";
export type { BinaryPuzzle } from "./kinds/binary/puzzle.ts";
export type { QueensPuzzle } from "./kinds/queens/puzzle.ts";
export type { SkyscrapersPuzzle } from "./kinds/skyscrapers/puzzle.ts";
export type { SudokuPuzzle } from "./kinds/sudoku/puzzle.ts";
export { LIMITS } from "./limits.ts";
export * from "./nqueens/index.ts";
export { positionOf } from "./position.ts";
export type { AnyPuzzle, Puzzle, Solution } from "./puzzle.ts";
export * from "./reading/index.ts";
export * from "./rush01/index.ts";
export { type SolveOptions, type SolveResult, solve } from "./solve.ts";
