import { gradeDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Excavation, Group } from "./excavation.ts";

/** An easy board stops at this many givens, since singles are hard to spot on a bare one. */
const EASY_GIVENS: Readonly<Record<number, readonly [fewest: number, most: number]>> = {
  4: [4, 8],
  6: [14, 18],
  9: [34, 40],
  16: [124, 140],
};

function removeAll(site: Excavation, groups: readonly Group[], isSound: () => boolean): void {
  for (const group of groups) if (site.isGiven(group)) site.tryRemoving(group, isSound);
}

function digEasy(site: Excavation, groups: readonly Group[], random: Random): boolean {
  const [fewest, most] = EASY_GIVENS[site.order.size];
  let spare = site.digits.length - fewest - random.below(most - fewest + 1);
  const isEasy = () => site.gradeUpTo("easy") !== null;
  for (const group of groups) {
    if (group.length <= spare && site.tryRemoving(group, isEasy)) spare -= group.length;
  }
  return true;
}

/** Gives a board that is too hard its givens back, passing over those that make it too easy. */
function ease(site: Excavation, groups: readonly Group[]): boolean {
  const { difficulty } = site.order;
  for (const group of groups) {
    if (site.isGiven(group)) continue;
    site.restore(group);
    const grade = site.gradeUpTo(difficulty);
    if (grade === difficulty) return true;
    if (grade !== null) site.remove(group);
  }
  return false;
}

/** For boards that are mostly too easy even when bare, and whose proofs cost next to nothing. */
function digBySearch(site: Excavation, groups: readonly Group[]): boolean {
  removeAll(site, groups, () => site.isUnique());
  const grade = site.gradeUpTo(site.order.difficulty);
  return grade === null ? ease(site, groups) : grade === site.order.difficulty;
}

/** What-ifs are dear, so it digs without them, and then only until one is needed, if it must. */
function digExpert(site: Excavation, groups: readonly Group[]): boolean {
  const gradeByPatterns = () => gradeDigits(site.order, site.digits, "hard");
  removeAll(site, groups, () => gradeByPatterns() !== null);
  if (gradeByPatterns() === "expert") return true;
  // A search spots a second solution far sooner than what-ifs run out.
  const isExpert = () => site.isUnique() && site.gradeUpTo("expert") === "expert";
  return groups.some(
    (group) => site.isGiven(group) && site.tryRemoving(group, isExpert) && isExpert(),
  );
}

/** For boards that are far too hard when bare. Singles are cheap, so they do most of the digging. */
function digByReasoning(site: Excavation, groups: readonly Group[]): boolean {
  const { difficulty } = site.order;
  removeAll(site, groups, () => site.gradeUpTo("easy") !== null);
  if (difficulty === "expert") return digExpert(site, groups);
  removeAll(site, groups, () => site.gradeUpTo(difficulty) !== null);
  return site.gradeUpTo(difficulty) === difficulty;
}

/** Takes givens from a full grid, and says whether that led to the grade ordered. */
export function dig(site: Excavation, random: Random): boolean {
  const { size, diagonal, difficulty } = site.order;
  const groups = site.shuffledGroups(random);
  if (difficulty === "easy") return digEasy(site, groups, random);
  const isHardWhenBare = size > 9 || (size === 9 && diagonal);
  return isHardWhenBare ? digByReasoning(site, groups) : digBySearch(site, groups);
}
