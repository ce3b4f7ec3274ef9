import { Tally } from "../../solving/budget.ts";
import type { Search, SearchOptions, Solver } from "../../solving/solver.ts";
import { StarGrid } from "./propagation.ts";
import { CROSS, type House, housesOf, STAR, type StarsPuzzle } from "./puzzle.ts";

const WORK_PER_STEP = 7;
/** The dead ends before the first restart. Each later run may meet half as many again. */
const FIRST_CUTOFF = 100;

/** Tries a star and then a cross in one cell after another. Says whether it saw every branch. */
function explore(grid: StarGrid, tally: Tally): boolean {
  while (tally.spend(1)) {
    if (!grid.propagate()) {
      tally.addDeadEnd();
      return true;
    }
    const cell = grid.branchingCell();
    if (cell < 0) return tally.addSolution(grid);
    const restore = grid.checkpoint();
    grid.assign(cell, STAR);
    if (!explore(grid, tally)) return false;
    restore();
    grid.assign(cell, CROSS);
  }
  return false;
}

/** Counts the ways to give just these houses their stars. */
export function searchHouses(
  puzzle: StarsPuzzle,
  houses: readonly House[],
  options: SearchOptions,
): Search {
  const tally = new Tally(options, WORK_PER_STEP);
  const grid = new StarGrid(puzzle, houses, tally);
  const isLegal = (options.from ?? []).every(
    (value, cell) => value === null || grid.assign(cell, value),
  );
  if (!isLegal || !grid.propagate()) return tally.result(true);
  const restart = grid.checkpoint();
  for (let cutoff = FIRST_CUTOFF; !tally.isOver; cutoff *= 1.5) {
    tally.startRun(cutoff);
    if (explore(grid, tally)) return tally.result(true);
    restart();
  }
  return tally.result(false);
}

export const solver: Solver<StarsPuzzle> = {
  search: (puzzle, options) => searchHouses(puzzle, housesOf(puzzle), options),
};
