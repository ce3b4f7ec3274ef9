import { countBits, highestBit } from "../../bits.ts";
import type { Cell, Filled } from "../../board.ts";
import type { Search } from "../../kind.ts";
import { type Propagator, UP_TO } from "./propagator.ts";

const FAILURES_BEFORE_RESTART = 30;

/**
 * Backtracking over a propagator. It branches where candidates are few and lines have often
 * failed, and until it has a solution it starts again now and then, with what it has learnt.
 */
export class Searcher {
  private readonly board: Propagator;
  private readonly maxSteps: number;
  /** For each line, one more than the failures found in it. */
  private readonly weights: Float64Array;
  /** The board's state at each depth of the search. */
  private readonly saved: Int32Array[] = [];
  private solutions: Filled[] = [];
  private count = 0;
  private limit = 0;
  private failuresLeft = 0;

  /** `maxSteps` covers all the searches of this searcher together. */
  constructor(board: Propagator, maxSteps: number) {
    this.board = board;
    this.maxSteps = maxSteps;
    this.weights = new Float64Array(2 * board.size).fill(1);
  }

  /** Counts the solutions within the board's candidates, which it leaves in no useful state. */
  search(limit: number): Search {
    const { board } = this;
    this.solutions = [];
    this.count = 0;
    this.limit = limit;
    let gaveUp = false;
    for (let failures = FAILURES_BEFORE_RESTART; ; failures += failures >> 1) {
      this.failuresLeft = failures;
      if (this.exhaust(0) || this.count >= limit) break;
      gaveUp = board.steps >= this.maxSteps;
      if (gaveUp) break;
      board.restore(this.saved[0]);
    }
    return { count: this.count, solutions: this.solutions, gaveUp, steps: board.steps };
  }

  /** Gives false if it stops early: at the limit, out of steps, or to start again. */
  private exhaust(depth: number): boolean {
    const { board } = this;
    while (board.settle(UP_TO.orders)) {
      const cell = this.tightestCell();
      if (cell < 0) return this.record();
      this.saved[depth] ??= new Int32Array(board.state.length);
      this.saved[depth].set(board.state);
      if (board.steps >= this.maxSteps) return false;
      if (this.failuresLeft <= 0 && this.count === 0) return false;

      const height = 1 << highestBit(board.candidates[cell]);
      board.restrict(cell, height);
      if (!this.exhaust(depth + 1)) return false;
      board.restore(this.saved[depth]);
      board.restrict(cell, ~height);
    }
    this.weights[board.lastLine]++;
    this.failuresLeft--;
    return true;
  }

  private record(): boolean {
    const { candidates } = this.board;
    if (this.count < 2) this.solutions.push(Array.from(candidates, (bit) => highestBit(bit) + 1));
    return ++this.count < this.limit;
  }

  /** -1 when every cell is decided. */
  private tightestCell(): Cell {
    const { board, weights } = this;
    const { size, candidates } = board;
    let best = -1;
    let bestScore = 0;
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        const heights = candidates[cell];
        if ((heights & (heights - 1)) === 0) continue;
        const score = (weights[column] + weights[size + row]) / countBits(heights);
        if (score <= bestScore) continue;
        best = cell;
        bestScore = score;
      }
    }
    board.steps += size;
    return best;
  }
}
