// The public surface: every later release keeps what is exported here working.

export * from "./colouring/index.ts";
export * from "./csp/index.ts";
export * from "./editing/index.ts";
export * from "./game/index.ts";
export {
  type Cell,
  coordinatesOf,
  type EdgeClue,
  type Filled,
  inRows,
  type Move,
  type Position,
  type Shape,
  type SharedSide,
  type Side,
  type Spot,
  spotOfAll,
  type Target,
} from "./grid/board.ts";
export { cellList, cellName, clockTime, counted, listOf, sentence } from "./grid/wording.ts";
export type { BinaryPuzzle, CellPair } from "./kinds/binary/puzzle.ts";
export { type Description, describePuzzle, fingerprint } from "./kinds/describe.ts";
export { type PuzzleInfo, puzzleInfo } from "./kinds/info.ts";
export type { Variation, Violation } from "./kinds/kind.ts";
export { isNearCopy } from "./kinds/near-copy.ts";
export type { PatchClue, PatchesPuzzle } from "./kinds/patches/puzzle.ts";
export { VARIATIONS, validated } from "./kinds/playable.ts";
export type { AnyPuzzle, Forms, KindName, Puzzle, PuzzleOf, Solution } from "./kinds/puzzle.ts";
export type { QueensPuzzle } from "./kinds/queens/puzzle.ts";
export type { SkyscrapersPuzzle } from "./kinds/skyscrapers/puzzle.ts";
export type { StarsPuzzle } from "./kinds/stars/puzzle.ts";
export type { SudokuPuzzle } from "./kinds/sudoku/puzzle.ts";
export type { ZipPuzzle } from "./kinds/zip/puzzle.ts";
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
export type { StepOptions } from "./validation/options.ts";
