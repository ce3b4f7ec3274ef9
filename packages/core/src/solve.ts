import { PuzzleError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Puzzle, Solution } from "./puzzle.ts";
import { kindOf, validated } from "./registry.ts";

export interface SolveOptions {
  /** Stop counting at this many solutions. The default, 2, is enough to prove uniqueness. */
  readonly limit?: number;
  readonly maxSteps?: number;
}

export interface SolveResult<P extends Puzzle = Puzzle> {
  /** Solutions found, up to the limit. After giving up, there may be more. */
  readonly count: number;
  /** The first two at most. */
  readonly solutions: readonly Solution<P>[];
  readonly gaveUp: boolean;
  readonly steps: number;
}

export function solve<P extends Puzzle>(input: P, options: SolveOptions = {}): SolveResult<P> {
  const { limit = 2, maxSteps = LIMITS.searchSteps } = options;
  if (!(limit >= 1 && maxSteps >= 1)) {
    throw new PuzzleError("invalid-request", "The limit and maxSteps must each be at least 1.");
  }
  const puzzle = validated(input);
  const { form, solver } = kindOf(puzzle);
  const { count, solutions, gaveUp, steps } = solver.search(puzzle, { limit, maxSteps });
  const written = solutions.map((filled) => form.toSolution(puzzle, filled));
  return { count, solutions: written, gaveUp, steps };
}
