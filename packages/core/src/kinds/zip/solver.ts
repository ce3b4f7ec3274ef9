import { lowestBit } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import { CDCL_WORK_PER_STEP } from "../../solving/cdcl.ts";
import type { Solver } from "../../solving/solver.ts";
import { learn } from "./cdcl-search.ts";
import { Links, SIDE_COUNT } from "./links.ts";
import type { ZipPuzzle } from "./puzzle.ts";
import { findFault } from "./routes.ts";

/** After so many dead ends in a row, learning from them is quicker than backtracking. */
const MOST_DEAD_ENDS = 400;

/** The path changes colour at every step on a chessboard, which fixes the colours of its ends. */
export function endsSuitColours({ size, numbers }: ZipPuzzle): boolean {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]].map(
    ([row, column]) => (row + column) % 2,
  );
  return size % 2 === 0 ? first !== last : first === 0 && last === 0;
}

/** The end of a piece with the fewest ways on, or -1 when the path is whole. */
function tightestEnd(links: Links): Cell {
  let best = -1;
  let fewest = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < links.open.length; cell++) {
    if (links.lacking(cell) !== 1) continue;
    const ways = 2 * SIDE_COUNT[links.undecided(cell)] + (links.nearest[cell] ? 0 : 1);
    if (ways < fewest) [best, fewest] = [cell, ways];
  }
  return best;
}

/** Returns whether it saw every branch. */
function backtrack(links: Links, tally: Tally): boolean {
  while (tally.spend(CDCL_WORK_PER_STEP * links.open.length)) {
    const cell = links.settle() ? tightestEnd(links) : undefined;
    if (cell === -1) return tally.addSolution({ read: () => links.linked.slice() });
    if (cell === undefined || findFault(links)) {
      tally.addDeadEnd();
      return true;
    }
    const direction = lowestBit(links.undecided(cell));
    const restore = links.checkpoint();
    links.join(cell, direction);
    if (!backtrack(links, tally)) return false;
    restore();
    links.closeAll(cell, 1 << direction);
  }
  return false;
}

export const solver: Solver<ZipPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options, CDCL_WORK_PER_STEP);
    const links = new Links(puzzle).load(options.from);
    if (!endsSuitColours(puzzle) || !links.settle()) return tally.result(true);
    tally.startRun(MOST_DEAD_ENDS);
    const isComplete = backtrack(links, tally);
    if (isComplete || tally.isOver) return tally.result(isComplete);
    const fresh = new Links(puzzle).load(options.from);
    tally.startRun(Number.POSITIVE_INFINITY);
    return tally.result(!fresh.settle() || learn(fresh, tally));
  },
};
