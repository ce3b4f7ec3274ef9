import { DIFFICULTIES, type Difficulty, LIMITS } from "@gridwright/core";
import type { Cell, Filled } from "@gridwright/core/internal";
import { gradeDigits, searchDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";

/** An easy board stops at this many givens, since singles are hard to spot on a bare one. */
const EASY_GIVENS: Readonly<Record<number, readonly [fewest: number, most: number]>> = {
  4: [4, 8],
  6: [14, 18],
  9: [34, 40],
  16: [124, 140],
};

/** Cells that are given or empty together, in a random order. */
export function shuffledGroups({ size, symmetric }: Order, random: Random): Cell[][] {
  const last = size * size - 1;
  const groups: Cell[][] = [];
  for (let cell = 0; cell <= (symmetric ? last / 2 : last); cell++) {
    groups.push(symmetric && cell !== last - cell ? [cell, last - cell] : [cell]);
  }
  return random.shuffle(groups);
}

/** A full grid from which givens are taken while the reasoner can do without them. */
class Excavation {
  readonly digits: number[];
  grade: Difficulty = "easy";
  givenCount: number;
  private readonly order: Order;
  private readonly solution: Filled;

  constructor(order: Order, solution: Filled) {
    this.order = order;
    this.solution = solution;
    this.digits = [...solution];
    this.givenCount = solution.length;
  }

  /** Empties a group, unless the board would then be harder than `ceiling`. */
  remove(group: readonly Cell[], ceiling: Difficulty): boolean {
    for (const cell of group) this.digits[cell] = 0;
    const grade = this.gradeUpTo(ceiling);
    if (grade === null || DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(ceiling)) {
      for (const cell of group) this.digits[cell] = this.solution[cell];
      return false;
    }
    this.grade = grade;
    this.givenCount -= group.length;
    return true;
  }

  private gradeUpTo(ceiling: Difficulty): Difficulty | null {
    const { order, digits } = this;
    // A search spots a second solution far sooner than the harder techniques run out.
    if (ceiling !== "easy" && searchDigits(order, digits, 2, LIMITS.searchSteps).count > 1)
      return null;
    return gradeDigits(order, digits, ceiling);
  }
}

/** The givens (0 for an empty cell) of a board of the grade ordered, if this grid yields one. */
export function dig(order: Order, solution: Filled, random: Random): number[] | null {
  const site = new Excavation(order, solution);
  const [fewest, most] = EASY_GIVENS[order.size];
  const floor = order.difficulty === "easy" ? fewest + random.below(most - fewest + 1) : 0;
  // Singles are cheap to try, so they do most of the digging for every grade.
  const standing = shuffledGroups(order, random).filter(
    (group) => site.givenCount - group.length < floor || !site.remove(group, "easy"),
  );
  if (order.difficulty === "easy") return site.digits;
  for (const group of standing) site.remove(group, order.difficulty);
  return site.grade === order.difficulty ? site.digits : null;
}
