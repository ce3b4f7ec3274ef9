import { bitsOf, countBits, lowestBit } from "../../grid/bits.ts";
import type { Cell, Position } from "../../grid/board.ts";
import { CODE_OF_A } from "../../regions/board.ts";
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

// All that changes in play is one run of numbers, so that saving it is a single copy.
const SPANS = 0;
const COUNTS = SPANS + FAMILIES * HOUSE_ROOM;
const WAITING = COUNTS + HOUSE_ROOM;
const STATE_LENGTH = WAITING + FAMILIES;

const spanAt = (house: House, family: Family) => SPANS + family * HOUSE_ROOM + house;

const OPEN = spanAt(houseOf(ROWS, 0), COLUMNS);
const ROWS_OF_REGIONS = spanAt(houseOf(REGIONS, 0), ROWS);
const COLUMNS_OF_REGIONS = spanAt(houseOf(REGIONS, 0), COLUMNS);

/**
 * The cells that may still hold a queen, as each house sees them. It allocates nothing in use.
 *
 * Most of a solve needs only the open cells of each row, and the spans and counts of the regions.
 * So `loadShapes` and `takeEasySteps` leave the rest out of date, until `tally` is called.
 */
export class Candidates {
  size = 0;
  /** For each house, its count when it last had no blockers. It has none until that changes. */
  readonly unblockedAt = new Uint16Array(HOUSE_ROOM);
  private isTallied = false;
  private readonly regionOf = new Uint8Array(FAMILY_ROOM * FAMILY_ROOM);
  /** For each region and line, a mask of the region's cells along that line. */
  private readonly regionInRow = new Int32Array(FAMILY_ROOM * FAMILY_ROOM);
  private readonly regionInColumn = new Int32Array(FAMILY_ROOM * FAMILY_ROOM);
  /** The present state, then the saved ones. */
  private readonly state: Int32Array;

  constructor(saveSlots: number) {
    this.state = new Int32Array(STATE_LENGTH * (saveSlots + 1));
  }

  load({ size, regions }: QueensPuzzle): this {
    const { state, regionInRow } = this;
    let used = 0;
    regionInRow.fill(0, 0, size * FAMILY_ROOM);
    state.fill(0, 0, STATE_LENGTH);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const region = regions[row].charCodeAt(column) - CODE_OF_A;
        regionInRow[row * FAMILY_ROOM + region] |= 1 << column;
        state[ROWS_OF_REGIONS + region] |= 1 << row;
        used |= 1 << region;
      }
    }
    this.openAll(size, used);
    return this.tally();
  }

  /** Starts afresh on regions that are each a mask of columns for each row. */
  loadShapes(shapes: readonly Int32Array[]): void {
    const { state, regionInRow } = this;
    const size = shapes.length;
    for (let region = 0; region < size; region++) {
      const shape = shapes[region];
      let rows = 0;
      for (let row = 0; row < size; row++) {
        regionInRow[row * FAMILY_ROOM + region] = shape[row];
        rows |= (-shape[row] >>> 31) << row;
      }
      state[ROWS_OF_REGIONS + region] = rows;
    }
    this.openAll(size, (1 << size) - 1);
  }

  private openAll(size: number, regions: number): void {
    const { state } = this;
    const everyLine = (1 << size) - 1;
    this.size = size;
    this.isTallied = false;
    this.unblockedAt.fill(0);
    for (let row = 0; row < size; row++) state[OPEN + row] = everyLine;
    state[WAITING + ROWS] = everyLine;
    state[WAITING + COLUMNS] = everyLine;
    state[WAITING + REGIONS] = regions;
  }

  /** Brings every span and count up to date. From then on each move keeps them so. */
  tally(): this {
    if (this.isTallied) return this;
    const { state, size } = this;
    this.isTallied = true;
    for (let line = 0; line < size; line++) {
      state[spanAt(houseOf(ROWS, line), REGIONS)] = 0;
      state[spanAt(houseOf(COLUMNS, line), REGIONS)] = 0;
      state[spanAt(houseOf(COLUMNS, line), ROWS)] = 0;
      state[COUNTS + houseOf(COLUMNS, line)] = 0;
      state[COUNTS + houseOf(ROWS, line)] = countBits(state[OPEN + line]);
    }
    for (let rest = this.waiting(REGIONS); rest !== 0; rest &= rest - 1) {
      this.tallyRegion(lowestBit(rest));
    }
    return this;
  }

  private tallyRegion(region: number): void {
    const { state, size, regionInRow, regionInColumn } = this;
    let ownRows = 0;
    let ownColumns = 0;
    let count = 0;
    for (let column = 0; column < size; column++) regionInColumn[column * FAMILY_ROOM + region] = 0;
    for (let rows = state[ROWS_OF_REGIONS + region]; rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      const cells = state[OPEN + row] & regionInRow[row * FAMILY_ROOM + region];
      if (cells === 0) continue;
      ownRows |= 1 << row;
      ownColumns |= cells;
      state[spanAt(houseOf(ROWS, row), REGIONS)] |= 1 << region;
      for (let rest = cells; rest !== 0; rest &= rest - 1, count++) {
        const column = lowestBit(rest);
        this.regionOf[row * FAMILY_ROOM + column] = region;
        regionInColumn[column * FAMILY_ROOM + region] |= 1 << row;
        state[spanAt(houseOf(COLUMNS, column), REGIONS)] |= 1 << region;
        state[spanAt(houseOf(COLUMNS, column), ROWS)] |= 1 << row;
        state[COUNTS + houseOf(COLUMNS, column)]++;
      }
    }
    state[ROWS_OF_REGIONS + region] = ownRows;
    state[COLUMNS_OF_REGIONS + region] = ownColumns;
    state[COUNTS + houseOf(REGIONS, region)] = count;
  }

  /**
   * Takes every last cell and confinement, many in each pass over the regions. False at a
   * contradiction. A line with one open cell lies in one region, so it needs no look of its own.
   */
  takeEasySteps(): boolean {
    const { state, regionInRow } = this;
    this.isTallied = false;
    for (let closed = 1; closed !== 0; ) {
      closed = 0;
      // The lines that hold open cells of one region or more, and of two or more.
      let rowsOnce = 0;
      let rowsTwice = 0;
      let columnsOnce = 0;
      let columnsTwice = 0;
      for (let rest = state[WAITING + REGIONS]; rest !== 0; rest &= rest - 1) {
        const region = lowestBit(rest);
        let rows = 0;
        let columns = 0;
        for (let were = state[ROWS_OF_REGIONS + region]; were !== 0; were &= were - 1) {
          const row = lowestBit(were);
          const cells = state[OPEN + row] & regionInRow[row * FAMILY_ROOM + region];
          rows |= (-cells >>> 31) << row;
          columns |= cells;
        }
        if (rows === 0) return false;
        state[ROWS_OF_REGIONS + region] = rows;
        state[COLUMNS_OF_REGIONS + region] = columns;
        rowsTwice |= rowsOnce & rows;
        rowsOnce |= rows;
        columnsTwice |= columnsOnce & columns;
        columnsOnce |= columns;
        if ((rows & (rows - 1)) === 0 || (columns & (columns - 1)) === 0) {
          closed |= this.claimLines(region, rows, columns);
        }
      }
      if (closed !== 0) continue;
      if (rowsOnce !== state[WAITING + ROWS] || columnsOnce !== state[WAITING + COLUMNS])
        return false;
      closed = this.confineRegions(rowsOnce & ~rowsTwice, columnsOnce & ~columnsTwice);
    }
    return true;
  }

  /** Gives a region the row or column that it lies in, or its queen. 0 if that closes no cell. */
  private claimLines(region: number, rows: number, columns: number): number {
    const { state } = this;
    const isInRow = (rows & (rows - 1)) === 0;
    let closed = 0;
    if (isInRow) {
      closed = state[OPEN + lowestBit(rows)] & ~columns;
      state[OPEN + lowestBit(rows)] = columns;
    }
    if ((columns & (columns - 1)) !== 0) return closed;
    for (let rest = state[WAITING + ROWS] & ~rows; rest !== 0; rest &= rest - 1) {
      closed |= state[OPEN + lowestBit(rest)] & columns;
      state[OPEN + lowestBit(rest)] &= ~columns;
    }
    if (!isInRow) return closed;
    state[WAITING + ROWS] &= ~rows;
    state[WAITING + COLUMNS] &= ~columns;
    state[WAITING + REGIONS] &= ~(1 << region);
    const near = rows | (rows << 1) | (rows >> 1);
    for (let rest = near; rest !== 0; rest &= rest - 1) {
      state[OPEN + lowestBit(rest)] &= ~(columns | (columns << 1) | (columns >> 1));
    }
    return 1;
  }

  /** Keeps each region to a line that no other region shares. 0 if that closes no cell. */
  private confineRegions(unsharedRows: number, unsharedColumns: number): number {
    const { state, regionInRow } = this;
    let closed = 0;
    for (let rest = state[WAITING + REGIONS]; rest !== 0; rest &= rest - 1) {
      const region = lowestBit(rest);
      const rows = state[ROWS_OF_REGIONS + region];
      const ownRows = rows & unsharedRows;
      const ownColumns = state[COLUMNS_OF_REGIONS + region] & unsharedColumns;
      const keptRows = ownRows & -ownRows || rows;
      const keptColumns = ownColumns & -ownColumns || -1;
      let count = 0;
      for (let left = rows; left !== 0; left &= left - 1) {
        const row = lowestBit(left);
        const cells = state[OPEN + row] & regionInRow[row * FAMILY_ROOM + region];
        const lost = cells & ~(keptColumns & -((keptRows >> row) & 1));
        state[OPEN + row] ^= lost;
        closed |= lost;
        count += countBits(cells);
      }
      state[COUNTS + houseOf(REGIONS, region)] = count;
    }
    return closed;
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
    const saved = this.tally().state.slice(0, STATE_LENGTH);
    return () => {
      this.state.set(saved);
      this.unblockedAt.fill(0);
    };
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
    return this.state[OPEN + row];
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
    if (!this.isTallied) this.state[OPEN + row] &= ~columns;
    for (let rest = columns & this.openIn(row); rest !== 0; rest &= rest - 1) {
      this.cross(row, lowestBit(rest));
    }
  }

  /** Puts a queen on an open cell, which closes that cell and all its rivals. */
  place(row: number, column: number): void {
    const { state } = this;
    const region = this.regionOf[row * FAMILY_ROOM + column];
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
    const region = this.regionOf[row * FAMILY_ROOM + column];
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
