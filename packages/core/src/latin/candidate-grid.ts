import { lowestBit } from "../grid/bits.ts";
import type { Cell, Move, Shape } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import { ANY_VALUE, maskOf, type Observer, type ReasoningState } from "../reasoning/strategy.ts";
import type { Layout } from "./layout.ts";
import { eliminations, placement, valueList } from "./phrases.ts";

/** Every bit of `unread`. */
const EVERY_STRATEGY = -1;

/** A board with pencil marks. A kind with clues of its own extends it to carry them. */
export class CandidateGrid implements ReasoningState {
  readonly layout: Layout;
  readonly shape: Shape;
  readonly houseCount: number;
  /** Boxes are the easiest houses to take in at a glance, so the search starts after the lines. */
  readonly firstHouse: number;
  /** For each cell, the mask of the values that it may hold. A filled cell keeps its own bit. */
  readonly candidates: Int32Array;
  /** For each cell, its value, or 0. */
  readonly values: Int32Array;
  /** For each house, the mask of the values placed in it. */
  readonly placedIn: Int32Array;
  readonly unread: Int32Array;
  emptyCount = 0;
  /** Some cell has no candidate left. A technique that finds a contradiction may set it too. */
  broken = false;
  observer: Observer | null = null;
  /** The four arrays above, in one piece so that they are saved by one copy. */
  private readonly state: Int32Array;

  constructor(layout: Layout) {
    const cells = layout.size * layout.size;
    const houses = layout.houses.length;
    this.layout = layout;
    this.shape = layout.shape;
    this.houseCount = houses;
    this.firstHouse = (2 * layout.size) % houses;
    this.state = new Int32Array(2 * cells + 2 * houses);
    this.candidates = this.state.subarray(0, cells);
    this.values = this.state.subarray(cells, 2 * cells);
    this.placedIn = this.state.subarray(2 * cells, 2 * cells + houses);
    this.unread = this.state.subarray(2 * cells + houses);
  }

  /** Starts afresh from a position, in which `null` and 0 are both an empty cell. */
  load(position: ArrayLike<number | null>): this {
    const { candidates, values, placedIn } = this;
    const { housesOf, everyValue } = this.layout;
    placedIn.fill(0);
    this.unread.fill(EVERY_STRATEGY);
    this.emptyCount = 0;
    this.broken = false;
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = position[cell] ?? 0;
      if (values[cell] === 0) continue;
      candidates[cell] = maskOf(values[cell]);
      if (this.placedAround(cell) & candidates[cell]) this.broken = true;
      const houses = housesOf[cell];
      for (let index = 0; index < houses.length; index++) {
        placedIn[houses[index]] |= candidates[cell];
      }
    }
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell] !== 0) continue;
      this.emptyCount++;
      candidates[cell] = everyValue & ~this.placedAround(cell);
      if (candidates[cell] === 0) this.broken = true;
    }
    return this;
  }

  /** Fills an empty cell, and takes the value from its rivals. */
  place(cell: Cell, value: number): void {
    const { candidates, placedIn, unread } = this;
    const mask = maskOf(value);
    this.observer?.placed(cell, value);
    this.values[cell] = value;
    this.emptyCount--;
    this.remove(cell, ~mask);
    const houses = this.layout.housesOf[cell];
    for (let index = 0; index < houses.length; index++) {
      placedIn[houses[index]] |= mask;
      unread[houses[index]] = EVERY_STRATEGY;
    }
    const rivals = this.layout.rivals[cell];
    for (let index = 0; index < rivals.length; index++) {
      if (candidates[rivals[index]] & mask) this.remove(rivals[index], mask);
    }
  }

  /** Rules out the values of a mask, and says whether the cell still had any of them. */
  remove(cell: Cell, values: number): boolean {
    const lost = this.candidates[cell] & values;
    if (lost === 0) return false;
    for (let rest = this.observer ? lost : 0; rest !== 0; rest &= rest - 1) {
      this.observer?.ruledOut(cell, lowestBit(rest) + 1);
    }
    this.candidates[cell] ^= lost;
    if (this.candidates[cell] === 0) this.broken = true;
    const houses = this.layout.housesOf[cell];
    for (let index = 0; index < houses.length; index++) this.unread[houses[index]] = EVERY_STRATEGY;
    return true;
  }

  /** The slots of a house, as a mask over its list of cells, that may hold any of `values`. */
  slotsFor(house: number, values: number): number {
    const { cells } = this.layout.houses[house];
    let slots = 0;
    for (let slot = 0; slot < cells.length; slot++) {
      if (this.candidates[cells[slot]] & values) slots |= 1 << slot;
    }
    return slots;
  }

  ruleOut(cell: Cell, value: number): void {
    if (value >= 1 && value <= this.layout.size) this.remove(cell, maskOf(value));
  }

  isSolved(): boolean {
    return this.emptyCount === 0 && !this.findContradiction();
  }

  isBroken(): boolean {
    return this.broken;
  }

  findContradiction(): boolean {
    for (let house = 0; house < this.houseCount; house++) {
      if (this.contradictionIn(house)) return true;
    }
    return this.broken;
  }

  /** Whether a house has a cell without a value, or a value without a cell. */
  contradictionIn(house: number): boolean {
    const { cells } = this.layout.houses[house];
    let unplaced = this.layout.everyValue;
    for (let slot = 0; slot < cells.length; slot++) {
      const left = this.candidates[cells[slot]];
      if (left === 0) return this.reportEmptyCell(cells[slot]);
      unplaced &= ~left;
    }
    return unplaced !== 0 && this.reportMissingValue(house, unplaced & -unplaced);
  }

  describe(places: readonly Move[], rulesOut: readonly Move[]): string {
    const { layout } = this;
    return places.length > 0 ? placement(layout, places[0]) : eliminations(layout, rulesOut);
  }

  /** Text that two grids share only if reasoning cannot tell them apart. */
  key(): string {
    return String.fromCharCode(this.houseCount, ...this.candidates, ...this.placedIn);
  }

  checkpoint(): () => void {
    const { emptyCount, broken } = this;
    const saved = this.state.slice();
    return () => {
      this.state.set(saved);
      this.emptyCount = emptyCount;
      this.broken = broken;
    };
  }

  private reportEmptyCell(cell: Cell): true {
    this.observer?.because([cell], ANY_VALUE, () => {
      const focus = cellName(this.shape, cell);
      return { focus, reason: `no ${this.layout.noun} is left for ${focus}` };
    });
    return true;
  }

  private reportMissingValue(house: number, value: number): true {
    const { name, cells } = this.layout.houses[house];
    this.observer?.because(cells, value, () => ({
      focus: name,
      reason: `${name} has no place left for ${valueList(this.layout, value)}`,
    }));
    return true;
  }

  private placedAround(cell: Cell): number {
    const houses = this.layout.housesOf[cell];
    let placed = 0;
    for (let index = 0; index < houses.length; index++) placed |= this.placedIn[houses[index]];
    return placed;
  }
}
