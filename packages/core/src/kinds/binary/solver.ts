import type { Search, SearchOptions, Solver } from "../../kind.ts";
import { Grid } from "./grid.ts";
import { tooManyLines } from "./patterns.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { searchGrid } from "./search/search.ts";
import { settle } from "./settle.ts";

/** Counts the ways to finish `grid`, which it changes. Most published boards need no guess. */
export function solveGrid(grid: Grid, options: SearchOptions): Search {
  const steps = Math.min(grid.rows * grid.columns, options.maxSteps);
  if ((grid.uniqueLines && tooManyLines(grid)) || !settle(grid, "hard")) {
    return { count: 0, solutions: [], gaveUp: false, steps };
  }
  if (grid.isFull()) return { count: 1, solutions: [grid.filled()], gaveUp: false, steps };
  const search = searchGrid(grid, { ...options, maxSteps: options.maxSteps - steps });
  return { ...search, steps: steps + search.steps };
}

export const solver: Solver<BinaryPuzzle> = {
  search: (puzzle, options) => solveGrid(Grid.of(puzzle, options.from), options),
};
