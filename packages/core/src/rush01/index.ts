import { type Filled, inRows } from "../grid/board.ts";
import { clueSlots } from "../kinds/skyscrapers/clues.ts";
import { Propagator, UP_TO } from "../kinds/skyscrapers/propagator.ts";
import type { SkyscrapersPuzzle } from "../kinds/skyscrapers/puzzle.ts";
import { Searcher } from "../kinds/skyscrapers/solver.ts";
import { PuzzleError } from "../validation/errors.ts";
import { checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";
import { readArgument } from "./argument.ts";

/** The one slot that a searcher leaves alone. */
const CELLS_SO_FAR = 0;

function anySolution(searcher: Searcher): Filled | undefined {
  const { solutions, gaveUp } = searcher.search(1);
  if (gaveUp) throw new PuzzleError("gave-up", "Gave up on this board: the search is too long.");
  return solutions[0];
}

/**
 * The solution that a plain backtracker finds first. Searching in reading order is slow, so each
 * cell in turn takes the lowest height with which a search in any order can finish the board.
 */
function firstSolution(puzzle: SkyscrapersPuzzle, maxSteps: number): Filled | null {
  const board = new Propagator(puzzle.size).load(clueSlots(puzzle));
  const searcher = new Searcher(board, maxSteps);
  if (!board.settle(UP_TO.orders)) return null;
  board.save(CELLS_SO_FAR);
  let best = anySolution(searcher);
  if (!best) return null;

  for (let cell = 0; cell < best.length; cell++) {
    for (let height = 1; height < best[cell]; height++) {
      board.restore(CELLS_SO_FAR);
      board.place(cell, height);
      best = anySolution(searcher) ?? best;
    }
    board.restore(CELLS_SO_FAR);
    board.place(cell, best[cell]);
    board.settle(UP_TO.orders);
    board.save(CELLS_SO_FAR);
  }
  return best;
}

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
