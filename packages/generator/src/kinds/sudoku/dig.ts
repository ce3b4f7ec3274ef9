import { gradeDigits } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import type { Givens, Group } from "./givens.ts";

/** An easy board stops at this many givens, since singles are hard to spot on a bare one. */
const EASY_GIVENS: Readonly<Record<number, readonly [fewest: number, most: number]>> = {
  4: [4, 8],
  6: [14, 18],
  9: [34, 40],
  16: [124, 140],
};

function removeAll(board: Givens, groups: readonly Group[], isSound: () => boolean): void {
  for (const group of groups) if (board.isGiven(group)) board.tryRemoving(group, isSound);
}

function digEasy(board: Givens, groups: readonly Group[], random: Random): boolean {
  const [fewest, most] = EASY_GIVENS[board.order.size];
  let spare = board.digits.length - fewest - random.below(most - fewest + 1);
  const isEasy = () => board.gradeUpTo("easy") !== null;
  for (const group of groups) {
    if (group.length <= spare && board.tryRemoving(group, isEasy)) spare -= group.length;
  }
  return true;
}

/** Gives a board that is too hard its givens back, passing over those that make it too easy. */
function ease(board: Givens, groups: readonly Group[]): boolean {
  const { difficulty } = board.order;
  for (const group of groups) {
    if (board.isGiven(group)) continue;
    board.restore(group);
    const grade = board.gradeUpTo(difficulty);
    if (grade === difficulty) return true;
    if (grade !== null) board.remove(group);
  }
  return false;
}

/** For boards that are mostly too easy even when bare, and whose proofs cost next to nothing. */
function digBySearch(board: Givens, groups: readonly Group[]): boolean {
  removeAll(board, groups, () => board.isUnique());
  const grade = board.gradeUpTo(board.order.difficulty);
  return grade === null ? ease(board, groups) : grade === board.order.difficulty;
}

/** What-ifs are slow, so this digs without them first, and then takes one more group if it must. */
function digExpert(board: Givens, groups: readonly Group[]): boolean {
  const gradeByPatterns = () => gradeDigits(board.order, board.digits, "hard");
  removeAll(board, groups, () => gradeByPatterns() !== null);
  if (gradeByPatterns() === "expert") return true;
  // A search spots a second solution far sooner than what-ifs run out.
  const isExpert = () => board.isUnique() && board.gradeUpTo("expert") === "expert";
  return groups.some(
    (group) => board.isGiven(group) && board.tryRemoving(group, isExpert) && isExpert(),
  );
}

/** For boards that are far too hard when bare. Singles are cheap, so they do most of the digging. */
function digByReasoning(board: Givens, groups: readonly Group[]): boolean {
  const { difficulty } = board.order;
  removeAll(board, groups, () => board.gradeUpTo("easy") !== null);
  if (difficulty === "expert") return digExpert(board, groups);
  removeAll(board, groups, () => board.gradeUpTo(difficulty) !== null);
  return board.gradeUpTo(difficulty) === difficulty;
}

/** Takes givens from a full grid, and says whether that led to the grade ordered. */
export function dig(board: Givens, random: Random): boolean {
  const { size, diagonal, difficulty } = board.order;
  const groups = board.shuffledGroups(random);
  if (difficulty === "easy") return digEasy(board, groups, random);
  const isHardWhenBare = size > 9 || (size === 9 && diagonal);
  return isHardWhenBare ? digByReasoning(board, groups) : digBySearch(board, groups);
}
