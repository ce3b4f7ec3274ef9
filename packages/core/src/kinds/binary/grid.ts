import { countBits, lowestBit } from "../../grid/bits.ts";
import type { Cell, Position, Shape } from "../../grid/board.ts";
import { type BinaryPuzzle, type CellPair, shapeOf } from "./puzzle.ts";
import type { Sign } from "./signs.ts";

/** Each line keeps four masks: its 0s, its 1s, and its two kinds of sign. */
const MASKS = 4;
const EQUAL = 2;
const OPPOSITE = 3;

/**
 * A board as bit masks. Lines are the rows, then the columns; bit `i` of a mask is the line's
 * `i`th cell, or the sign that follows it. Every cell is kept in both of its lines.
 */
export class Grid implements Shape {
  readonly rows: number;
  readonly columns: number;
  readonly lineCount: number;
  readonly uniqueLines: boolean;
  hasSigns = false;
  private readonly masks: number[];
  private finishedRows = 0;
  private finishedColumns = 0;
  private changedRows = 0;
  private changedColumns = 0;

  constructor({ rows, columns }: Shape, uniqueLines: boolean, masks?: number[]) {
    this.rows = rows;
    this.columns = columns;
    this.lineCount = rows + columns;
    this.uniqueLines = uniqueLines;
    this.masks = masks ?? new Array<number>(this.lineCount * MASKS).fill(0);
  }

  /** The puzzle's givens and signs, and whatever `position` adds to them. */
  static of(puzzle: BinaryPuzzle, position: Position = []): Grid {
    const grid = new Grid(shapeOf(puzzle), puzzle.uniqueLines);
    for (let row = 0; row < grid.rows; row++) grid.readRow(row, puzzle.grid[row]);
    for (const pair of puzzle.equal ?? []) grid.readSign(pair, true);
    for (const pair of puzzle.opposite ?? []) grid.readSign(pair, false);
    position.forEach((value, cell) => {
      if (value !== null) grid.placeCell(cell, value);
    });
    return grid;
  }

  clone(): Grid {
    const copy = new Grid(this, this.uniqueLines, this.masks.slice());
    copy.copyFlags(this);
    return copy;
  }

  /** Goes back to a clone of this grid. */
  restore(saved: Grid): void {
    for (let index = 0; index < this.masks.length; index++) this.masks[index] = saved.masks[index];
    this.copyFlags(saved);
  }

  /** Text that two grids share only if they have the same shape, rules, cells and signs. */
  key(): string {
    return `${this.rows} ${this.uniqueLines} ${this.masks}`;
  }

  length(line: number): number {
    return line < this.rows ? this.columns : this.rows;
  }

  /** Every cell of a line. */
  span(line: number): number {
    return (1 << this.length(line)) - 1;
  }

  holding(line: number, value: number): number {
    return this.masks[line * MASKS + value];
  }

  known(line: number): number {
    return this.holding(line, 0) | this.holding(line, 1);
  }

  empty(line: number): number {
    return this.span(line) & ~this.known(line);
  }

  /** How many more of `value` a line must take. */
  lacking(line: number, value: number): number {
    return (this.length(line) >> 1) - countBits(this.holding(line, value));
  }

  equalSigns(line: number): number {
    return this.masks[line * MASKS + EQUAL];
  }

  oppositeSigns(line: number): number {
    return this.masks[line * MASKS + OPPOSITE];
  }

  cellAt(line: number, index: number): Cell {
    const { rows, columns } = this;
    return line < rows ? line * columns + index : index * columns + line - rows;
  }

  /** The line that meets `line` at its cell `index`. */
  crossing(line: number, index: number): number {
    return line < this.rows ? this.rows + index : index;
  }

  /** The first line of the same direction. */
  firstParallel(line: number): number {
    return line < this.rows ? 0 : this.rows;
  }

  valueAt(cell: Cell): number | null {
    const row = (cell / this.columns) | 0;
    const column = cell - row * this.columns;
    return (this.known(row) >> column) & 1 ? (this.holding(row, 1) >> column) & 1 : null;
  }

  isFull(): boolean {
    return this.finishedRows === (1 << this.rows) - 1;
  }

  /** The values of a full board, in reading order. */
  filled(): number[] {
    const { rows, columns } = this;
    const values = new Array<number>(rows * columns);
    for (let row = 0, cell = 0; row < rows; row++) {
      const ones = this.holding(row, 1);
      for (let column = 0; column < columns; column++) values[cell++] = (ones >> column) & 1;
    }
    return values;
  }

  /**
   * Where lines must differ: the other finished lines that `line` agrees with so far, as a mask
   * counted from `firstParallel`.
   */
  matchingLines(line: number): number {
    if (!this.uniqueLines) return 0;
    const first = this.firstParallel(line);
    const finished = first === 0 ? this.finishedRows : this.finishedColumns;
    const known = this.known(line);
    const ones = this.holding(line, 1);
    let alike = 0;
    for (let rest = finished & ~(1 << (line - first)); rest !== 0; rest &= rest - 1) {
      if ((this.holding(first + lowestBit(rest), 1) & known) === ones) alike |= rest & -rest;
    }
    return alike;
  }

  /** Puts `value` in the cells of `line` that the mask `cells` picks. */
  place(line: number, cells: number, value: number): void {
    const bit = 1 << (line - this.firstParallel(line));
    this.add(line, cells, value);
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      this.add(this.crossing(line, lowestBit(rest)), bit, value);
    }
  }

  /** Brings a line up to these masks. Only the lines that cross it count as changed. */
  update(line: number, zeros: number, ones: number): void {
    const { masks } = this;
    const fresh = (zeros | ones) & ~this.known(line);
    if (fresh === 0) return;
    masks[line * MASKS] = zeros;
    masks[line * MASKS + 1] = ones;
    const isRow = line < this.rows;
    const bit = 1 << (isRow ? line : line - this.rows);
    const firstCrossing = isRow ? this.rows : 0;
    const crossingSpan = this.span(firstCrossing);
    let finished = 0;
    for (let rest = fresh; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const at = (firstCrossing + index) * MASKS;
      masks[at + ((ones >> index) & 1)] |= bit;
      if ((masks[at] | masks[at + 1]) === crossingSpan) finished |= 1 << index;
    }
    const own = (zeros | ones) === this.span(line) ? bit : 0;
    this.finishedRows |= isRow ? own : finished;
    this.finishedColumns |= isRow ? finished : own;
    if (isRow) this.changedColumns |= fresh;
    else this.changedRows |= fresh;
  }

  /** Takes in the cells and signs of another grid of the same shape. */
  absorb(other: Grid): void {
    const { masks } = this;
    this.hasSigns ||= other.hasSigns;
    const used = this.hasSigns ? MASKS : EQUAL;
    for (let line = 0; line < this.lineCount; line++) {
      for (let mask = 0; mask < used; mask++) {
        const gained = other.masks[line * MASKS + mask] & ~masks[line * MASKS + mask];
        if (gained !== 0) this.add(line, gained, mask);
      }
    }
  }

  placeCell(cell: Cell, value: number): void {
    const row = (cell / this.columns) | 0;
    const column = cell - row * this.columns;
    this.add(row, 1 << column, value);
    this.add(this.rows + column, 1 << row, value);
  }

  /** Takes back `placeCell`. */
  liftCell(cell: Cell, value: number): void {
    const row = (cell / this.columns) | 0;
    const column = cell - row * this.columns;
    this.masks[row * MASKS + value] &= ~(1 << column);
    this.masks[(this.rows + column) * MASKS + value] &= ~(1 << row);
    this.finishedRows &= ~(1 << row);
    this.finishedColumns &= ~(1 << column);
  }

  addSign({ first, second, equal }: Sign): void {
    const row = (first / this.columns) | 0;
    const column = first - row * this.columns;
    this.hasSigns = true;
    const across = second === first + 1;
    this.add(
      across ? row : this.rows + column,
      1 << (across ? column : row),
      equal ? EQUAL : OPPOSITE,
    );
  }

  /** A line that has changed since it was last taken, or -1. */
  takeChanged(): number {
    const { changedRows, changedColumns } = this;
    if (changedRows !== 0) {
      this.changedRows &= changedRows - 1;
      return lowestBit(changedRows);
    }
    if (changedColumns === 0) return -1;
    this.changedColumns &= changedColumns - 1;
    return this.rows + lowestBit(changedColumns);
  }

  forgetChanges(): void {
    this.changedRows = 0;
    this.changedColumns = 0;
  }

  private copyFlags(from: Grid): void {
    this.hasSigns = from.hasSigns;
    this.finishedRows = from.finishedRows;
    this.finishedColumns = from.finishedColumns;
    this.changedRows = from.changedRows;
    this.changedColumns = from.changedColumns;
  }

  private add(line: number, bits: number, mask: number): void {
    this.masks[line * MASKS + mask] |= bits;
    const known = this.known(line);
    if (line < this.rows) {
      this.changedRows |= 1 << line;
      if (known === (1 << this.columns) - 1) this.finishedRows |= 1 << line;
    } else {
      const bit = 1 << (line - this.rows);
      this.changedColumns |= bit;
      if (known === (1 << this.rows) - 1) this.finishedColumns |= bit;
    }
  }

  private readRow(row: number, text: string): void {
    let known = 0;
    let ones = 0;
    for (let column = 0; column < text.length; column++) {
      // Of the codes of "0", "1" and ".", only the digits have bit 4, and only "1" is odd.
      const code = text.charCodeAt(column);
      known |= ((code >> 4) & 1) << column;
      ones |= (code & 1) << column;
    }
    this.update(row, known & ~ones, ones);
    this.changedRows |= 1 << row;
  }

  private readSign(pair: CellPair, equal: boolean): void {
    const one = pair[0][0] * this.columns + pair[0][1];
    const other = pair[1][0] * this.columns + pair[1][1];
    this.addSign({ first: Math.min(one, other), second: Math.max(one, other), equal });
  }
}
