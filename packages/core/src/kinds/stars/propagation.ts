// The exact solver's board, and the deductions that it makes before each guess.
//
// Rows and columns are treated alike. An axis is 0 for rows and 1 for columns, and row or column
// `index` is line `2 * index + axis`. Indexes count from 1, so that every line has two neighbours,
// and a mask has one bit for each index.
import { countBits, highestBit, lowestBit } from "../../grid/bits.ts";
import type { Cell, Filled } from "../../grid/board.ts";
import type { Budget } from "../../solving/budget.ts";
import { LIMITS } from "../../validation/limits.ts";
import { CROSS, type House, STAR, type StarsPuzzle } from "./puzzle.ts";

const INDEXES = LIMITS.boardSize.stars.max + 2;
/** The houses are the lines, and after them the regions. */
const LINES = 2 * INDEXES;
const MOST_STARS = 3;
/** The need of a house that a diagnosis has left out. It never runs down to `MOST_STARS`. */
const UNLIMITED = 1000;

/** The most stars that fit in these cells of a line. */
function capacity(cells: number): number {
  let stars = 0;
  for (let rest = cells; rest !== 0; rest &= -((rest & -rest) << 2)) stars++;
  return stars;
}

/** The indexes that are within one of every index in the mask. */
const nearAll = (mask: number) => ((7 << highestBit(mask)) & (7 << lowestBit(mask))) >> 1;
const isSingle = (mask: number) => (mask & (mask - 1)) === 0;
const slotsOf = (region: number, axis: number) => (2 * region + axis) * MOST_STARS;

// Working space. Searches never nest, so they can share it.
const regionAt = new Uint8Array(LINES * INDEXES);
/** At `region * LINES + line`: the region's cells in that line. */
const regionCells = new Int32Array(INDEXES * LINES);
const openInRegion = new Int32Array(INDEXES);
const bounds = new Int32Array(INDEXES);
const surplus = new Int32Array(INDEXES);
/** For each index, the last lines of the slots that begin there. */
const slotEnds = new Uint8Array(INDEXES * INDEXES * MOST_STARS);
const slotCounts = new Uint8Array(INDEXES);
const pressure = new Float64Array(LINES + INDEXES);

export class StarGrid {
  private readonly size: number;
  private readonly regionCount: number;
  private readonly budget: Budget;
  /** For each line: the cells that are still undecided, and the stars. */
  private open = new Array<number>(LINES).fill(0);
  private stars = this.open.slice();
  /** For each house, the stars that it still needs. */
  private need = new Array<number>(LINES + INDEXES).fill(UNLIMITED);
  /**
   * A region's missing stars, taken in order along an axis, are its slots. From `slotsOf`, this
   * has for each slot the lines that its star can lie in.
   */
  private slots = new Array<number>(slotsOf(INDEXES, 0)).fill(-1);
  /** For each house, 1 more than the dead ends that it has caused. */
  private readonly weights = new Array<number>(LINES + INDEXES).fill(1);
  /** For each axis, what has changed since it was last revised. */
  private readonly staleLines = [0, 0];
  private readonly stalePairs = [0, 0];
  private readonly staleRegions = [0, 0];
  private staleBands = 3;

  /** Only the houses that are listed must have their stars. */
  constructor({ size, stars }: StarsPuzzle, houses: readonly House[], budget: Budget) {
    this.size = size;
    this.budget = budget;
    this.regionCount = houses.filter(({ sort }) => sort === "region").length;
    regionAt.fill(this.regionCount);
    regionCells.fill(0);
    let region = 0;
    for (const { sort, label, cells } of houses) {
      const house = sort === "region" ? LINES + region : 2 * Number(label) + Number(sort !== "row");
      this.need[house] = stars;
      for (const cell of cells) {
        const [row, column] = [((cell / size) | 0) + 1, (cell % size) + 1];
        this.open[2 * row] |= 1 << column;
        this.open[2 * column + 1] |= 1 << row;
        if (sort !== "region") continue;
        regionAt[2 * row * INDEXES + column] = regionAt[(2 * column + 1) * INDEXES + row] = region;
        regionCells[region * LINES + 2 * row] |= 1 << column;
        regionCells[region * LINES + 2 * column + 1] |= 1 << row;
      }
      if (sort === "region") region++;
    }
    this.staleLines.fill((2 << size) - 2);
    this.staleRegions.fill((1 << region) - 1);
    budget.work += 2 * size * size;
  }

  /** Returns false if that is a star in a cell which is already ruled out. */
  assign(cell: Cell, value: number): boolean {
    const [line, index] = [2 * (((cell / this.size) | 0) + 1), (cell % this.size) + 1];
    if (value === CROSS) this.cross(line, 1 << index);
    else if (this.open[line] & (1 << index)) this.place(line, index);
    else return false;
    return true;
  }

  /** Makes every deduction, the cheapest first. Returns false at a dead end. */
  propagate(): boolean {
    const { staleLines, stalePairs, staleRegions } = this;
    for (;;) {
      if (staleLines[0] | staleLines[1]) {
        const line = takeStale(staleLines);
        stalePairs[line & 1] |= 3 << ((line >> 1) - 1);
        if (!this.reviseLines(line, line)) return this.recordFailure(line, line);
      } else if (stalePairs[0] | stalePairs[1]) {
        const line = takeStale(stalePairs);
        if (!this.reviseLines(line, line + 2)) return this.recordFailure(line, line + 2);
      } else if (staleRegions[0] | staleRegions[1]) {
        const stale = takeStale(staleRegions);
        const house = LINES + (stale >> 1);
        if (!this.reviseRegion(stale >> 1, stale & 1)) return this.recordFailure(house, house);
      } else if (this.staleBands !== 0) {
        const axis = lowestBit(this.staleBands);
        this.staleBands ^= 1 << axis;
        if (!this.reviseBands(axis)) return false;
      } else return true;
    }
  }

  /** The open cell whose houses are the tightest and have failed most, or -1 if none is open. */
  branchingCell(): Cell {
    const { size, open, need, weights } = this;
    for (let house = 0; house <= LINES + this.regionCount; house++) {
      const room = house < LINES ? countBits(open[house]) : this.roomIn(house - LINES);
      pressure[house] = need[house] > MOST_STARS ? 0.01 : (weights[house] * need[house]) / room;
    }
    let [best, most] = [-1, 0];
    for (let line = 2; line <= 2 * size; line += 2) {
      for (let rest = open[line]; rest !== 0; rest &= rest - 1) {
        const index = lowestBit(rest);
        const region = LINES + regionAt[line * INDEXES + index];
        const score = pressure[line] * pressure[2 * index + 1] * pressure[region];
        if (score <= most) continue;
        most = score;
        best = (line / 2 - 1) * size + index - 1;
      }
    }
    this.budget.work += 2 * size * size;
    return best;
  }

  /** After `propagate` has succeeded: returns a function that puts the board back as it is now. */
  checkpoint(): () => void {
    const saved = [this.open, this.stars, this.need, this.slots].map((list) => list.slice());
    return () => {
      [this.open, this.stars, this.need, this.slots] = saved.map((list) => list.slice());
      for (const stale of [this.staleLines, this.stalePairs, this.staleRegions]) stale.fill(0);
      this.staleBands = 0;
    };
  }

  read(): Filled {
    const filled = [];
    for (let row = 1; row <= this.size; row++) {
      for (let column = 1; column <= this.size; column++)
        filled.push(this.stars[2 * row] & (1 << column) ? STAR : CROSS);
    }
    return filled;
  }

  private roomIn(region: number): number {
    let room = 0;
    for (let line = 2; line <= 2 * this.size; line += 2)
      room += countBits(this.open[line] & regionCells[region * LINES + line]);
    return room;
  }

  private recordFailure(first: number, last: number): false {
    for (let house = first; house <= last; house += 2)
      this.weights[house] += 2 / (last - first + 2);
    return false;
  }

  private cross(line: number, cells: number): void {
    const { open } = this;
    const gone = open[line] & cells;
    if (gone === 0) return;
    const [across, bit] = [1 - (line & 1), 1 << (line >> 1)];
    open[line] ^= gone;
    this.staleLines[line & 1] |= bit;
    this.staleLines[across] |= gone;
    let regions = 0;
    for (let rest = gone; rest !== 0; rest &= rest - 1) {
      open[2 * lowestBit(rest) + across] ^= bit;
      regions |= 1 << regionAt[line * INDEXES + lowestBit(rest)];
    }
    this.staleRegions[0] |= regions;
    this.staleRegions[1] |= regions;
  }

  private place(line: number, index: number): true {
    const { need } = this;
    const [crossing, region] = [2 * index + 1 - (line & 1), regionAt[line * INDEXES + index]];
    this.stars[line] |= 1 << index;
    this.stars[crossing] |= 1 << (line >> 1);
    for (let near = line - 2; near <= line + 2; near += 2) this.cross(near, 7 << (index - 1));
    if (--need[line] === 0) this.cross(line, -1);
    if (--need[crossing] === 0) this.cross(crossing, -1);
    if (--need[LINES + region] === 0) {
      for (let row = 2; row <= 2 * this.size; row += 2)
        this.cross(row, regionCells[region * LINES + row]);
    }
    for (let slot = slotsOf(region, 0); slot < slotsOf(region + 1, 0); slot++)
      this.slots[slot] = -1;
    this.staleBands = 3;
    return true;
  }

  /**
   * Fits the stars of one line, or of two neighbours, which together act as one line. Packing them
   * to the left and to the right gives the first and last place of each star.
   */
  private reviseLines(first: number, last: number): boolean {
    const [upper, lower] = [this.open[first], this.open[last]];
    const need = this.need[first] + (last > first ? this.need[last] : 0);
    this.budget.work += 4;
    if (need === 0 || need > 2 * MOST_STARS) return true;
    const spare = capacity(upper | lower) - need;
    if (spare < 0 || spare > 1) return spare > 0;
    for (let star = need - 1, rest = upper | lower; star >= 0; star--) {
      bounds[star] = highestBit(rest);
      rest &= (1 << (bounds[star] - 1)) - 1;
    }
    let usable = 0;
    for (let star = 0, rest = upper | lower; star < need; star++) {
      const places = rest & ((2 << bounds[star]) - 1);
      rest &= -((rest & -rest) << 2);
      usable |= places;
      const isUpper = last === first || (places & lower) === 0;
      const isLower = last === first || (places & upper) === 0;
      if (isSingle(places) && (isUpper || isLower))
        return this.place(isUpper ? first : last, lowestBit(places));
      if (isUpper) this.cross(first - 2, nearAll(places));
      if (isLower) this.cross(last + 2, nearAll(places));
    }
    this.cross(first, ~usable);
    this.cross(last, ~usable);
    return true;
  }

  /** Narrows a region's slots along one axis, and crosses out what touches all of a slot's cells. */
  private reviseRegion(region: number, axis: number): boolean {
    const need = this.need[LINES + region];
    if (need === 0 || need > MOST_STARS) return true;
    let lines = 0;
    for (let index = 1; index <= this.size; index++) {
      const line = 2 * index + axis;
      openInRegion[index] = this.open[line] & regionCells[region * LINES + line];
      if (openInRegion[index] !== 0) lines |= 1 << index;
    }
    this.budget.work += 2 * this.size;
    const start = slotsOf(region, axis);
    if (!this.pack(start, need, lines, 1) || !this.pack(start, need, lines, -1)) return false;
    this.keepToSlots(region, axis, lines);
    for (let slot = start; slot < start + need; slot++) {
      const own = this.slots[slot];
      if (nearAll(own) === 0) continue;
      let cells = 0;
      for (let rest = own; rest !== 0; rest &= rest - 1) cells |= openInRegion[lowestBit(rest)];
      if (isSingle(own) && isSingle(cells)) {
        const line = 2 * lowestBit(own) + axis;
        return (this.open[line] & cells) !== 0 && this.place(line, lowestBit(cells));
      }
      for (let rest = nearAll(own); rest !== 0; rest &= rest - 1) {
        const index = lowestBit(rest);
        const spared = own & (1 << index) ? openInRegion[index] : 0;
        this.cross(2 * index + axis, nearAll(cells) & ~spared);
      }
    }
    return true;
  }

  /** Packs the stars of `openInRegion` from one end. No star can lie nearer to that end than so. */
  private pack(start: number, need: number, lines: number, direction: 1 | -1): boolean {
    let index = direction > 0 ? lowestBit(lines) : highestBit(lines);
    // `fit` is the most stars that the lines so far can hold, taking them singly or in pairs.
    let [packed, fit, fitBefore, previous] = [0, 0, 0, 0];
    for (let rest = lines; packed < need; index += direction) {
      if (rest === 0) return false;
      const cells = openInRegion[index];
      const most = Math.min(fit + capacity(cells), fitBefore + capacity(cells | previous));
      fitBefore = fit;
      fit = most;
      previous = cells;
      for (; packed < fit && packed < need; packed++) {
        const slot = start + (direction > 0 ? packed : need - 1 - packed);
        if (this.slots[slot] & ~rest) this.staleBands |= 1 << ((start / MOST_STARS) & 1);
        this.slots[slot] &= rest;
        if (this.slots[slot] === 0) return false;
      }
      rest &= ~(1 << index);
    }
    return true;
  }

  /** Crosses out a region's cells in those of `lines` that none of its slots has. */
  private keepToSlots(region: number, axis: number, lines: number): void {
    const start = slotsOf(region, axis);
    let rest = lines;
    for (let star = 0; star < this.need[LINES + region]; star++) rest &= ~this.slots[start + star];
    for (; rest !== 0; rest &= rest - 1) {
      const line = 2 * lowestBit(rest) + axis;
      this.cross(line, regionCells[region * LINES + line]);
    }
  }

  /** Counts the slots within each band of neighbouring lines against the stars that it needs. */
  private reviseBands(axis: number): boolean {
    const { size, need, slots } = this;
    this.budget.work += size * size;
    slotCounts.fill(0);
    for (let region = 0; region < this.regionCount; region++) {
      for (let star = 0; star < need[LINES + region]; star++) {
        const lines = slots[slotsOf(region, axis) + star];
        const first = lowestBit(lines);
        slotEnds[slotCounts[first]++ * INDEXES + first] = highestBit(lines);
      }
    }
    for (let first = size; first > 0; first--) {
      // For each line: the slots that end there and begin no earlier than `first`, less its need.
      surplus[first] = -need[2 * first + axis];
      if (slotCounts[first] === 0) continue;
      for (let at = 0; at < slotCounts[first]; at++) surplus[slotEnds[at * INDEXES + first]]++;
      for (let last = first, total = 0; last <= size; last++) {
        total += surplus[last];
        if (total > 0) return this.recordFailure(2 * first + axis, 2 * last + axis);
        if (total === 0 && this.reserve((2 << last) - (1 << first), axis)) return true;
      }
    }
    return true;
  }

  /** The slots within a band use all its stars, so the others must leave it. Says whether any did. */
  private reserve(band: number, axis: number): boolean {
    const { slots } = this;
    this.budget.work += this.size;
    for (let region = 0; region < this.regionCount; region++) {
      const start = slotsOf(region, axis);
      for (let slot = start; slot < start + this.need[LINES + region]; slot++) {
        if ((slots[slot] & band) === 0 || (slots[slot] & ~band) === 0) continue;
        slots[slot] &= ~band;
        this.staleRegions[axis] |= 1 << region;
        this.staleBands |= 1 << axis;
      }
    }
    return this.staleRegions[axis] !== 0;
  }
}

/** Removes one bit from a mask for each axis, and gives it as `2 * bit + axis`. */
function takeStale(stale: number[]): number {
  const axis = stale[0] !== 0 ? 0 : 1;
  const bit = lowestBit(stale[axis]);
  stale[axis] ^= 1 << bit;
  return 2 * bit + axis;
}
