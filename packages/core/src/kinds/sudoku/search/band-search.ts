import { lowestBit } from "../../../grid/bits.ts";
import type { Filled } from "../../../grid/board.ts";
import type { Tally } from "../../../solving/budget.ts";
import { BAND, bandTables, ROW } from "./band-tables.ts";

// A frame is one state of the board. Its plane `9 * band + digit` holds the cells of that band
// where the digit (from 0) may go; after the planes come the unsolved cells of each band.
const PLANES = 27;
const EVERY_PLANE = (1 << PLANES) - 1;
const UNSOLVED = PLANES;
const FRAME = 30;
const MAX_DEPTH = 82;

const STEPS_PER_NODE = 16;
const CONTRADICTION = -1;

/** A plane without the other cells of the row of `cell`, which is a single bit. */
function settleRow(plane: number, cell: number): number {
  const row = cell & ROW ? ROW : cell & (ROW << 9) ? ROW << 9 : ROW << 18;
  return (plane & ~row) | cell;
}

/** The exact search for plain 9×9, which revises 27 cells at a time by table. */
export class BandSearch {
  private readonly tables = bandTables();
  private readonly frames = new Int32Array(FRAME * MAX_DEPTH);
  /** For each band, the cells with two candidates, as of the last look for naked singles. */
  private readonly pairs = new Int32Array(3);
  private solvedFrame = 0;

  /** Says whether it saw every branch. `digits` has 0 for an empty cell. */
  run(digits: ArrayLike<number>, tally: Tally): boolean {
    const { frames } = this;
    for (let band = 0; band < 3; band++) {
      let given = 0;
      for (let slot = 0; slot < 27; slot++) if (digits[27 * band + slot] !== 0) given |= 1 << slot;
      for (let digit = 0; digit < 9; digit++) frames[9 * band + digit] = BAND ^ given;
      for (let rest = given; rest !== 0; rest &= rest - 1) {
        const plane = 9 * band + digits[27 * band + lowestBit(rest)] - 1;
        frames[plane] = settleRow(frames[plane], rest & -rest);
      }
      frames[UNSOLVED + band] = BAND;
    }
    return this.explore(0, EVERY_PLANE, tally);
  }

  read(): Filled {
    const filled = new Array<number>(81).fill(0);
    for (let band = 0; band < 3; band++) {
      for (let digit = 0; digit < 9; digit++) {
        const plane = this.frames[this.solvedFrame + 9 * band + digit];
        for (let rest = plane; rest !== 0; rest &= rest - 1)
          filled[27 * band + lowestBit(rest)] = digit + 1;
      }
    }
    return filled;
  }

  /** Tries a digit in a cell on the next frame, then goes on without it on this one. */
  private explore(frame: number, changedPlanes: number, tally: Tally): boolean {
    const { frames } = this;
    for (let changed = changedPlanes; tally.spend(STEPS_PER_NODE); ) {
      if (!this.propagate(frame, changed)) {
        tally.addDeadEnd();
        return true;
      }
      const choice = this.chooseCell(frame);
      if (choice < 0) {
        this.solvedFrame = frame;
        tally.addSolution(this);
        return true;
      }
      const cell = 1 << (choice & 31);
      let plane = 9 * (choice >> 5);
      while (!(frames[frame + plane] & cell)) plane++;
      const next = frame + FRAME;
      for (let index = 0; index < FRAME; index++) frames[next + index] = frames[frame + index];
      frames[next + plane] = settleRow(frames[next + plane], cell);
      changed = 1 << plane;
      if (!this.explore(next, changed, tally)) return false;
      frames[frame + plane] ^= cell;
    }
    return false;
  }

  /** An unsolved cell as `32 * band + slot`, one with two candidates if possible, or else -1. */
  private chooseCell(frame: number): number {
    for (let band = 0; band < 3; band++) {
      if (this.pairs[band] !== 0) return 32 * band + lowestBit(this.pairs[band]);
    }
    for (let band = 0; band < 3; band++) {
      const unsolved = this.frames[frame + UNSOLVED + band];
      if (unsolved !== 0) return 32 * band + lowestBit(unsolved);
    }
    return -1;
  }

  private propagate(frame: number, changedPlanes: number): boolean {
    let changed = changedPlanes;
    while (changed > 0) {
      if (!this.revisePlanes(frame, changed)) return false;
      changed = this.placeNakedSingles(frame);
    }
    return changed !== CONTRADICTION;
  }

  /** Hidden singles and locked candidates, until no plane changes. */
  private revisePlanes(frame: number, changedPlanes: number): boolean {
    const { frames } = this;
    const { triads, viable, loneColumns, lone } = this.tables;
    let plane = -1;
    for (let changed = changedPlanes; changed !== 0; ) {
      // Going round in turn lets a plane gather several changes before it is revised.
      plane = lowestBit(changed & (-1 << (plane + 1)) || changed);
      let cells = frames[frame + plane];
      cells &=
        viable[
          triads[cells & ROW] | (triads[(cells >> 9) & ROW] << 3) | (triads[cells >> 18] << 6)
        ];
      if (cells === 0) return false;

      const top = cells & ROW;
      const middle = (cells >> 9) & ROW;
      const bottom = cells >> 18;
      const claimed = loneColumns[top | middle | bottom];
      changed |= this.clear(frame, plane < 18 ? plane + 9 : plane - 18, claimed);
      changed |= this.clear(frame, plane < 9 ? plane + 18 : plane - 9, claimed);

      const band = (plane / 9) | 0;
      const solved =
        (lone[top] | (lone[middle] << 9) | (lone[bottom] << 18)) & frames[frame + UNSOLVED + band];
      if (solved !== 0) {
        frames[frame + UNSOLVED + band] ^= solved;
        for (let other = 9 * band; other < 9 * band + 9; other++)
          changed |= this.clear(frame, other, solved);
      }
      frames[frame + plane] = cells;
      changed &= ~(1 << plane);
    }
    return true;
  }

  /** Takes cells from a plane, and returns the plane's bit if it had any. It does not branch. */
  private clear(frame: number, plane: number, cells: number): number {
    const lost = this.frames[frame + plane] & cells;
    this.frames[frame + plane] ^= lost;
    return (-lost >>> 31) << plane;
  }

  /** Returns the planes that changed, or `CONTRADICTION`. */
  private placeNakedSingles(frame: number): number {
    const { frames } = this;
    let changed = 0;
    for (let band = 0; band < 3; band++) {
      const first = frame + 9 * band;
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let index = first; index < first + 9; index++) {
        thrice |= twice & frames[index];
        twice |= once & frames[index];
        once |= frames[index];
      }
      if (once !== BAND) return CONTRADICTION;
      this.pairs[band] = twice & ~thrice;
      for (let rest = frames[frame + UNSOLVED + band] & ~twice; rest !== 0; rest &= rest - 1) {
        const cell = rest & -rest;
        let digit = 0;
        while (digit < 9 && !(frames[first + digit] & cell)) digit++;
        if (digit === 9) return CONTRADICTION;
        frames[first + digit] = settleRow(frames[first + digit], cell);
        changed |= 1 << (9 * band + digit);
      }
    }
    return changed;
  }
}
