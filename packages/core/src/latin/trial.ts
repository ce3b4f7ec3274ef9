import { countBits, lowestBit } from "../grid/bits.ts";
import type { Cell } from "../grid/board.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import { Narrator } from "./narrator.ts";
import type { Contradiction, Rung } from "./rung.ts";
import type { Witness, Words } from "./witness.ts";

/** The moves of a trial are numbered, and a set of them is a mask. */
const MAX_MOVES = 30;
/** Bits of `unread` that a trial borrows, since the grid is put back afterwards. */
const UNCHECKED = 1 << 30;
const UNSEARCHED = 1 << 29;
const MAX_CELLS = 256;
const MAX_VALUES = 16;

export const NO_CONTRADICTION = -1;

export interface ToldMove {
  readonly technique: string;
  readonly narrator: Narrator;
}

/** Follows one supposition, breadth first, and keeps track of which move rests on which. */
export class Trial<Grid extends CandidateGrid> implements Witness {
  /** When it is a list, each move is told into it, and last of all the contradiction. */
  told: ToldMove[] | null = null;
  private narrator: Narrator | null = null;
  private readonly rungs: readonly Rung<Grid>[];
  private readonly contradiction: Contradiction<Grid>;
  /** For each cell, the values that this trial has ruled out, and for each the moves it took. */
  private readonly lost = new Int32Array(MAX_CELLS);
  private readonly lostThrough = new Int32Array(MAX_CELLS * MAX_VALUES);
  private readonly filledThrough = new Int32Array(MAX_CELLS);
  private readonly wave = new Int32Array(4 * MAX_VALUES);
  private everyValue = 0;
  private moves = 0;
  /** The latest move, with all those that it rests on. */
  private support = 0;

  constructor(rungs: readonly Rung<Grid>[], contradiction: Contradiction<Grid>) {
    this.rungs = rungs;
    this.contradiction = contradiction;
  }

  /** The moves that a contradiction needs, as a mask. The caller must put the grid back. */
  suppose(grid: Grid, cell: Cell, value: number, maxMoves: number): number {
    this.lost.fill(0, 0, grid.values.length);
    this.filledThrough.fill(0, 0, grid.values.length);
    this.everyValue = grid.layout.everyValue;
    this.moves = 0;
    this.support = 0;
    this.narrator = null;
    grid.unread.fill(0);
    grid.witness = this;
    grid.place(cell, value);
    const refuted = this.isRefuted(grid) || this.spread(grid, maxMoves);
    const needed = this.support & ~(1 << this.moves);
    return refuted && countBits(needed) <= maxMoves ? needed : NO_CONTRADICTION;
  }

  because(cells: readonly Cell[], values: number, words: () => Words): void {
    let support = 1 << this.moves;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (values === this.everyValue) support |= this.filledThrough[cell];
      for (let rest = this.lost[cell] & values; rest !== 0; rest &= rest - 1) {
        support |= this.lostThrough[cell * MAX_VALUES + lowestBit(rest)];
      }
    }
    this.support = support;
    if (!this.told) return;
    this.narrator = new Narrator();
    this.narrator.because(cells, values, words);
  }

  placed(cell: Cell, value: number): void {
    this.filledThrough[cell] = this.support;
    this.narrator?.placed(cell, value);
  }

  removed(cell: Cell, values: number): void {
    this.lost[cell] |= values;
    for (let rest = values; rest !== 0; rest &= rest - 1) {
      this.lostThrough[cell * MAX_VALUES + lowestBit(rest)] = this.support;
    }
    this.narrator?.removed(cell, values);
  }

  /** Each wave visits the houses that the wave before it changed. */
  private spread(grid: Grid, maxWaves: number): boolean {
    const { unread } = grid;
    for (let waves = 0; waves < maxWaves; waves++) {
      let count = 0;
      for (let house = 0; house < unread.length; house++) {
        if (unread[house] & UNSEARCHED) this.wave[count++] = house;
      }
      for (let index = 0; index < count; index++) {
        while (this.move(grid, this.wave[index])) {
          if (this.isRefuted(grid)) return true;
          if (this.moves === MAX_MOVES) return false;
        }
      }
    }
    return false;
  }

  private move(grid: Grid, house: number): boolean {
    for (let index = 0; index < this.rungs.length; index++) {
      if (!this.rungs[index].apply(grid, house)) continue;
      this.tell(this.rungs[index].name);
      this.moves++;
      return true;
    }
    grid.unread[house] &= ~UNSEARCHED;
    return false;
  }

  private isRefuted(grid: Grid): boolean {
    const { unread } = grid;
    for (let house = 0; house < unread.length; house++) {
      if (!(unread[house] & UNCHECKED)) continue;
      unread[house] &= ~UNCHECKED;
      if (!this.contradiction(grid, house)) continue;
      this.tell("contradiction");
      return true;
    }
    return false;
  }

  private tell(technique: string): void {
    if (this.narrator) this.told?.push({ technique, narrator: this.narrator });
  }
}
