import { countBits, lowestBit } from "../grid/bits.ts";
import type { Cell } from "../grid/board.ts";
import { StepRecorder } from "./recorder.ts";
import {
  ANY_VALUE,
  maskOf,
  type Observer,
  type ReasoningState,
  type Strategy,
  type Words,
} from "./strategy.ts";

const BITS = 32;

/**
 * The observer of the moves that one supposition forces. It tracks which move relies on which.
 * Moves are numbered and a set of them is a mask, so a trial can follow at most 31.
 */
export class Trial implements Observer {
  /** How many forced moves have been made. */
  moves = 0;
  /** The most moves that a contradiction may need, for the trial to be of use. */
  maxMoves = 0;
  /** When words are wanted: each move so far, and last of all the contradiction. */
  recorded: StepRecorder[] | null = null;
  /** The latest move, with all those that it relies on. */
  private support = 0;
  /** For each cell, the values that this trial has ruled out, and for each the moves it took. */
  private lost = new Int32Array(0);
  private lostThrough = new Int32Array(0);
  private filledThrough = new Int32Array(0);

  begin({ shape }: ReasoningState, maxMoves: number, withWords: boolean): void {
    const cells = shape.rows * shape.columns;
    if (cells > this.lost.length) {
      this.lost = new Int32Array(cells);
      this.lostThrough = new Int32Array(cells * BITS);
      this.filledThrough = new Int32Array(cells);
    }
    this.lost.fill(0, 0, cells);
    this.filledThrough.fill(0, 0, cells);
    this.moves = 0;
    this.maxMoves = maxMoves;
    this.support = 0;
    this.recorded = withWords ? [] : null;
  }

  /** Makes a forced move by the first of `strategies` that has one in this house. */
  force<State extends ReasoningState>(
    state: State,
    strategies: readonly Strategy<State>[],
    house: number,
  ): boolean {
    for (let index = 0; index < strategies.length; index++) {
      if (strategies[index].apply(state, house)) return this.countMove(strategies[index].name);
    }
    return false;
  }

  /** Counts a move that was made without `force`. */
  countMove(technique: string): true {
    if (this.recorded) this.recorded[this.moves].technique = technique;
    this.moves++;
    return true;
  }

  /** Whether a move that relies on these cells could still be part of a short enough chain. */
  canRelyOn(cells: readonly Cell[]): boolean {
    return countBits(this.movesBehind(cells, ANY_VALUE)) < this.maxMoves;
  }

  /** Once a contradiction is found: the moves that it needs, as a mask. */
  neededMoves(): number {
    return this.support & ~(1 << this.moves);
  }

  because(cells: readonly Cell[], values: number, words: () => Words): void {
    this.support = (1 << this.moves) | this.movesBehind(cells, values);
    if (!this.recorded) return;
    this.recorded[this.moves] = new StepRecorder();
    this.recorded[this.moves].because(cells, values, words);
  }

  placed(cell: Cell, value: number): void {
    this.filledThrough[cell] = this.support;
    this.recorded?.[this.moves]?.placed(cell, value);
  }

  ruledOut(cell: Cell, value: number): void {
    const mask = maskOf(value);
    const at = cell * BITS + lowestBit(mask);
    this.lostThrough[at] = this.support | (this.lost[cell] & mask ? this.lostThrough[at] : 0);
    this.lost[cell] |= mask;
    this.recorded?.[this.moves]?.ruledOut(cell, value);
  }

  private movesBehind(cells: readonly Cell[], values: number): number {
    let moves = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (values === ANY_VALUE) moves |= this.filledThrough[cell];
      for (let rest = this.lost[cell] & values; rest !== 0; rest &= rest - 1) {
        moves |= this.lostThrough[cell * BITS + lowestBit(rest)];
      }
    }
    return moves;
  }
}
