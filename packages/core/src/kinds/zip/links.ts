import { lowestBit } from "../../grid/bits.ts";
import type { Cell, Position } from "../../grid/board.ts";
import {
  fitsIn,
  linksNeeded,
  numberCells,
  openSides,
  stridesOf,
  type ZipPuzzle,
} from "./puzzle.ts";

/** How many sides each mask has. */
export const SIDE_COUNT = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/** Why the links so far are part of no solution. */
export type Fault =
  | { readonly rule: "branch" | "dead-end" | "loop" | "pocket"; readonly cells: readonly Cell[] }
  /** `order` has the two numbers that meet, `route` the two that cannot, `crossing` two pairs. */
  | { readonly rule: "order" | "route" | "crossing"; readonly numbers: readonly number[] };

/**
 * What is known of each side between cells: linked, closed, or still open to either. Links make
 * pieces of path, and a cell without any is a piece by itself.
 */
export class Links {
  readonly size: number;
  readonly strides: readonly number[];
  readonly numbers: readonly Cell[];
  readonly needed: readonly number[];
  /** For each cell, the sides that are not closed, and those of them that are linked. */
  readonly open: number[];
  readonly linked: number[];
  /** For a cell at an end of a piece: the other end, and the first number along it, or 0. */
  readonly farEnd: number[];
  readonly nearest: number[];
  /** For each number, 1 once it is in one piece with the next. */
  readonly isJoined: number[];
  /** Once there is one, no deduction can be relied on. */
  fault: Fault | null = null;
  /** The cells that have changed since `settle`. */
  private readonly pending: Cell[] = [];

  constructor(puzzle: ZipPuzzle) {
    this.size = puzzle.size;
    this.strides = stridesOf(puzzle);
    this.numbers = numberCells(puzzle);
    this.needed = linksNeeded(puzzle);
    this.open = openSides(puzzle);
    this.linked = this.open.map(() => 0);
    this.farEnd = this.open.map((_, cell) => cell);
    this.nearest = this.linked.slice();
    this.isJoined = [0, ...this.numbers.map(() => 0)];
    for (const [index, cell] of this.numbers.entries()) this.nearest[cell] = index + 1;
    for (const cell of this.farEnd) this.checkRoom(cell);
  }

  /** How many links a cell still lacks. */
  lacking(cell: Cell): number {
    return this.needed[cell] - SIDE_COUNT[this.linked[cell]];
  }

  undecided(cell: Cell): number {
    return this.open[cell] & ~this.linked[cell];
  }

  /** Whether a cell needs every side that it has left. */
  isForced(cell: Cell): boolean {
    return SIDE_COUNT[this.open[cell]] === this.needed[cell];
  }

  /** Whether a link between two ends would put numbers next to each other that do not follow. */
  isOutOfOrder(a: Cell, b: Cell): boolean {
    const own = this.nearest[a];
    const other = this.nearest[b];
    return own !== 0 && other !== 0 && own - other !== 1 && other - own !== 1;
  }

  /** The sides across which a link would close a loop, or be out of order. */
  wrongSides(cell: Cell): number {
    let wrong = 0;
    for (let rest = this.undecided(cell); rest !== 0; rest &= rest - 1) {
      const other = cell + this.strides[lowestBit(rest)];
      if (this.farEnd[cell] === other || this.isOutOfOrder(cell, other)) wrong |= rest & -rest;
    }
    return wrong;
  }

  /** A cell that gets its last link closes its other sides. */
  join(a: Cell, direction: number): void {
    const { linked, farEnd, nearest } = this;
    const b = a + this.strides[direction];
    if (linked[a] & (1 << direction)) return;
    if (!(this.open[a] & (1 << direction))) {
      this.report({ rule: "branch", cells: [this.lacking(a) === 0 ? a : b] });
      return;
    }
    const endA = farEnd[a];
    const endB = farEnd[b];
    const nearA = nearest[a];
    const nearB = nearest[b];
    if (endA === b) this.report({ rule: "loop", cells: [a] });
    else if (this.isOutOfOrder(a, b)) this.report({ rule: "order", numbers: [nearA, nearB] });
    else this.isJoined[Math.min(nearA, nearB)] = 1;
    linked[a] |= 1 << direction;
    linked[b] |= 1 << (direction ^ 2);
    farEnd[endA] = endB;
    farEnd[endB] = endA;
    nearest[endA] ||= nearB;
    nearest[endB] ||= nearA;
    this.pending.push(endA, endB);
    if (this.lacking(a) === 0) this.closeAll(a, this.undecided(a));
    if (this.lacking(b) === 0) this.closeAll(b, this.undecided(b));
  }

  joinAll(cell: Cell, sides: number): void {
    for (let rest = sides; rest !== 0; rest &= rest - 1) this.join(cell, lowestBit(rest));
  }

  /** The sides must be undecided. */
  closeAll(cell: Cell, sides: number): void {
    this.open[cell] &= ~sides;
    this.checkRoom(cell);
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const other = cell + this.strides[direction];
      this.open[other] &= ~(1 << (direction ^ 2));
      this.checkRoom(other);
    }
  }

  /** Gives a cell exactly these links. */
  fill(cell: Cell, sides: number): void {
    if (fitsIn(sides, this.needed[cell], this.open[cell])) this.joinAll(cell, sides);
    else this.report({ rule: "branch", cells: [cell] });
  }

  load(position: Position = []): this {
    position.forEach((sides, cell) => {
      if (sides !== null) this.fill(cell, sides);
    });
    return this;
  }

  /**
   * Makes every link that is forced, and closes loops and wrong orders. It starts from the cells
   * that have changed, or from all. It returns false at a fault.
   */
  settle(everywhere = false): boolean {
    const { pending } = this;
    if (everywhere) for (let cell = 0; cell < this.open.length; cell++) pending.push(cell);
    while (pending.length > 0 && !this.fault) {
      const cell = pending.pop() as Cell;
      const sides = this.undecided(cell);
      if (sides === 0) continue;
      const wrong = this.wrongSides(cell);
      if (wrong !== 0) this.closeAll(cell, wrong);
      else if (this.isForced(cell)) this.joinAll(cell, sides);
    }
    return !this.fault;
  }

  /** Returns a function that puts everything back as it is now, with nothing pending. */
  checkpoint(): () => void {
    const { fault, open, linked, farEnd, nearest, isJoined } = this;
    const packed = open.map(
      (sides, cell) => sides | (linked[cell] << 4) | (farEnd[cell] << 8) | (nearest[cell] << 16),
    );
    const joined = isJoined.slice();
    return () => {
      for (let cell = 0; cell < packed.length; cell++) {
        open[cell] = packed[cell] & 15;
        linked[cell] = (packed[cell] >> 4) & 15;
        farEnd[cell] = (packed[cell] >> 8) & 255;
        nearest[cell] = packed[cell] >> 16;
      }
      for (let number = 0; number < joined.length; number++) isJoined[number] = joined[number];
      this.fault = fault;
      this.pending.length = 0;
    };
  }

  /** A broken rule says more than the dead ends that come with it. */
  private report(fault: Fault): void {
    if (!this.fault || (this.fault.rule === "dead-end" && fault.rule !== "dead-end"))
      this.fault = fault;
  }

  private checkRoom(cell: Cell): void {
    if (SIDE_COUNT[this.open[cell]] < this.needed[cell])
      this.report({ rule: "dead-end", cells: [cell] });
    this.pending.push(cell);
  }
}
