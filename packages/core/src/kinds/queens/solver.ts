import type { Search, Solver } from "../../kind.ts";
import { FAMILIES, familyOf, type House, indexOf } from "./houses.ts";
import { QUEEN, type QueensPuzzle } from "./puzzle.ts";
import { Backtracker } from "./search/backtracker.ts";

/** Its tables cost more to allocate than most boards do to solve, so one serves every search. */
let shared: Backtracker | undefined;

function backtrackerOn(puzzle: QueensPuzzle): Backtracker {
  shared ??= new Backtracker();
  shared.board.load(puzzle);
  return shared;
}

export const solver: Solver<QueensPuzzle> = {
  search(puzzle, { limit, maxSteps, from }) {
    const backtracker = backtrackerOn(puzzle);
    if (from && !backtracker.board.play(from)) {
      return { count: 0, solutions: [], gaveUp: false, steps: 1 };
    }
    from?.forEach((value, cell) => {
      if (value === QUEEN) backtracker.columns[Math.floor(cell / puzzle.size)] = cell % puzzle.size;
    });
    return backtracker.search(limit, maxSteps);
  },
};

/** Looks for a way to give just these houses a queen each, breaking no rule. */
export function searchHouses(
  puzzle: QueensPuzzle,
  houses: readonly House[],
  maxSteps: number,
): Search {
  const backtracker = backtrackerOn(puzzle);
  const members = new Array<number>(FAMILIES).fill(0);
  for (const house of houses) members[familyOf(house)] |= 1 << indexOf(house);
  for (const [family, mask] of members.entries()) backtracker.board.requireOnly(family, mask);
  return backtracker.search(1, maxSteps, true);
}
