import { countBits, highestBit } from "../../grid/bits.ts";
import type { Cell, Filled } from "../../grid/board.ts";
import type { Search, Solver } from "../../solving/solver.ts";
import { clueSlots } from "./clues.ts";
import { OrderFilter } from "./orders.ts";
import { Propagator, UP_TO } from "./propagator.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";

/**
 * Looks for too many things in too few places: three cells of a line that share two heights, or
 * six rows whose 1 must stand in five columns. A search that places the tall towers first would
 * otherwise meet such a contradiction again under every one of their arrangements.
 */
class Pigeonholes {
  /** The work of the last call. */
  steps = 0;
  private readonly line: Int32Array;
  private readonly orders: OrderFilter;

  constructor(size: number) {
    this.line = new Int32Array(size);
    this.orders = new OrderFilter(size);
  }

  isOvercrowded(candidates: Int32Array): boolean {
    const size = this.line.length;
    const columnsFor = (bit: number, row: number) => {
      let columns = 0;
      for (let column = 0; column < size; column++) {
        columns |= ((candidates[row * size + column] >> bit) & 1) << column;
      }
      return columns;
    };
    this.steps = 0;
    for (let index = 0; index < size; index++) {
      const hasRoom =
        this.canDiffer((column) => candidates[index * size + column]) &&
        this.canDiffer((row) => candidates[row * size + index]) &&
        this.canDiffer((row) => columnsFor(index, row));
      if (!hasRoom) return true;
    }
    return false;
  }

  /** Whether each place can have a bit of its mask to itself. */
  private canDiffer(maskAt: (place: number) => number): boolean {
    const { line, orders } = this;
    for (let place = 0; place < line.length; place++) line[place] = maskAt(place);
    const fits = orders.narrow(line, 0, 0);
    this.steps += line.length + orders.visits;
    return fits;
  }
}

const FAILURES_BEFORE_RESTART = 30;

/**
 * Backtracking over a propagator. It places tall towers first, since they decide what the clues
 * see, and prefers cells with few candidates in lines that have often failed. Until it has a
 * solution it starts again now and then, with what it has learnt.
 */
export class Searcher {
  private readonly board: Propagator;
  private readonly maxSteps: number;
  /** For each line, one more than the failures found in it. */
  private readonly weights: Float64Array;
  private solutions: Filled[] = [];
  private count = 0;
  private limit = 0;
  private failures = 0;
  private restartAt = 0;
  private pigeonholes?: Pigeonholes;

  /** `maxSteps` covers all the searches of this searcher together. */
  constructor(board: Propagator, maxSteps: number) {
    this.board = board;
    this.maxSteps = maxSteps;
    this.weights = new Float64Array(2 * board.size).fill(1);
  }

  /** Counts the solutions within the board's candidates. It uses the board's slots from 1 up. */
  search(limit: number): Search {
    const { board } = this;
    this.solutions = [];
    this.count = 0;
    this.failures = 0;
    this.limit = limit;
    let gaveUp = false;
    for (let cutoff = FAILURES_BEFORE_RESTART; ; cutoff += cutoff >> 1) {
      this.restartAt = this.failures + cutoff;
      if (this.descend(1) || this.count >= limit) break;
      gaveUp = board.steps >= this.maxSteps;
      if (gaveUp) break;
      board.restore(1);
    }
    return { count: this.count, solutions: this.solutions, gaveUp, steps: board.steps };
  }

  /** Gives false if it stops early: at the limit, out of steps, or to start again. */
  private descend(depth: number): boolean {
    const { board } = this;
    while (board.settle(UP_TO.orders) && !this.isOvercrowded()) {
      const cell = this.branchingCell();
      if (cell < 0) return this.record();
      board.save(depth);
      if (board.steps >= this.maxSteps) return false;
      if (this.failures >= this.restartAt && this.count === 0) return false;

      const height = 1 << highestBit(board.candidates[cell]);
      board.restrict(cell, height);
      if (!this.descend(depth + 1)) return false;
      board.restore(depth);
      board.restrict(cell, ~height);
    }
    this.weights[board.lastLine]++;
    this.failures++;
    return true;
  }

  /** The check is costly, so it is made only on a board that has proved troublesome. */
  private isOvercrowded(): boolean {
    if (this.failures < FAILURES_BEFORE_RESTART) return false;
    const { board } = this;
    this.pigeonholes ??= new Pigeonholes(board.size);
    const overcrowded = this.pigeonholes.isOvercrowded(board.candidates);
    board.steps += this.pigeonholes.steps;
    return overcrowded;
  }

  private record(): boolean {
    if (this.count < 2) {
      const heights = [];
      for (const height of this.board.candidates) heights.push(highestBit(height) + 1);
      this.solutions.push(heights);
    }
    return ++this.count < this.limit;
  }

  /** -1 when every cell is decided. */
  private branchingCell(): Cell {
    const { board, weights } = this;
    const { size, candidates } = board;
    let best = -1;
    let bestScore = 0;
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        const heights = candidates[cell];
        if ((heights & (heights - 1)) === 0) continue;
        // Read as a number, the mask doubles with each storey.
        const score = (heights * (weights[column] + weights[size + row])) / countBits(heights);
        if (score <= bestScore) continue;
        best = cell;
        bestScore = score;
      }
    }
    board.steps += size;
    return best;
  }
}

/** Making one costs as much as solving a small board, so each size keeps its own. */
const boards: Propagator[] = [];

export const solver: Solver<SkyscrapersPuzzle> = {
  search(puzzle, { limit, maxSteps, from = [] }) {
    boards[puzzle.size] ??= new Propagator(puzzle.size);
    const board = boards[puzzle.size].load(clueSlots(puzzle), heightsOf(puzzle));
    for (const [cell, height] of from.entries()) if (height) board.place(cell, height);
    return new Searcher(board, maxSteps).search(limit);
  },
};
