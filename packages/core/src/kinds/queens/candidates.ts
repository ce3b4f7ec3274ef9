import { bitsOf, lowestBit } from "../../grid/bits.ts";
import type { Cell, Position } from "../../grid/board.ts";
import { CODE_OF_A } from "../../regions/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import {
  COLUMNS,
  FAMILIES,
  FAMILY_ROOM,
  type Family,
  familyOf,
  HOUSE_ROOM,
  type House,
  houseOf,
  indexOf,
  NONE,
  REGIONS,
  ROWS,
} from "./houses.ts";
import { CROSS, QUEEN, type QueensPuzzle } from "./puzzle.ts";

const MAX_SIZE = LIMITS.boardSize.queens.max;

// All that changes in play is one run of numbers, so that saving it is a single copy.
const SPANS = 0;
const COUNTS = SPANS + FAMILIES * HOUSE_ROOM;
const WAITING = COUNTS + HOUSE_ROOM;
const STATE_LENGTH = WAITING + FAMILIES;

const spanAt = (house: House, family: Family) => SPANS + family * HOUSE_ROOM + house;

/** The cells that may still hold a queen, as each house sees them. It allocates nothing in use. */
export class Candidates {
  size = 0;
  readonly regionOf = new Uint8Array(MAX_SIZE * MAX_SIZE);
  /** For each region and line, a mask of the region's cells along that line. */
  private readonly regionInRow = new Int32Array(FAMILY_ROOM * FAMILY_ROOM);
  private readonly regionInColumn = new Int32Array(FAMILY_ROOM * FAMILY_ROOM);
  /** The present state, then the saved ones. */
  private readonly state: Int32Array;

  constructor(saveSlots: number) {
    this.state = new Int32Array(STATE_LENGTH * (saveSlots + 1));
  }

  load({ size, regions }: QueensPuzzle): this {
    for (let row = 0; row < size; row++) {
      const letters = regions[row];
      for (let column = 0; column < size; column++) {
        this.regionOf[row * size + column] = letters.charCodeAt(column) - CODE_OF_A;
      }
    }
    return this.openAll(size);
  }

  /** Starts afresh on the regions in `regionOf`. */
  openAll(size: number): this {
    const { state } = this;
    const everyLine = (1 << size) - 1;
    let regions = 0;
    this.size = size;
    state.fill(0, 0, STATE_LENGTH);
    this.regionInRow.fill(0, 0, size * FAMILY_ROOM);
    this.regionInColumn.fill(0, 0, size * FAMILY_ROOM);
    for (let line = 0; line < size; line++) {
      regions |= this.openRow(line);
      state[spanAt(houseOf(ROWS, line), COLUMNS)] = everyLine;
      state[spanAt(houseOf(COLUMNS, line), ROWS)] = everyLine;
      state[COUNTS + houseOf(ROWS, line)] = size;
      state[COUNTS + houseOf(COLUMNS, line)] = size;
    }
    state[WAITING + ROWS] = everyLine;
    state[WAITING + COLUMNS] = everyLine;
    state[WAITING + REGIONS] = regions;
    return this;
  }

  /** Enters a row's cells with their regions, a run of one region at a time; gives those regions. */
  private openRow(row: number): number {
    const { size, state, regionOf, regionInColumn } = this;
    let regions = 0;
    for (let column = 0; column < size; ) {
      const start = column;
      const region = regionOf[row * size + start];
      for (; column < size && regionOf[row * size + column] === region; column++) {
        regionInColumn[column * FAMILY_ROOM + region] |= 1 << row;
        state[spanAt(houseOf(COLUMNS, column), REGIONS)] |= 1 << region;
      }
      const run = (1 << column) - (1 << start);
      this.regionInRow[row * FAMILY_ROOM + region] |= run;
      state[spanAt(houseOf(REGIONS, region), ROWS)] |= 1 << row;
      state[spanAt(houseOf(REGIONS, region), COLUMNS)] |= run;
      state[COUNTS + houseOf(REGIONS, region)] += column - start;
      regions |= 1 << region;
    }
    state[spanAt(houseOf(ROWS, row), REGIONS)] = regions;
    return regions;
  }

  /** Makes a position's moves; false if two of its queens clash. */
  play(position: Position): boolean {
    for (let cell = 0; cell < position.length; cell++) {
      const [row, column] = [Math.floor(cell / this.size), cell % this.size];
      const isOpen = (this.openIn(row) >> column) & 1;
      if (position[cell] === CROSS) this.crossAll(row, 1 << column);
      else if (position[cell] === QUEEN && isOpen) this.place(row, column);
      else if (position[cell] === QUEEN) return false;
    }
    return true;
  }

  save(slot: number): void {
    this.state.copyWithin((slot + 1) * STATE_LENGTH, 0, STATE_LENGTH);
  }

  restore(slot: number): void {
    this.state.copyWithin(0, (slot + 1) * STATE_LENGTH, (slot + 2) * STATE_LENGTH);
  }

  /** Like `save` and `restore`, for a caller that has no slot. */
  checkpoint(): () => void {
    const saved = this.state.slice(0, STATE_LENGTH);
    return () => this.state.set(saved);
  }

  /** A mask of the family's houses that still need a queen. */
  waiting(family: Family): number {
    return this.state[WAITING + family];
  }

  /** Lets the family's other houses go without a queen. They still cannot have two. */
  requireOnly(family: Family, members: number): void {
    this.state[WAITING + family] &= members;
  }

  isSolved(): boolean {
    return (this.waiting(ROWS) | this.waiting(COLUMNS) | this.waiting(REGIONS)) === 0;
  }

  /** How many open cells a house has. */
  count(house: House): number {
    return this.state[COUNTS + house];
  }

  /** A mask of the houses of another family in which `house` has open cells. */
  span(house: House, family: Family): number {
    return this.state[spanAt(house, family)];
  }

  /** A mask of a row's open columns. */
  openIn(row: number): number {
    return this.span(houseOf(ROWS, row), COLUMNS);
  }

  /** A mask of the rows in which a house has open cells. */
  rowsOf(house: House): number {
    return familyOf(house) === ROWS ? 1 << indexOf(house) : this.span(house, ROWS);
  }

  /** A mask of the places along a row or a column that are in a region, open or not. */
  regionAlong(lines: Family, line: number, region: number): number {
    return (lines === ROWS ? this.regionInRow : this.regionInColumn)[line * FAMILY_ROOM + region];
  }

  /** A mask of the columns that a house has in a row, open or not. */
  partOf(house: House, row: number): number {
    const index = indexOf(house);
    if (familyOf(house) === REGIONS) return this.regionInRow[row * FAMILY_ROOM + index];
    if (familyOf(house) === COLUMNS) return 1 << index;
    return index === row ? (1 << this.size) - 1 : 0;
  }

  /** The same as `partOf`, for several houses of one family. */
  partOfAll(family: Family, members: number, row: number): number {
    let columns = 0;
    for (let rest = members; rest !== 0; rest &= rest - 1) {
      columns |= this.partOf(houseOf(family, lowestBit(rest)), row);
    }
    return columns;
  }

  /** Every cell of some houses, open or not. It allocates, so it is for words and not for search. */
  cellsOf(family: Family, members: number): Cell[] {
    return this.cellsWhere((row) => this.partOfAll(family, members, row));
  }

  cellsWhere(columnsIn: (row: number) => number): Cell[] {
    const { size } = this;
    const cells = [];
    for (let row = 0; row < size; row++) {
      for (let rest = columnsIn(row); rest !== 0; rest &= rest - 1) {
        cells.push(row * size + lowestBit(rest));
      }
    }
    return cells;
  }

  /** A house that needs a queen and has no open cell, or `NONE`. */
  emptyHouse(): House {
    for (let family = REGIONS; family >= ROWS; family--) {
      for (let rest = this.waiting(family); rest !== 0; rest &= rest - 1) {
        const house = houseOf(family, lowestBit(rest));
        if (this.count(house) === 0) return house;
      }
    }
    return NONE;
  }

  /** Crosses out those of a row's `columns` that are open. */
  crossAll(row: number, columns: number): void {
    for (let rest = columns & this.openIn(row); rest !== 0; rest &= rest - 1) {
      this.cross(row, lowestBit(rest));
    }
  }

  /** Puts a queen on an open cell, which closes that cell and all its rivals. */
  place(row: number, column: number): void {
    const { state } = this;
    const region = this.regionOf[row * this.size + column];
    const regionHouse = houseOf(REGIONS, region);
    const near = (7 << column) >> 1;
    state[WAITING + ROWS] &= ~(1 << row);
    state[WAITING + COLUMNS] &= ~(1 << column);
    state[WAITING + REGIONS] &= ~(1 << region);
    const rows =
      this.span(houseOf(COLUMNS, column), ROWS) |
      this.span(regionHouse, ROWS) |
      (((7 << row) >> 1) & ((1 << this.size) - 1));
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const other = lowestBit(rest);
      const inLine = other === row ? -1 : Math.abs(other - row) === 1 ? near : 1 << column;
      this.crossAll(other, inLine | this.regionInRow[other * FAMILY_ROOM + region]);
    }
  }

  private cross(row: number, column: number): void {
    const { state } = this;
    const region = this.regionOf[row * this.size + column];
    const rowHouse = houseOf(ROWS, row);
    const columnHouse = houseOf(COLUMNS, column);
    const regionHouse = houseOf(REGIONS, region);
    const openColumns = state[spanAt(rowHouse, COLUMNS)] & ~(1 << column);
    const openRows = state[spanAt(columnHouse, ROWS)] & ~(1 << row);
    state[spanAt(rowHouse, COLUMNS)] = openColumns;
    state[spanAt(columnHouse, ROWS)] = openRows;
    state[COUNTS + rowHouse]--;
    state[COUNTS + columnHouse]--;
    state[COUNTS + regionHouse]--;
    if ((openColumns & this.regionInRow[row * FAMILY_ROOM + region]) === 0) {
      state[spanAt(rowHouse, REGIONS)] &= ~(1 << region);
      state[spanAt(regionHouse, ROWS)] &= ~(1 << row);
    }
    if ((openRows & this.regionInColumn[column * FAMILY_ROOM + region]) === 0) {
      state[spanAt(columnHouse, REGIONS)] &= ~(1 << region);
      state[spanAt(regionHouse, COLUMNS)] &= ~(1 << column);
    }
  }
}

/** The open cells of each house that needs a queen. */
export function waitingHouses(board: Candidates): Cell[][] {
  return [ROWS, COLUMNS, REGIONS].flatMap((family) =>
    bitsOf(board.waiting(family)).map((index) =>
      board.cellsWhere((row) => board.partOf(houseOf(family, index), row) & board.openIn(row)),
    ),
  );
}
