import { lowestBit } from "../../bits.ts";
import type { Cell, Position } from "../../board.ts";
import { clueSlots } from "./clues.ts";
import { OrderFilter } from "./orders.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
import { narrowBySight } from "./sight.ts";

/** How hard to look at a line. Each costs more than the one before, and finds more. */
export const SINGLES = 0;
export const SIGHT = 1;
export const ORDERS = 2;
export type Scrutiny = typeof SINGLES | typeof SIGHT | typeof ORDERS;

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
  /** The line that the last failure was found in. */
  failedLine = 0;
  private readonly clues: Int32Array;
  private readonly everyHeight: number;
  private readonly line: Int32Array;
  private readonly orders: OrderFilter;
  /** For each level of scrutiny, the lines that have changed since they last had it. */
  private readonly stale = [0, 0, 0];

  constructor(size: number) {
    this.size = size;
    this.everyHeight = (1 << size) - 1;
    this.candidates = new Int32Array(size * size);
    this.clues = new Int32Array(4 * size);
    this.line = new Int32Array(size);
    this.orders = new OrderFilter(size);
  }

  static of(puzzle: SkyscrapersPuzzle, from: Position = []): Propagator {
    const board = new Propagator(puzzle.size);
    board.reset(clueSlots(puzzle), heightsOf(puzzle));
    for (const [cell, height] of from.entries()) {
      if (height) board.restrict(cell, 1 << (height - 1));
    }
    return board;
  }

  /** Starts afresh from a board's `clueSlots` and `heightsOf`. */
  reset(clues: readonly number[], givens: readonly number[]): void {
    const { candidates, everyHeight } = this;
    for (let slot = 0; slot < clues.length; slot++) this.clues[slot] = clues[slot];
    for (let cell = 0; cell < givens.length; cell++) {
      candidates[cell] = givens[cell] === 0 ? everyHeight : 1 << (givens[cell] - 1);
    }
    this.markStale((1 << (2 * this.size)) - 1);
  }

  /** Goes back to candidates that were saved when nothing more followed from them. */
  restore(settled: Int32Array): void {
    this.candidates.set(settled);
    this.stale.fill(0);
  }

  restrict(cell: Cell, heights: number): void {
    const { size } = this;
    this.candidates[cell] &= heights;
    this.markStale((1 << (cell % size)) | (1 << (size + Math.floor(cell / size))));
  }

  /** Always the cheapest look first. Gives false on a contradiction. */
  settle(utmost: Scrutiny): boolean {
    const { stale } = this;
    for (let scrutiny = SINGLES; scrutiny <= utmost; ) {
      if (stale[scrutiny] === 0) {
        scrutiny++;
        continue;
      }
      this.failedLine = lowestBit(stale[scrutiny]);
      if (!this.revise(this.failedLine, scrutiny)) return false;
      scrutiny = SINGLES;
    }
    return true;
  }

  isFilled(): boolean {
    return this.candidates.every((heights) => (heights & (heights - 1)) === 0);
  }

  private markStale(lines: number): void {
    this.stale[SINGLES] |= lines;
    this.stale[SIGHT] |= lines;
    this.stale[ORDERS] |= lines;
  }

  private revise(index: number, scrutiny: number): boolean {
    const { size, candidates, line, clues } = this;
    const isColumn = index < size;
    const first = isColumn ? index : (index - size) * size;
    const stride = isColumn ? size : 1;
    const nearSlot = isColumn ? index : index + size;
    for (let place = 0; place < size; place++) line[place] = candidates[first + place * stride];
    if (!this.narrow(scrutiny, clues[nearSlot], clues[nearSlot + size])) return false;

    let changedPlaces = 0;
    for (let place = 0; place < size; place++) {
      if (candidates[first + place * stride] === line[place]) continue;
      candidates[first + place * stride] = line[place];
      changedPlaces |= 1 << place;
    }
    this.stale[scrutiny] &= ~(1 << index);
    if (changedPlaces === 0) return true;
    this.markStale(isColumn ? changedPlaces << size : changedPlaces);
    // Only the look at whole orders leaves nothing for a second look to find.
    if (scrutiny !== ORDERS) this.markStale(1 << index);
    return true;
  }

  private narrow(scrutiny: number, nearClue: number, farClue: number): boolean {
    const { size, line, orders } = this;
    this.steps += 2;
    if (scrutiny === SINGLES) return this.narrowBySingles();
    if (scrutiny === SIGHT) {
      if (nearClue > 0 && !narrowBySight(line, size, nearClue)) return false;
      if (farClue === 0) return true;
      const fits = narrowBySight(line.reverse(), size, farClue);
      line.reverse();
      return fits;
    }
    orders.visits = 0;
    const fits = orders.narrow(line, nearClue, farClue);
    this.steps += orders.visits;
    return fits;
  }

  private narrowBySingles(): boolean {
    const { size, line } = this;
    let placed = 0;
    let once = 0;
    let twice = 0;
    for (let place = 0; place < size; place++) {
      const heights = line[place];
      twice |= once & heights;
      once |= heights;
      if (heights & (heights - 1)) continue;
      if (heights === 0 || heights & placed) return false;
      placed |= heights;
    }
    for (let place = 0; place < size; place++) {
      const heights = line[place];
      if ((heights & (heights - 1)) === 0) continue;
      const onlyHere = heights & ~twice;
      line[place] = onlyHere || heights & ~placed;
      if (line[place] === 0 || onlyHere & (onlyHere - 1)) return false;
    }
    return once === this.everyHeight;
  }
}
