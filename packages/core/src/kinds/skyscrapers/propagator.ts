import { lowestBit } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import { OrderFilter } from "./orders.ts";
import { isViewDecided, narrowBySight } from "./sight.ts";

// The filters for a line, cheapest first.
const SINGLES = 0;
const NEAR_SIGHT = 1;
const FAR_SIGHT = 2;
const ORDERS = 3;
const FILTERS = 4;

const EVERY_LINE = -1;
const STEPS_FOR_A_FILTER = 2;

/** The costliest filter that a run may use. */
export const UP_TO = { sight: FAR_SIGHT, orders: ORDERS } as const;
export type Strength = (typeof UP_TO)[keyof typeof UP_TO];

/**
 * A board's candidates, narrowed line by line until nothing more follows. Lines are numbered
 * columns first, then rows; a set of lines is a bit mask.
 */
export class Propagator {
  readonly size: number;
  /** For each cell, the heights that it can still take: bit 0 is height 1. */
  readonly candidates: Int32Array;
  /** The work done so far, in the steps of `LIMITS.searchSteps`. */
  steps = 0;
  /** The line last looked at, which after a contradiction is where it was found. */
  lastLine = 0;
  /** The candidates and the next three arrays, in one piece so that they are saved by one copy. */
  private readonly state: Int32Array;
  /** In the order of `clueSlots`. */
  private readonly clues: Int32Array;
  /** For each filter, the lines that it applies to: a clue that is met needs no more filtering. */
  private readonly applies: Int32Array;
  /** For each filter, the lines that have changed since it was last run. */
  private readonly stale: Int32Array;
  private readonly slots: Int32Array[] = [];
  private readonly linesThrough: Int32Array;
  private readonly line: Int32Array;
  private readonly orders: OrderFilter;

  constructor(size: number) {
    const area = size * size;
    this.size = size;
    this.state = new Int32Array(area + 4 * size + 2 * FILTERS);
    this.candidates = this.state.subarray(0, area);
    this.clues = this.state.subarray(area, -2 * FILTERS);
    this.applies = this.state.subarray(-2 * FILTERS, -FILTERS);
    this.stale = this.state.subarray(-FILTERS);
    this.linesThrough = this.candidates.map(
      (_, cell) => (1 << (cell % size)) | (1 << (size + Math.floor(cell / size))),
    );
    this.line = new Int32Array(size);
    this.orders = new OrderFilter(size);
  }

  /** Starts afresh from a board's `clueSlots` and `heightsOf`, or with neither an empty board. */
  load(clues: readonly number[] = [], givens: readonly number[] = []): this {
    this.steps = 0;
    this.state.fill(0);
    this.candidates.fill((1 << this.size) - 1);
    this.applies[SINGLES] = EVERY_LINE;
    for (let slot = 0; slot < clues.length; slot++) {
      if (clues[slot] > 0) this.addClue(slot, clues[slot]);
    }
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] > 0) this.place(cell, givens[cell]);
    }
    return this;
  }

  /** Keeps the board as it is now, in a numbered slot such as the depth of a search. */
  save(slot: number): void {
    this.slots[slot] ??= new Int32Array(this.state.length);
    this.slots[slot].set(this.state);
  }

  restore(slot: number): void {
    this.state.set(this.slots[slot]);
  }

  addClue(slot: number, count: number): void {
    const { size } = this;
    const side = Math.floor(slot / size);
    const filter = side % 2 === 0 ? NEAR_SIGHT : FAR_SIGHT;
    const line = 1 << ((slot % size) + (side < 2 ? 0 : size));
    this.clues[slot] = count;
    this.applies[filter] |= line;
    this.stale[filter] |= line;
    this.stale[ORDERS] |= line;
  }

  place(cell: Cell, height: number): void {
    this.restrict(cell, 1 << (height - 1));
  }

  restrict(cell: Cell, heights: number): void {
    const { stale } = this;
    const lines = this.linesThrough[cell];
    this.candidates[cell] &= heights;
    stale[SINGLES] |= lines;
    stale[NEAR_SIGHT] |= lines;
    stale[FAR_SIGHT] |= lines;
    stale[ORDERS] |= lines;
  }

  /** Always the cheapest filter first. Gives false on a contradiction. */
  settle(strength: Strength): boolean {
    const { stale, applies } = this;
    for (let filter = SINGLES; filter <= strength; ) {
      const lines = stale[filter] & applies[filter];
      for (let rest = lines; rest !== 0; rest &= rest - 1) {
        const index = lowestBit(rest);
        this.steps += STEPS_FOR_A_FILTER;
        this.lastLine = index;
        if (!(filter === SINGLES ? this.takeSingles(index) : this.filterLine(index, filter)))
          return false;
        if (filter === ORDERS && stale[SINGLES] !== 0) break;
      }
      filter = lines === 0 ? filter + 1 : SINGLES;
    }
    return true;
  }

  isFilled(): boolean {
    const { candidates } = this;
    for (let cell = 0; cell < candidates.length; cell++) {
      if (candidates[cell] & (candidates[cell] - 1)) return false;
    }
    return true;
  }

  /** One pass of naked and hidden singles. */
  private takeSingles(index: number): boolean {
    const { size, candidates } = this;
    const first = index < size ? index : (index - size) * size;
    const stride = index < size ? size : 1;
    const end = first + size * stride;
    let placed = 0;
    let once = 0;
    let twice = 0;
    for (let cell = first; cell < end; cell += stride) {
      const heights = candidates[cell];
      twice |= once & heights;
      once |= heights;
      if (heights & (heights - 1)) continue;
      if (heights === 0 || heights & placed) return false;
      placed |= heights;
    }
    this.stale[SINGLES] &= ~(1 << index);
    if (once !== (1 << size) - 1) return false;
    if (placed === (once & ~twice)) return true;

    for (let cell = first; cell < end; cell += stride) {
      const heights = candidates[cell];
      if ((heights & (heights - 1)) === 0) continue;
      const onlyHere = heights & ~twice;
      if (onlyHere & (onlyHere - 1)) return false;
      const kept = onlyHere || heights & ~placed;
      if (kept !== heights) this.restrict(cell, kept);
    }
    return true;
  }

  /** Filters a line by its clues. The same filter would find nothing more a second time. */
  private filterLine(index: number, filter: number): boolean {
    const { size, candidates, line } = this;
    const start = index < size ? index : (index - size) * size;
    const step = index < size ? size : 1;
    const first = filter === FAR_SIGHT ? start + (size - 1) * step : start;
    const stride = filter === FAR_SIGHT ? -step : step;
    for (let place = 0; place < size; place++) line[place] = candidates[first + place * stride];
    if (!this.narrowLine(index, filter)) return false;
    for (let place = 0, cell = first; place < size; place++, cell += stride) {
      if (candidates[cell] !== line[place]) this.restrict(cell, line[place]);
    }
    this.stale[filter] &= ~(1 << index);
    return true;
  }

  private narrowLine(index: number, filter: number): boolean {
    const { size, line, orders, clues, applies } = this;
    const near = index < size ? index : index + size;
    if (filter === ORDERS) {
      const fits = orders.narrow(line, clues[near], clues[near + size]);
      this.steps += orders.visits;
      return fits;
    }
    if (!narrowBySight(line, clues[filter === NEAR_SIGHT ? near : near + size])) return false;
    if (isViewDecided(line)) applies[filter] &= ~(1 << index);
    applies[ORDERS] = applies[NEAR_SIGHT] | applies[FAR_SIGHT];
    return true;
  }
}
