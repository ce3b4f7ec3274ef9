import { LIMITS } from "@gridwright/core";
import { searchDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Givens } from "./givens.ts";

function countSolutions({ order }: Givens, digits: readonly number[]): number {
  return searchDigits(order, digits, 2, LIMITS.searchSteps).count;
}

/** Takes givens away, in the board's own symmetry, until a second solution appears. */
export function loosened(board: Givens, random: Random): number[] | null {
  for (const group of board.shuffledGroups(random)) {
    if (!board.isGiven(group)) continue;
    board.remove(group);
    if (countSolutions(board, board.digits) > 1) return board.digits;
  }
  return null;
}

/** Changes one given to a digit that repeats in no house, but that leaves no solution. */
export function mistyped(board: Givens, random: Random): number[] | null {
  const { order, digits, rivals } = board;
  for (const cell of random.shuffle([...digits.keys()])) {
    const digit = 1 + random.below(order.size);
    if (digits[cell] === 0 || rivals[cell].some((rival) => digits[rival] === digit)) continue;
    const changed = digits.with(cell, digit);
    if (countSolutions(board, changed) === 0) return changed;
  }
  return null;
}
