import type { Cell, Filled } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";
import type { Finding, Repair } from "./solver.ts";

/** Solutions here are positions, ready to draw. */
export type Diagnosis<P extends Puzzle = Puzzle> =
  | { readonly status: "unique"; readonly solution: Filled }
  | { readonly status: "none"; readonly conflict: Finding }
  | {
      readonly status: "several";
      readonly solutions: readonly [Filled, Filled];
      readonly differences: readonly Cell[];
      /** `null` when no single change was found that leaves exactly one solution. */
      readonly repair: Repair<P> | null;
    }
  /** `solution`: one that was found, though not shown to be the only one. */
  | { readonly status: "gave-up"; readonly solution: Filled | null };

/** Solves a board and, where it has no solution or several, says why. */
export function diagnose<P extends Puzzle>(input: P, options?: StepOptions): Diagnosis<P> {
  checkOptions(options, ["maxSteps"]);
  const maxSteps = maxStepsOf(options);
  const puzzle = validated(input);
  const { solver, diagnosis } = kindOf(puzzle);
  const { count, solutions, gaveUp } = solver.search(puzzle, { limit: 2, maxSteps });
  const [first, second] = solutions;
  if (gaveUp) return { status: "gave-up", solution: first ?? null };
  if (count === 1) return { status: "unique", solution: first };

  // The verdict is known by now, so its reasons are worth only a short wait.
  const stepsForReasons = Math.ceil(maxSteps / 4);
  if (count === 0) {
    const unexplained = { text: "its clues cannot all hold together", cells: [] };
    const conflict = diagnosis?.conflict(puzzle, stepsForReasons) ?? unexplained;
    return { status: "none", conflict };
  }
  return {
    status: "several",
    solutions: [first, second],
    differences: [...first.keys()].filter((cell) => first[cell] !== second[cell]),
    repair: diagnosis?.repair(puzzle, solutions, stepsForReasons) ?? null,
  };
}
