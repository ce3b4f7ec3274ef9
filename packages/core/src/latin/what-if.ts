import { bitsOf, countBits } from "../grid/bits.ts";
import type { Move } from "../grid/board.ts";
import type { Strategy } from "../reasoning/strategy.ts";
import { type Follow, whatIf } from "../reasoning/what-if.ts";
import type { CandidateGrid } from "./candidate-grid.ts";

const MOVES_FOLLOWED = 30;
/** Bits of `unread` that a trial borrows, since the grid is put back afterwards. */
const UNCHECKED = 1 << 30;
const UNSEARCHED = 1 << 29;
const wave = new Int32Array(64);

/** The candidates of the cells that have two, then of those that have three, and so on. */
function* suppositions({ candidates, layout }: CandidateGrid): Generator<Move[]> {
  for (let count = 2; count <= layout.size; count++) {
    const moves = [];
    for (let cell = 0; cell < candidates.length; cell++) {
      if (countBits(candidates[cell]) !== count) continue;
      for (const bit of bitsOf(candidates[cell])) moves.push({ cell, value: bit + 1 });
    }
    yield moves;
  }
}

function hasNewContradiction(grid: CandidateGrid): boolean {
  const { unread } = grid;
  for (let house = 0; house < unread.length; house++) {
    if (!(unread[house] & UNCHECKED)) continue;
    unread[house] &= ~UNCHECKED;
    if (grid.contradictionIn(house)) return true;
  }
  return false;
}

/** Each wave visits the houses that the wave before it changed. */
function breadthFirst<Grid extends CandidateGrid>(
  forcing: readonly Strategy<Grid>[],
): Follow<Grid> {
  return (grid, { cell, value }, trial) => {
    const { unread } = grid;
    unread.fill(0);
    grid.place(cell, value);
    if (hasNewContradiction(grid)) return true;
    for (let waves = 0; waves < trial.maxMoves; waves++) {
      let count = 0;
      for (let house = 0; house < unread.length; house++) {
        if (unread[house] & UNSEARCHED) wave[count++] = house;
      }
      for (let index = 0; index < count; index++) {
        while (trial.force(grid, forcing, wave[index])) {
          if (hasNewContradiction(grid)) return true;
          if (trial.moves === MOVES_FOLLOWED) return false;
        }
        unread[wave[index]] &= ~UNSEARCHED;
      }
    }
    return false;
  };
}

/** The what-if of a Latin square, whose forced moves are made by strategies of scope `house`. */
export function latinWhatIf<Grid extends CandidateGrid>(
  forcing: readonly Strategy<Grid>[],
  shortEnough: number,
): Strategy<Grid> {
  return whatIf<Grid>({
    suppositions,
    follow: breadthFirst(forcing),
    shortEnough,
    keyOf: (grid) => grid.key(),
  });
}
