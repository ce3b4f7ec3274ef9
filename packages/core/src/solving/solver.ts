import type { Cell, Filled, Position, Spot } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";

export interface SearchOptions {
  /** Stop at this many solutions. */
  readonly limit: number;
  readonly maxSteps: number;
  /** Count only solutions that agree with this position, as well as with the givens. */
  readonly from?: Position;
}

export interface Search {
  readonly count: number;
  /** The first two at most. */
  readonly solutions: readonly Filled[];
  /** The steps ran out before the limit was reached or the search was complete. */
  readonly gaveUp: boolean;
  readonly steps: number;
}

export interface Solver<P extends Puzzle> {
  search(puzzle: P, options: SearchOptions): Search;
}

export interface Finding extends Spot {
  /** A clause without a full stop: "regions A, C and F lie within two rows". */
  readonly text: string;
  /** The clues without any one of which the board is sound. A slip is usually among them. */
  readonly suspects?: readonly Cell[];
}

export interface Repair<P extends Puzzle = Puzzle> extends Finding {
  /** The board after the change that `text` asks for: "move r2c3 to region B". */
  readonly puzzle: P;
}

export interface Diagnoser<P extends Puzzle> {
  /** For a board without a solution: a few clues or regions that cannot hold together. */
  conflict(puzzle: P, maxSteps: number): Finding;
  /** For a board with several: one change that leaves exactly one, if the steps find any. */
  repair(puzzle: P, solutions: readonly Filled[], maxSteps: number): Repair<P> | null;
}
