import type { Puzzle, Solution } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { atLeastOne, checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";

export interface SolveOptions extends StepOptions {
  /** Stop counting at this many solutions. The default, 2, is enough to prove uniqueness. */
  readonly limit?: number;
}

export interface SolveResult<P extends Puzzle = Puzzle> {
  /** Solutions found, up to the limit. After giving up, there may be more. */
  readonly count: number;
  /** The first two at most. */
  readonly solutions: readonly Solution<P>[];
  readonly gaveUp: boolean;
  readonly steps: number;
}

export function solve<P extends Puzzle>(input: P, options?: SolveOptions): SolveResult<P> {
  checkOptions(options, ["limit", "maxSteps"]);
  const limit = atLeastOne(options?.limit ?? 2, "limit");
  const maxSteps = maxStepsOf(options);
  const puzzle = validated(input);
  const { form, solver } = kindOf(puzzle);
  const { count, solutions, gaveUp, steps } = solver.search(puzzle, { limit, maxSteps });
  const written = solutions.map((filled) => form.toSolution(puzzle, filled));
  return { count, solutions: written, gaveUp, steps };
}
