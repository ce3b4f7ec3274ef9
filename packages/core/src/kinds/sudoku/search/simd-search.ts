import { countBits, lowestBit } from "../../../grid/bits.ts";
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
/** No Sudoku with fewer givens has exactly one solution (McGuire, Tugemann and Civario, 2012). */
const FEWEST_GIVENS = 17;
const CODE_OF_1 = "1".charCodeAt(0);
/** By the low four bits of a cell's character: the vector that collects such cells while loading. */
const VECTOR_OF = new Int32Array(16).map(
  (_, digit) => LANES * (digit >= 1 && digit <= 9 ? digit - 1 : PAIRS),
);

const byBit = (entry: (row: number, column: number) => number) =>
  new Int32Array(32).map((_, bit) => entry(Math.floor(bit / ROW_BITS), bit % ROW_BITS));
const ROW_OF = byBit((row) => 0o777 << (row * ROW_BITS));
const COLUMN_OF = byBit((_, column) => (BAND / 0o777) << column);
const BOX_OF = byBit((_, column) => ((BAND / 0o777) * 0o7) << (column - (column % 3)));
const CELL_OF = byBit((row, column) => 9 * row + column);

/** The quick proof for plain 9×9: backtracking around the SIMD kernel. */
export class SimdSearch {
  steps = 0;
  /** The character codes of the latest solution. The next run overwrites them. */
  readonly codes = new Array<number>(81).fill(0);
  private readonly propagate: Kernel["run"];
  private readonly memory: Int32Array;
  private maxSteps = 0;
  private found = 0;

  constructor({ run, memory }: Kernel) {
    this.propagate = run;
    this.memory = memory;
  }

  /** The number of solutions if it is 0 or 1. It stops at a second, or when the steps run out. */
  run(grid: string, maxSteps: number): number | undefined {
    this.steps = 0;
    this.found = 0;
    this.maxSteps = maxSteps;
    return this.load(grid) >= FEWEST_GIVENS && this.explore(ROOT) ? this.found : undefined;
  }

  /** Fills the first frame, and gives the number of givens. */
  private load(grid: string): number {
    const { memory } = this;
    let givens = 81;
    memory.fill(0, ROOT, ROOT + FRAME);
    for (let band = 0, cell = 0; band < 3; band++) {
      const lane = ROOT + band;
      for (let row = 0; row < 3; row++) {
        for (let bit = row * ROW_BITS; bit < row * ROW_BITS + 9; bit++)
          memory[lane + VECTOR_OF[grid.charCodeAt(cell++) & 15]] |= 1 << bit;
      }
      // A given is a cell with one candidate, which the first sweeps place.
      const open = memory[lane + LANES * PAIRS];
      for (let digit = 0; digit < 9; digit++) memory[lane + LANES * digit] |= open;
      memory[lane + LANES * UNSOLVED] = BAND;
      givens -= countBits(open);
    }
    for (let at = ROOT; at < ROOT + FRAME; at += LANES) memory[at + 3] = memory[at];
    return givens;
  }

  private keepSolution(frame: number): void {
    const { memory, codes } = this;
    for (let digit = 0; digit < 9; digit++) {
      for (let band = 0; band < 3; band++) {
        const placed = memory[frame + LANES * (PLACED + digit) + band];
        for (let rest = placed; rest !== 0; rest &= rest - 1)
          codes[27 * band + CELL_OF[lowestBit(rest)]] = CODE_OF_1 + digit;
      }
    }
  }

  /** Tries a digit in a cell on the next frame, then goes on without it on this one. */
  private explore(frame: number): boolean {
    const { memory } = this;
    for (this.steps += STEPS_PER_NODE; this.steps < this.maxSteps; this.steps += STEPS_PER_NODE) {
      if (this.propagate(4 * frame) === 0) return true;
      const choice = this.chooseCell(frame);
      if (choice < 0) {
        this.keepSolution(frame);
        return ++this.found < 2;
      }
      const band = choice >> 5;
      const cell = 1 << (choice & 31);
      let vector = frame;
      while (!(memory[vector + band] & cell)) vector += LANES;
      memory.copyWithin(frame + FRAME, frame, frame + FRAME);
      this.remove(vector + FRAME, band, ROW_OF[choice & 31] ^ cell);
      if (!this.explore(frame + FRAME)) return false;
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
