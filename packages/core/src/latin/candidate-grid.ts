import type { Cell } from "../grid/board.ts";
import type { Layout } from "./layout.ts";
import type { Witness } from "./witness.ts";

const EVERY_READER = -1;

/** The mask that holds just this value. */
export function maskOf(value: number): number {
  return 1 << (value - 1);
}

/** A board with pencil marks. A kind with clues of its own extends it to carry them. */
export class CandidateGrid {
  readonly layout: Layout;
  /** For each cell, the mask of the values that it may hold. A filled cell keeps its own bit. */
  readonly candidates: Int32Array;
  /** For each cell, its value, or 0. */
  readonly values: Int32Array;
  /** For each house, the mask of the values placed in it. */
  readonly placedIn: Int32Array;
  /** For each house, one bit for each rung that has not looked at it since it last changed. */
  readonly unread: Int32Array;
  emptyCount = 0;
  /** Some cell has no candidate left. A technique that finds a contradiction may set it too. */
  broken = false;
  witness: Witness | null = null;
  /** The four arrays above, in one piece so that they are saved by one copy. */
  private readonly state: Int32Array;

  constructor(layout: Layout) {
    const cells = layout.size * layout.size;
    const houses = layout.houses.length;
    this.layout = layout;
    this.state = new Int32Array(2 * cells + 2 * houses);
    this.candidates = this.state.subarray(0, cells);
    this.values = this.state.subarray(cells, 2 * cells);
    this.placedIn = this.state.subarray(2 * cells, 2 * cells + houses);
    this.unread = this.state.subarray(2 * cells + houses);
  }

  /** Starts afresh from a position, in which `null` and 0 are both an empty cell. */
  load(position: ArrayLike<number | null>): this {
    const { candidates, values, placedIn } = this;
    const { housesOf, everyValue } = this.layout;
    placedIn.fill(0);
    this.unread.fill(EVERY_READER);
    this.emptyCount = 0;
    this.broken = false;
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = position[cell] ?? 0;
      if (values[cell] === 0) continue;
      candidates[cell] = maskOf(values[cell]);
      if (this.placedAround(cell) & candidates[cell]) this.broken = true;
      const houses = housesOf[cell];
      for (let index = 0; index < houses.length; index++) {
        placedIn[houses[index]] |= candidates[cell];
      }
    }
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell] !== 0) continue;
      this.emptyCount++;
      candidates[cell] = everyValue & ~this.placedAround(cell);
      if (candidates[cell] === 0) this.broken = true;
    }
    return this;
  }

  /** Fills an empty cell, and takes the value from its rivals. */
  place(cell: Cell, value: number): void {
    const { candidates, placedIn, unread } = this;
    const mask = maskOf(value);
    this.witness?.placed(cell, value);
    this.values[cell] = value;
    this.emptyCount--;
    this.remove(cell, ~mask);
    const houses = this.layout.housesOf[cell];
    for (let index = 0; index < houses.length; index++) {
      placedIn[houses[index]] |= mask;
      unread[houses[index]] = EVERY_READER;
    }
    const rivals = this.layout.rivals[cell];
    for (let index = 0; index < rivals.length; index++) {
      if (candidates[rivals[index]] & mask) this.remove(rivals[index], mask);
    }
  }

  /** Rules out the values of a mask, and says whether the cell still had any of them. */
  remove(cell: Cell, values: number): boolean {
    const lost = this.candidates[cell] & values;
    if (lost === 0) return false;
    this.witness?.removed(cell, lost);
    this.candidates[cell] ^= lost;
    if (this.candidates[cell] === 0) this.broken = true;
    const houses = this.layout.housesOf[cell];
    for (let index = 0; index < houses.length; index++) this.unread[houses[index]] = EVERY_READER;
    return true;
  }

  /** The slots of a house, as a mask over its list of cells, that may hold any of `values`. */
  slotsFor(house: number, values: number): number {
    const { cells } = this.layout.houses[house];
    let slots = 0;
    for (let slot = 0; slot < cells.length; slot++) {
      if (this.candidates[cells[slot]] & values) slots |= 1 << slot;
    }
    return slots;
  }

  /** Returns a function that puts the grid back as it is now, as often as it is called. */
  checkpoint(): () => void {
    const { emptyCount, broken } = this;
    const saved = this.state.slice();
    return () => {
      this.state.set(saved);
      this.emptyCount = emptyCount;
      this.broken = broken;
    };
  }

  private placedAround(cell: Cell): number {
    const houses = this.layout.housesOf[cell];
    let placed = 0;
    for (let index = 0; index < houses.length; index++) placed |= this.placedIn[houses[index]];
    return placed;
  }
}
