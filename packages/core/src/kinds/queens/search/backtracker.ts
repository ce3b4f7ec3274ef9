import { lowestBit } from "../../../bits.ts";
import type { Filled } from "../../../board.ts";
import type { Search } from "../../../kind.ts";
import { LIMITS } from "../../../limits.ts";
import { Candidates } from "../candidates.ts";
import {
  FAMILY_ROOM,
  HOUSE_ROOM,
  type House,
  houseOf,
  NONE,
  PAIRINGS,
  REGIONS,
  ROWS,
} from "../houses.ts";
import { Matching } from "../matching.ts";
import { filledFrom, QUEEN } from "../puzzle.ts";
import { Balance } from "./balance.ts";
import { breaksParity } from "./parity.ts";

const MAX_SIZE = LIMITS.boardSize.queens.max;
/** Each level of the search saves the board in a slot; the start has the one after them. */
const START = MAX_SIZE + 1;

/** Dead ends that the first, plain run may meet. Published boards seldom need more. */
const FIRST_PATIENCE = 100;
/** The arguments about the whole board cost about as much as this many dead ends. */
const PATIENCE_BEFORE_BALANCE = 400;
const PATIENCE_BEFORE_PARITY = 5000;

/**
 * Depth-first search on the house with the fewest open cells. A search that drags on starts again,
 * and from then on checks matchings at every node, turns first to the houses that have failed
 * most, and tries their likeliest cells first.
 */
export class Backtracker {
  readonly board = new Candidates(START + 1);
  /** The column of the queen in each row. A caller fills in those that it has placed. */
  readonly columns = new Uint8Array(FAMILY_ROOM);
  private readonly matchings = PAIRINGS.map((pairing) => new Matching(pairing));
  private readonly failures = new Int32Array(HOUSE_ROOM);
  private balance: Balance | undefined;
  private solutions: Filled[] = [];
  private isThorough = false;
  private isPartial = false;
  private limit = 0;
  private count = 0;
  private stepsLeft = 0;
  private patience = 0;
  private deadEnds = 0;

  /** `isPartial`: some houses need no queen, so only the count means anything. */
  search(limit: number, maxSteps: number, isPartial = false): Search {
    this.limit = limit;
    this.stepsLeft = maxSteps;
    this.isPartial = isPartial;
    this.solutions = [];
    this.isThorough = false;
    this.balance = undefined;
    this.failures.fill(1);
    this.board.save(START);
    let most = 0;
    let isSettled = false;
    for (this.patience = FIRST_PATIENCE; !isSettled && this.stepsLeft > 0; ) {
      this.count = 0;
      this.deadEnds = 0;
      isSettled = this.descend(0);
      most = Math.max(most, this.count, this.solutions.length);
      isSettled ||= most >= limit || this.isRefutedOnRestart();
    }
    const steps = maxSteps - Math.max(this.stepsLeft, 0);
    return { count: most, solutions: this.solutions, gaveUp: !isSettled, steps };
  }

  /** Prepares a longer run, unless an argument about the whole board makes it needless. */
  private isRefutedOnRestart(): boolean {
    const { board } = this;
    const before = this.patience;
    board.restore(START);
    if (!this.isThorough) for (const matching of this.matchings) matching.clear();
    this.isThorough = true;
    this.patience *= 2;
    if (this.isPartial || this.stepsLeft <= 0 || before < PATIENCE_BEFORE_BALANCE) return false;

    this.balance ??= new Balance(board);
    const sweeps = Math.min(before >> 2, Math.floor(this.stepsLeft / this.balance.stepsPerSweep));
    this.stepsLeft -= sweeps * this.balance.stepsPerSweep;
    if (!this.balance.refine(sweeps)) return true;
    const isTimeForParity =
      before < PATIENCE_BEFORE_PARITY && this.patience >= PATIENCE_BEFORE_PARITY;
    return isTimeForParity && breaksParity(board);
  }

  /** Whether the subtree was searched to its end. */
  private descend(depth: number): boolean {
    const { board } = this;
    for (;;) {
      this.stepsLeft -= this.isThorough ? board.size : 1 + (board.size >> 1);
      if (this.stepsLeft < 0 || this.deadEnds > this.patience) return false;
      const house = this.tightestHouse();
      if (house === NONE) return this.record();
      const choices = board.count(house);
      if (choices === 0) return this.fail(house);
      if (choices > 1 && this.isThorough && !this.canMatch()) return true;

      const cell = this.likeliestCell(house);
      const row = cell >> 5;
      const column = cell & 31;
      if (choices > 1) board.save(depth);
      board.place(row, column);
      this.columns[row] = column;
      if (choices === 1) continue;
      if (!this.descend(depth + 1)) return false;
      board.restore(depth);
      board.crossAll(row, 1 << column);
    }
  }

  /** A house with at most one open cell, or else the one with the fewest for each failure. */
  private tightestHouse(): House {
    const { board, failures } = this;
    let best = NONE;
    let bestCount = 1;
    let bestFailures = 0;
    for (let family = REGIONS; family >= ROWS; family--) {
      for (let rest = board.waiting(family); rest !== 0; rest &= rest - 1) {
        const house = houseOf(family, lowestBit(rest));
        const count = board.count(house);
        if (count <= 1) return house;
        if (count * bestFailures >= bestCount * failures[house]) continue;
        best = house;
        bestCount = count;
        bestFailures = failures[house];
      }
    }
    return best;
  }

  /** As `row * 32 + column`. */
  private likeliestCell(house: House): number {
    const { board, balance } = this;
    let best = 0;
    let bestShare = -1;
    for (let rows = board.rowsOf(house); rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      for (let rest = board.partOf(house, row) & board.openIn(row); rest !== 0; rest &= rest - 1) {
        const column = lowestBit(rest);
        if (!balance) return (row << 5) | column;
        const share = balance.shares[row * board.size + column];
        if (share <= bestShare) continue;
        best = (row << 5) | column;
        bestShare = share;
      }
    }
    return best;
  }

  private canMatch(): boolean {
    // With every house waiting, a matching one way is also one the other way.
    for (const matching of this.matchings) {
      if (!this.isPartial && matching.inner < matching.outer) continue;
      if (matching.complete(this.board)) continue;
      for (let rest = matching.crowd; rest !== 0; rest &= rest - 1) {
        this.failures[houseOf(matching.inner, lowestBit(rest))]++;
      }
      this.deadEnds++;
      return false;
    }
    return true;
  }

  private fail(house: House): true {
    this.failures[house]++;
    this.deadEnds++;
    return true;
  }

  /** Counts a solution; false once there are enough. */
  private record(): boolean {
    const { solutions, columns } = this;
    const { size } = this.board;
    this.count++;
    this.deadEnds = 0;
    const isNew =
      solutions.length === 0 ||
      (solutions.length === 1 &&
        columns.some((column, row) => row < size && solutions[0][row * size + column] !== QUEEN));
    if (isNew) solutions.push(filledFrom(columns, size));
    return Math.max(this.count, solutions.length) < this.limit;
  }
}
