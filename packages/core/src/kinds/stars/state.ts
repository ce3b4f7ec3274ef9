import type { Cell, Move, Position, Shape } from "../../grid/board.ts";
import { cellList } from "../../grid/wording.ts";
import { ANY_VALUE, type Observer, type ReasoningState } from "../../reasoning/strategy.ts";
import {
  CROSS,
  type House,
  housesOf,
  nameOfHouses,
  SORTS,
  STAR,
  type StarsPuzzle,
  touchingCells,
} from "./puzzle.ts";
import { inWords } from "./rules.ts";
import { capacity } from "./ways.ts";

const OPEN = 2;

/** Star Battle as the technique loop sees it. */
export class StarsState implements ReasoningState {
  readonly size: number;
  readonly stars: number;
  readonly shape: Shape;
  readonly houses: readonly House[];
  readonly houseCount: number;
  readonly touching: readonly (readonly Cell[])[];
  /** At `SORTS * cell`: the numbers of the cell's row, column and region. */
  readonly housesAt: Uint8Array;
  /** For each house: the stars that it still needs, and its open cells. */
  readonly need: Int8Array;
  readonly room: Int16Array;
  readonly unread: Int32Array;
  observer: Observer | null = null;
  private readonly marks: Uint8Array;
  /** Whether the position that was loaded breaks a rule. */
  private hasClash = false;

  constructor(puzzle: StarsPuzzle, position: Position = []) {
    const { size } = puzzle;
    this.size = size;
    this.stars = puzzle.stars;
    this.shape = { rows: size, columns: size };
    this.houses = housesOf(puzzle);
    this.houseCount = this.houses.length;
    this.touching = touchingCells(size);
    this.housesAt = new Uint8Array(SORTS * size * size);
    this.need = new Int8Array(this.houseCount).fill(puzzle.stars);
    this.room = new Int16Array(this.houseCount);
    this.unread = new Int32Array(this.houseCount).fill(-1);
    this.marks = new Uint8Array(size * size).fill(OPEN);
    for (const [index, { cells }] of this.houses.entries()) {
      this.room[index] = cells.length;
      for (const cell of cells) this.housesAt[SORTS * cell + Math.floor(index / size)] = index;
    }
    for (const [cell, value] of position.entries()) {
      if (value === CROSS) this.ruleOut(cell, STAR);
      else if (value === STAR && this.isOpen(cell)) this.place(cell);
      else if (value === STAR) this.hasClash = true;
    }
  }

  isOpen(cell: Cell): boolean {
    return this.marks[cell] === OPEN;
  }

  openIn(house: number): Cell[] {
    const open = [];
    for (const cell of this.houses[house].cells) if (this.marks[cell] === OPEN) open.push(cell);
    return open;
  }

  openCells(): Cell[] {
    const open = [];
    for (let cell = 0; cell < this.marks.length; cell++) if (this.isOpen(cell)) open.push(cell);
    return open;
  }

  /** Some houses of one sort, in order. */
  nameOf(...houses: number[]): string {
    const labels = houses.map((house) => this.houses[house].label);
    return nameOfHouses(this.houses[houses[0]].sort, labels);
  }

  /** "its two stars", or "its last star". */
  wantOf(house: number): string {
    const need = this.need[house];
    if (need === 1) return "its last star";
    return `its ${need < this.stars ? "last " : ""}${inWords(need)} stars`;
  }

  /** A star crosses out what touches it, and the rest of each house that it completes. */
  place(cell: Cell): void {
    this.close(cell, STAR);
    this.observer?.placed(cell, STAR);
    for (const other of this.touching[cell]) this.ruleOut(other, STAR);
    for (let sort = 0; sort < SORTS; sort++) {
      const house = this.housesAt[SORTS * cell + sort];
      if (--this.need[house] > 0) continue;
      for (const other of this.houses[house].cells) this.ruleOut(other, STAR);
    }
    // How many stars a line needs matters to every house that crosses it.
    this.unread.fill(-1);
  }

  ruleOut(cell: Cell, value: number): void {
    if (value !== STAR || !this.isOpen(cell)) return;
    this.close(cell, CROSS);
    this.observer?.ruledOut(cell, STAR);
  }

  /** The cells of some houses, and the stars that limit the houses which cross their open cells. */
  premise(houses: readonly number[]): Cell[] {
    const own = houses.flatMap((house) => this.houses[house].cells);
    const crossing = own
      .filter((cell) => this.isOpen(cell))
      .flatMap((cell) => [...this.housesAt.subarray(SORTS * cell, SORTS * cell + SORTS)]);
    const stars = [...new Set(crossing)].flatMap((house) =>
      this.houses[house].cells.filter((cell) => this.marks[cell] === STAR),
    );
    return [...own, ...stars];
  }

  isSolved(): boolean {
    return !this.hasClash && this.need.every((need) => need === 0);
  }

  isBroken(): boolean {
    for (let house = 0; house < this.houseCount; house++)
      if (this.need[house] > this.room[house]) return true;
    return this.hasClash;
  }

  findContradiction(): boolean {
    // A quarter of any cells can hold stars that do not touch, so only small houses are searched.
    const house = this.need.findIndex(
      (need, each) =>
        need > 0 &&
        this.room[each] <= 4 * (need - 1) &&
        capacity(this, this.openIn(each), need) < need,
    );
    if (house < 0) return this.hasClash;
    const focus = this.nameOf(house);
    const reason = `${focus} has no room for ${this.wantOf(house)}`;
    this.observer?.because(this.premise([house]), ANY_VALUE, () => ({
      focus,
      reason,
      cells: this.houses[house].cells,
    }));
    return true;
  }

  checkpoint(): () => void {
    const arrays = [this.marks, this.need, this.room, this.unread];
    const copies = arrays.map((array) => array.slice());
    return () => {
      for (const [index, array] of arrays.entries()) array.set(copies[index]);
    };
  }

  describe(places: readonly Move[], rulesOut: readonly Move[]): string {
    const cells = cellList(
      this.shape,
      [...places, ...rulesOut].map(({ cell }) => cell),
    );
    if (places.length === 0) return `${cells} cannot hold a star`;
    return places.length === 1 ? `${cells} holds a star` : `${cells} hold stars`;
  }

  private close(cell: Cell, mark: number): void {
    this.marks[cell] = mark;
    for (let at = SORTS * cell; at < SORTS * cell + SORTS; at++) {
      this.room[this.housesAt[at]]--;
      this.unread[this.housesAt[at]] = -1;
    }
  }
}
