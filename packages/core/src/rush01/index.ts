import { inRows } from "../grid/board.ts";
import { checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";
import { readArgument } from "./argument.ts";
import { firstSolution } from "./first-solution.ts";

/**
 * The Rush01 exercise: every clue of a 4×4 to 9×9 skyscrapers board, in the order top, bottom,
 * left, right. Gives the rows of the first solution in reading order, or `null` if there is none.
 */
export function rush01(argument: string, options?: StepOptions): number[][] | null {
  checkOptions(options, ["maxSteps"]);
  const maxSteps = maxStepsOf(options);
  const puzzle = readArgument(argument);
  const solution = firstSolution(puzzle, maxSteps);
  return solution && inRows(solution, puzzle.size);
}
