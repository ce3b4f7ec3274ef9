import type { Position } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Search, Solver } from "../../solving/solver.ts";
import { FAMILIES, FAMILY_ROOM, familyOf, type House, indexOf } from "./houses.ts";
import { CROSS, QUEEN, type QueensPuzzle } from "./puzzle.ts";
import { Backtracker } from "./search/backtracker.ts";
import { ForwardChecking } from "./search/forward-checking.ts";

// The searches' tables cost more to allocate than most boards do to solve, so they are kept.
const open = new Int32Array(FAMILY_ROOM);
let forwardChecking: ForwardChecking | undefined;
let backtracker: Backtracker | undefined;

/** Sets the open columns of each row. A queen closes the rest of hers, which forces her. */
function openFrom(size: number, position: Position | undefined): void {
  for (let row = 0; row < size; row++) {
    open[row] = (1 << size) - 1;
    for (let column = 0; position && column < size; column++) {
      const value = position[row * size + column];
      if (value === QUEEN) open[row] &= 1 << column;
      if (value === CROSS) open[row] &= ~(1 << column);
    }
  }
}

function backtrackerOn(puzzle: QueensPuzzle): Backtracker {
  backtracker ??= new Backtracker();
  backtracker.board.load(puzzle);
  return backtracker;
}

export const solver: Solver<QueensPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options);
    openFrom(puzzle.size, options.from);
    forwardChecking ??= new ForwardChecking();
    const isComplete = forwardChecking.run(puzzle, open, tally);
    if (isComplete || tally.isOver) return tally.result(isComplete);

    const thorough = backtrackerOn(puzzle);
    for (let row = 0; row < puzzle.size; row++) thorough.board.crossAll(row, ~open[row]);
    return tally.result(thorough.run(tally));
  },
};

/** Counts up to one way to give just these houses a queen each. Its solutions mean nothing. */
export function searchHouses(
  puzzle: QueensPuzzle,
  houses: readonly House[],
  maxSteps: number,
): Search {
  const thorough = backtrackerOn(puzzle);
  const members = new Array<number>(FAMILIES).fill(0);
  for (const house of houses) members[familyOf(house)] |= 1 << indexOf(house);
  for (const [family, mask] of members.entries()) thorough.board.requireOnly(family, mask);
  const tally = new Tally({ limit: 1, maxSteps });
  return tally.result(thorough.run(tally));
}
