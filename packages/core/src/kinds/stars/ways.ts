// The ways to fit a few stars into a few open cells. A set of those cells is a mask of their indexes.
import { countBits, lowestBit } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import { SORTS } from "./puzzle.ts";

/** What is read of the reasoner's state. `need` is changed during a search, and put back. */
interface Board {
  readonly size: number;
  readonly touching: readonly (readonly Cell[])[];
  readonly housesAt: Uint8Array;
  readonly need: Int8Array;
  isOpen(cell: Cell): boolean;
}

const MOST_CELLS = 30;
const NO_WAY = -1;

/** For each house, its cells among those of the latest `Ways`. Only one is in use at a time. */
const inHouse = new Int32Array(SORTS * LIMITS.boardSize.stars.max);

class Ways {
  readonly all: number;
  private readonly state: Board;
  private readonly cells: readonly Cell[];

  constructor(state: Board, cells: readonly Cell[]) {
    this.state = state;
    this.cells = cells;
    this.all = (1 << cells.length) - 1;
    for (let house = 0; house < state.need.length; house++) inHouse[house] = 0;
    for (let index = 0; index < cells.length; index++) {
      for (let sort = 0; sort < SORTS; sort++)
        inHouse[state.housesAt[SORTS * cells[index] + sort]] |= 1 << index;
    }
  }

  /** One way to put `count` stars in the `free` cells. */
  find(free: number, count: number): number {
    if (count === 0) return 0;
    for (let rest = free; countBits(rest) >= count; rest &= rest - 1) {
      const way = this.findBeside(this.cells[lowestBit(rest)], rest, count - 1);
      if (way !== NO_WAY) return way | (rest & -rest);
    }
    return NO_WAY;
  }

  /** The same, supposing one more star in `cell`, which may be any open cell of the board. */
  findBeside(cell: Cell, free: number, count: number): number {
    if (count === 0) return 0;
    const { housesAt, need } = this.state;
    const at = SORTS * cell;
    let left = free & ~(this.nearLine(housesAt[at], 0) & this.nearLine(housesAt[at + 1], 1));
    for (let sort = 0; sort < SORTS; sort++)
      if (--need[housesAt[at + sort]] === 0) left &= ~inHouse[housesAt[at + sort]];
    const way = this.find(left, count);
    for (let sort = 0; sort < SORTS; sort++) need[housesAt[at + sort]]++;
    return way;
  }

  private nearLine(line: number, sort: number): number {
    const index = line - sort * this.state.size;
    const before = index > 0 ? inHouse[line - 1] : 0;
    return before | inHouse[line] | (index < this.state.size - 1 ? inHouse[line + 1] : 0);
  }
}

/** The most stars, up to `most`, that fit in some open cells. Very many cells are taken to fit all. */
export function capacity(state: Board, cells: readonly Cell[], most: number): number {
  let count = Math.min(most, cells.length);
  if (count <= 1 || cells.length > MOST_CELLS) return count;
  const ways = new Ways(state, cells);
  while (ways.find(ways.all, count) === NO_WAY) count--;
  return count;
}

/** What all the ways to put exactly `count` stars in `cells` agree on: a star, or else crosses. */
export function agreement(
  state: Board,
  cells: readonly Cell[],
  count: number,
): { star?: Cell; crosses: Cell[] } {
  const ways = new Ways(state, cells);
  const first = ways.find(ways.all, count);
  const crosses: Cell[] = [];
  if (first === NO_WAY) return { crosses };
  let used = first;
  for (let common = first; common !== 0; ) {
    const without = ways.find(ways.all ^ (common & -common), count);
    if (without === NO_WAY) return { star: cells[lowestBit(common)], crosses };
    common &= without;
    used |= without;
  }
  for (let index = 0; index < cells.length; index++) {
    const way = used & (1 << index) ? 0 : ways.findBeside(cells[index], ways.all, count - 1);
    if (way === NO_WAY) crosses.push(cells[index]);
    else used |= way;
  }
  for (let rest = first; rest !== 0; rest &= rest - 1) {
    for (const cell of state.touching[cells[lowestBit(rest)]]) {
      if (!state.isOpen(cell) || cells.includes(cell) || crosses.includes(cell)) continue;
      if (ways.findBeside(cell, ways.all, count) === NO_WAY) crosses.push(cell);
    }
  }
  return { crosses: crosses.sort((a, b) => a - b) };
}
