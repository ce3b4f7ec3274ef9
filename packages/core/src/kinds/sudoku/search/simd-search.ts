import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Filled } from "../../../grid/board.ts";
import type { Tally } from "../../../solving/budget.ts";
import type { Kernel } from "../../../solving/wasm.ts";
import {
  BAND,
  FIRST_FRAME,
  FRAME_VECTORS,
  PAIRS,
  PLACED,
  ROW_BITS,
  UNSOLVED,
} from "./simd-kernel.ts";

const LANES = 4;
const FRAME = FRAME_VECTORS * LANES;
const ROOT = FIRST_FRAME * LANES;
const STEPS_PER_NODE = 16;

const byBit = (entry: (row: number, column: number) => number) =>
  new Int32Array(32).map((_, bit) => entry(Math.floor(bit / ROW_BITS), bit % ROW_BITS));
const ROW_OF = byBit((row) => 0o777 << (row * ROW_BITS));
const COLUMN_OF = byBit((_, column) => (BAND / 0o777) << column);
const BOX_OF = byBit((_, column) => ((BAND / 0o777) * 0o7) << (column - (column % 3)));
const CELL_OF = byBit((row, column) => 9 * row + column);

/** The quick proof for plain 9×9: backtracking around the SIMD kernel. */
export class SimdSearch {
  private readonly propagate: Kernel["run"];
  private readonly memory: Int32Array;
  private solvedFrame = 0;

  constructor({ run, memory }: Kernel) {
    this.propagate = run;
    this.memory = memory;
  }

  /** Says whether it saw every branch. `digits` has 0 for an empty cell. */
  run(digits: ArrayLike<number>, tally: Tally): boolean {
    const { memory } = this;
    memory.fill(0, ROOT, ROOT + FRAME);
    for (let band = 0; band < 3; band++) {
      let open = BAND;
      for (let row = 0, cell = 27 * band; row < 3; row++) {
        for (let bit = row * ROW_BITS; bit < row * ROW_BITS + 9; bit++, cell++) {
          if (digits[cell] === 0) continue;
          open ^= 1 << bit;
          memory[ROOT + LANES * (digits[cell] - 1) + band] |= 1 << bit;
        }
      }
      // A given is a cell with one candidate, which the first sweeps place.
      for (let digit = 0; digit < 9; digit++) memory[ROOT + LANES * digit + band] |= open;
      memory[ROOT + LANES * UNSOLVED + band] = BAND;
    }
    for (let at = ROOT; at < ROOT + FRAME; at += LANES) memory[at + 3] = memory[at];
    return this.explore(ROOT, tally);
  }

  read(): Filled {
    const filled = new Array<number>(81).fill(0);
    for (let digit = 0; digit < 9; digit++) {
      for (let band = 0; band < 3; band++) {
        const placed = this.memory[this.solvedFrame + LANES * (PLACED + digit) + band];
        for (let rest = placed; rest !== 0; rest &= rest - 1) {
          filled[27 * band + CELL_OF[lowestBit(rest)]] = digit + 1;
        }
      }
    }
    return filled;
  }

  /** Tries a digit in a cell on the next frame, then goes on without it on this one. */
  private explore(frame: number, tally: Tally): boolean {
    const { memory } = this;
    while (tally.spend(STEPS_PER_NODE)) {
      if (this.propagate(4 * frame) === 0) {
        tally.addDeadEnd();
        return true;
      }
      const choice = this.chooseCell(frame);
      if (choice < 0) {
        this.solvedFrame = frame;
        tally.addSolution(this);
        return true;
      }
      const band = choice >> 5;
      const cell = 1 << (choice & 31);
      let vector = frame;
      while (!(memory[vector + band] & cell)) vector += LANES;
      memory.copyWithin(frame + FRAME, frame, frame + FRAME);
      this.remove(vector + FRAME, band, ROW_OF[choice & 31] ^ cell);
      if (!this.explore(frame + FRAME, tally)) return false;
      this.remove(vector, band, cell);
    }
    return false;
  }

  private remove(vector: number, band: number, cells: number): void {
    this.memory[vector + band] &= ~cells;
    this.memory[vector + 3] = this.memory[vector];
  }

  /** The cell with two candidates that sees most unsolved cells, as `32 * band + bit`, or -1. */
  private chooseCell(frame: number): number {
    const { memory } = this;
    const unsolved = frame + LANES * UNSOLVED;
    const pairs = frame + LANES * PAIRS;
    const among = memory[pairs] | memory[pairs + 1] | memory[pairs + 2] ? pairs : unsolved;
    let best = -1;
    for (let band = 0; band < 3; band++) {
      const own = memory[unsolved + band];
      const next = memory[unsolved + band + 1];
      const previous = memory[unsolved + (band === 0 ? 2 : band - 1)];
      for (let rest = memory[among + band]; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const column = COLUMN_OF[bit];
        const seen =
          countBits(own & (ROW_OF[bit] | BOX_OF[bit])) +
          countBits((next & column) | ((previous & column) << 1));
        best = Math.max(best, (seen << 7) | (band << 5) | bit);
      }
    }
    return best < 0 ? best : best & 127;
  }
}
