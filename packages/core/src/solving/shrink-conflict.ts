import type { Search } from "./solver.ts";

type SearchWithOnly<Clue> = (kept: readonly Clue[], maxSteps: number) => Omit<Search, "solutions">;

/**
 * Shrinks a set of clues that has no solution, dropping halves, then quarters, and so on down to
 * single clues. `search` solves a board that has only the clues it is given. The result always
 * conflicts; it is minimal unless the steps ran out.
 */
export function shrinkConflict<Clue>(
  clues: readonly Clue[],
  search: SearchWithOnly<Clue>,
  maxSteps: number,
): readonly Clue[] {
  let kept = clues;
  let stepsLeft = maxSteps;
  // One hard subset must not use up the steps that the easy ones need.
  const stepsForOne = Math.ceil(maxSteps / 16);
  for (let span = kept.length; span > 0 && stepsLeft > 0; span >>= 1) {
    for (let start = 0; start < kept.length && stepsLeft > 0; ) {
      const rest = kept.toSpliced(start, span);
      const { count, gaveUp, steps } = search(rest, Math.min(stepsLeft, stepsForOne));
      stepsLeft -= Math.max(steps, 1);
      if (count === 0 && !gaveUp) kept = rest;
      else start += span;
    }
  }
  return kept;
}

/** A board often has several conflicts, and the order of dropping clues decides which is left. */
export function shrinkFromBothEnds<Clue>(
  clues: readonly Clue[],
  search: SearchWithOnly<Clue>,
  maxSteps: number,
): readonly Clue[] {
  const forwards = shrinkConflict(clues, search, maxSteps / 2);
  const backwards = shrinkConflict(clues.toReversed(), search, maxSteps / 2);
  return backwards.length < forwards.length ? backwards.toReversed() : forwards;
}
