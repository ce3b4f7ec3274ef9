import { LIMITS } from "@gridwright/core";
import { layoutOf, searchDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";
import { shuffledGroups } from "./dig.ts";

function countSolutions(order: Order, digits: readonly number[]): number {
  return searchDigits(order, digits, 2, LIMITS.searchSteps).count;
}

/** Takes givens away, in the board's own symmetry, until a second solution appears. */
export function loosened(order: Order, givens: readonly number[], random: Random): number[] | null {
  const digits = [...givens];
  for (const group of shuffledGroups(order, random)) {
    if (digits[group[0]] === 0) continue;
    for (const cell of group) digits[cell] = 0;
    if (countSolutions(order, digits) > 1) return digits;
  }
  return null;
}

/** Changes one given to a digit that repeats in no house, but that leaves no solution. */
export function mistyped(order: Order, givens: readonly number[], random: Random): number[] | null {
  const { rivals } = layoutOf(order);
  for (const cell of random.shuffle([...givens.keys()])) {
    const digit = 1 + random.below(order.size);
    if (givens[cell] === 0 || rivals[cell].some((rival) => givens[rival] === digit)) continue;
    const digits = givens.with(cell, digit);
    if (countSolutions(order, digits) === 0) return digits;
  }
  return null;
}
