import { LIMITS } from "@gridwright/core";
import { searchDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Excavation } from "./excavation.ts";

function countSolutions({ order }: Excavation, digits: readonly number[]): number {
  return searchDigits(order, digits, 2, LIMITS.searchSteps).count;
}

/** Takes givens away, in the board's own symmetry, until a second solution appears. */
export function loosened(site: Excavation, random: Random): number[] | null {
  for (const group of site.shuffledGroups(random)) {
    if (!site.isGiven(group)) continue;
    site.remove(group);
    if (countSolutions(site, site.digits) > 1) return site.digits;
  }
  return null;
}

/** Changes one given to a digit that repeats in no house, but that leaves no solution. */
export function mistyped(site: Excavation, random: Random): number[] | null {
  const { order, digits, rivals } = site;
  for (const cell of random.shuffle([...digits.keys()])) {
    const digit = 1 + random.below(order.size);
    if (digits[cell] === 0 || rivals[cell].some((rival) => digits[rival] === digit)) continue;
    const changed = digits.with(cell, digit);
    if (countSolutions(site, changed) === 0) return changed;
  }
  return null;
}
