import type { Difficulty } from "@gridwright/core";
import type { Cell, Filled } from "@gridwright/core/internal";
import { gradeDigits, layoutOf, loop, searchDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";
import { orbitsOf, type SymmetryGroup } from "../symmetry.ts";

export type SudokuOrder = Order<"symmetric" | "diagonal">;

/** A board that takes a longer search is far beyond the reasoner too. */
const STEPS_FOR_A_PROOF = 100_000;

/** Cells that are given or empty together. */
export type Group = readonly Cell[];

/** A full grid, and the givens that are left of it. */
export class Givens {
  readonly order: SudokuOrder;
  /** 0 for an empty cell. */
  readonly digits: number[];
  readonly rivals: readonly (readonly Cell[])[];
  private readonly symmetry: SymmetryGroup;
  private readonly solution: Filled;

  constructor(order: SudokuOrder, symmetry: SymmetryGroup, solution: Filled, givens = solution) {
    this.symmetry = symmetry;
    this.order = order;
    this.rivals = layoutOf(order).rivals;
    this.solution = solution;
    this.digits = [...givens];
  }

  /** Every group, given or empty, in a random order. */
  shuffledGroups(random: Random): Group[] {
    return random.shuffle(orbitsOf(this.order.size, this.symmetry));
  }

  isGiven(group: Group): boolean {
    return this.digits[group[0]] !== 0;
  }

  remove(group: Group): void {
    for (const cell of group) this.digits[cell] = 0;
  }

  restore(group: Group): void {
    for (const cell of group) this.digits[cell] = this.solution[cell];
  }

  /** Removes a group if that costs only naked singles, or if `isSound` holds without it. */
  tryRemoving(group: Group, isSound: () => boolean): boolean {
    this.remove(group);
    if (group.every((cell) => this.isNakedSingle(cell)) || isSound()) return true;
    this.restore(group);
    return false;
  }

  isUnique(): boolean {
    const { count, gaveUp } = searchDigits(this.order, this.digits, 2, STEPS_FOR_A_PROOF);
    return count === 1 && !gaveUp;
  }

  /** The board's grade, or `null` if it is harder than `ceiling`. */
  gradeUpTo(ceiling: Difficulty): Difficulty | null {
    return gradeDigits(this.order, this.digits, ceiling) && loop.lastGrade(ceiling);
  }

  private isNakedSingle(cell: Cell): boolean {
    const rivals = this.rivals[cell];
    let seen = 1 | (1 << this.solution[cell]);
    for (let index = 0; index < rivals.length; index++) seen |= 1 << this.digits[rivals[index]];
    return seen === (2 << this.order.size) - 1;
  }
}
