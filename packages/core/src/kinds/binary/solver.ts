import { Tally } from "../../solving/budget.ts";
import { CDCL_WORK_PER_STEP } from "../../solving/cdcl.ts";
import type { Search, SearchOptions, Solver } from "../../solving/solver.ts";
import { CdclSearch } from "./cdcl-search.ts";
import { Grid } from "./grid.ts";
import { hasPatternForEachLine } from "./patterns.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";

/** What matching lines to patterns is charged, for each cell. */
const MATCHING_STEPS = 20;

/** Counts the ways to finish `grid`, which it changes. Most published boards need no guess. */
export function solveGrid(grid: Grid, options: SearchOptions): Search {
  const mayBeCrowded = grid.uniqueLines && grid.rows !== grid.columns;
  const work = grid.rows * grid.columns * (mayBeCrowded ? MATCHING_STEPS : 2);
  const steps = Math.min(work, options.maxSteps);
  if (!settle(grid, "hard") || (mayBeCrowded && !hasPatternForEachLine(grid))) {
    return { count: 0, solutions: [], gaveUp: false, steps };
  }
  if (grid.isFull()) return { count: 1, solutions: [grid.filled()], gaveUp: false, steps };
  const tally = new Tally(options, CDCL_WORK_PER_STEP);
  tally.work = steps * CDCL_WORK_PER_STEP;
  return tally.result(new CdclSearch(grid, tally).countInto(tally, { read: () => grid.filled() }));
}

export const solver: Solver<BinaryPuzzle> = {
  search: (puzzle, options) => solveGrid(Grid.of(puzzle, options.from), options),
};
