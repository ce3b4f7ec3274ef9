import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Filled } from "../../../grid/board.ts";
import { CODE_OF_A } from "../../../regions/board.ts";
import type { Tally } from "../../../solving/budget.ts";
import {
  COLUMNS,
  FAMILY_ROOM,
  familyOf,
  HOUSE_ROOM,
  type House,
  houseOf,
  indexOf,
  NONE,
  REGIONS,
  ROWS,
} from "../houses.ts";
import { filledFrom, type QueensPuzzle } from "../puzzle.ts";

/** Here a cell is `row * 32 + column`. */
const CELL_ROOM = FAMILY_ROOM * FAMILY_ROOM;
/** The cells that a mask can hold. A larger region is never branched on, and need not be. */
const WORD = 32;
/** Published boards seldom meet more dead ends, and those that do deserve the thorough search. */
const CUTOFF = 150;
/** Outweighs any count of failures, so that a forced move comes first. */
const FORCED = 1 << 24;
const STEPS_FOR_NODE = 1;

/**
 * The light search that settles ordinary boards. Each depth holds one mask for each row, of its
 * open columns, and one for each region, of its open cells; a move costs one pass over both.
 */
export class ForwardChecking {
  private tally!: Tally;
  /** The column of the queen in each row. */
  private readonly columns = new Uint8Array(FAMILY_ROOM);
  private size = 0;
  private readonly regionOf = new Uint8Array(CELL_ROOM);
  /** Each cell's bit in its region's mask, and each region's cells in the order of their bits. */
  private readonly bitOf = new Int32Array(CELL_ROOM);
  private readonly cellOf = new Int16Array(CELL_ROOM);
  private readonly areas = new Int32Array(FAMILY_ROOM);
  /** By line and region: the region's bits in that row, its bits in that column, its columns. */
  private readonly bitsInRow = new Int32Array(CELL_ROOM);
  private readonly bitsInColumn = new Int32Array(CELL_ROOM);
  private readonly columnsInRow = new Int32Array(CELL_ROOM);
  /** By depth and house. */
  private readonly openColumns = new Int32Array(CELL_ROOM);
  private readonly openBits = new Int32Array(CELL_ROOM);
  private readonly failures = new Int32Array(HOUSE_ROOM);

  read(): Filled {
    return filledFrom(this.columns, this.size);
  }

  /** Whether the search was complete. `open` has the columns allowed in each row. */
  run(puzzle: QueensPuzzle, open: Int32Array, tally: Tally): boolean {
    this.tally = tally;
    const lines = (1 << puzzle.size) - 1;
    const regions = this.load(puzzle, open);
    this.tally.startRun(CUTOFF);
    return this.descend(0, lines, lines, regions);
  }

  /** Gives a mask of the regions that are small enough to follow. */
  private load({ size, regions }: QueensPuzzle, open: Int32Array): number {
    const { areas, bitsInRow, bitsInColumn, columnsInRow, openBits } = this;
    let followed = 0;
    this.size = size;
    areas.fill(0);
    this.failures.fill(1);
    openBits.fill(0, 0, FAMILY_ROOM);
    for (const table of [bitsInRow, bitsInColumn, columnsInRow]) table.fill(0, 0, size << 5);
    for (let row = 0; row < size; row++) {
      const letters = regions[row];
      this.openColumns[row] = open[row];
      for (let column = 0; column < size; column++) {
        const region = letters.charCodeAt(column) - CODE_OF_A;
        const cell = (row << 5) | column;
        const place = areas[region]++;
        this.regionOf[cell] = region;
        this.bitOf[cell] = 1 << place;
        columnsInRow[(row << 5) | region] |= 1 << column;
        if (place === 0 || place === WORD) followed ^= 1 << region;
        if (place >= WORD) continue;
        this.cellOf[(region << 5) | place] = cell;
        bitsInRow[(row << 5) | region] |= 1 << place;
        bitsInColumn[(column << 5) | region] |= 1 << place;
        openBits[region] |= ((open[row] >> column) & 1) << place;
      }
    }
    return followed;
  }

  /** The masks are of the houses still waiting; `level` is the depth times 32. */
  private descend(level: number, rows: number, columns: number, regions: number): boolean {
    if (rows === 0) return this.tally.addSolution(this);
    if (!this.tally.spend(STEPS_FOR_NODE + (this.size >> 2))) return false;
    const house = this.tightestHouse(level, rows, columns, regions);
    if (house === NONE) return true;
    for (let rest = this.choicesIn(house, level, rows); rest !== 0; rest &= rest - 1) {
      const cell = this.cellAt(house, lowestBit(rest));
      const rowsLeft = rows & ~(1 << (cell >> 5));
      const regionsLeft = regions & ~(1 << this.regionOf[cell]);
      this.place(cell, level, rowsLeft, regionsLeft);
      if (!this.descend(level + FAMILY_ROOM, rowsLeft, columns & ~(1 << (cell & 31)), regionsLeft))
        return false;
    }
    return true;
  }

  /** The house with the fewest choices for each time it has failed; `NONE` at a dead end. */
  private tightestHouse(level: number, rows: number, columns: number, regions: number): House {
    const { openColumns, openBits, failures } = this;
    let best = NONE;
    let fewest = 1;
    let bestFailures = 0;
    for (let rest = regions; rest !== 0; rest &= rest - 1) {
      const house = houseOf(REGIONS, lowestBit(rest));
      const count = countBits(openBits[level + lowestBit(rest)]);
      if (count === 0) return this.fail(house);
      const weight = count === 1 ? FORCED : failures[house];
      if (count * bestFailures >= fewest * weight) continue;
      best = house;
      fewest = count;
      bestFailures = weight;
    }
    let once = 0;
    let twice = 0;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const house = houseOf(ROWS, lowestBit(rest));
      const open = openColumns[level + lowestBit(rest)];
      if (open === 0) return this.fail(house);
      twice |= once & open;
      once |= open;
      const count = countBits(open);
      const weight = count === 1 ? FORCED : failures[house];
      if (count * bestFailures >= fewest * weight) continue;
      best = house;
      fewest = count;
      bestFailures = weight;
    }
    if (once !== columns) return this.fail(houseOf(COLUMNS, lowestBit(columns ^ once)));
    return fewest > 1 && once !== twice ? houseOf(COLUMNS, lowestBit(once ^ twice)) : best;
  }

  private fail(house: House): House {
    this.failures[house] = Math.min(this.failures[house] + 1, FORCED);
    this.tally.addDeadEnd();
    return NONE;
  }

  private choicesIn(house: House, level: number, rows: number): number {
    const index = indexOf(house);
    if (familyOf(house) === REGIONS) return this.openBits[level + index];
    if (familyOf(house) === ROWS) return this.openColumns[level + index];
    let choices = 0;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      if ((this.openColumns[level + lowestBit(rest)] >> index) & 1) choices |= rest & -rest;
    }
    return choices;
  }

  private cellAt(house: House, choice: number): number {
    const index = indexOf(house);
    if (familyOf(house) === REGIONS) return this.cellOf[(index << 5) | choice];
    return familyOf(house) === ROWS ? (index << 5) | choice : (choice << 5) | index;
  }

  /** Writes the next depth, for the rows and regions that will still be waiting. */
  private place(cell: number, level: number, rows: number, regions: number): void {
    const { openColumns, openBits, columnsInRow, bitsInRow, bitsInColumn } = this;
    const row = cell >> 5;
    const column = cell & 31;
    const own = this.regionOf[cell];
    const next = level + FAMILY_ROOM;
    this.columns[row] = column;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const other = lowestBit(rest);
      openColumns[next + other] =
        openColumns[level + other] & ~((1 << column) | columnsInRow[(other << 5) | own]);
    }
    for (let rest = regions; rest !== 0; rest &= rest - 1) {
      const region = lowestBit(rest);
      openBits[next + region] =
        openBits[level + region] &
        ~(bitsInRow[(row << 5) | region] | bitsInColumn[(column << 5) | region]);
    }
    for (let beside = rows & ((5 << row) >> 1); beside !== 0; beside &= beside - 1) {
      const other = lowestBit(beside);
      const corners = openColumns[next + other] & ((5 << column) >> 1);
      openColumns[next + other] ^= corners;
      for (let rest = corners; rest !== 0; rest &= rest - 1) {
        const corner = (other << 5) | lowestBit(rest);
        openBits[next + this.regionOf[corner]] &= ~this.bitOf[corner];
      }
    }
  }
}
