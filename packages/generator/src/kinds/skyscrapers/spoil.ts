import { check, type SkyscrapersPuzzle, solve } from "@gridwright/core";
import { withGivens } from "@gridwright/core/internal";
import { clueSlots, fromSlots } from "@gridwright/core/internal/skyscrapers";
import type { Random } from "../../random.ts";

/** Takes clues away until a second solution appears. */
export function loosened(puzzle: SkyscrapersPuzzle, random: Random): SkyscrapersPuzzle | null {
  const clues = clueSlots(puzzle);
  for (const slot of random.shuffle([...clues.keys()])) {
    if (clues[slot] === 0) continue;
    clues[slot] = 0;
    const changed = fromSlots(clues, puzzle.grid.flat());
    if (solve(changed).count > 1) return changed;
  }
  return null;
}

/** Whether one line shows at a glance that its clues and givens cannot be met. */
function isPlainlyWrong(puzzle: SkyscrapersPuzzle): boolean {
  const { size, top, bottom, left, right } = puzzle;
  const clash = (near: readonly number[], far: readonly number[]) =>
    near.some((clue, index) => clue + far[index] > size + 1);
  return (
    clash(top, bottom) || clash(left, right) || check(puzzle, withGivens(puzzle)).status === "wrong"
  );
}

/** Puts one clue out by one, so that no solution is left. Clues of 1 would give that away. */
export function miscounted(puzzle: SkyscrapersPuzzle, random: Random): SkyscrapersPuzzle | null {
  const clues = clueSlots(puzzle);
  for (const slot of random.shuffle([...clues.keys()])) {
    const count = clues[slot] + random.pick([-1, 1]);
    if (clues[slot] === 0 || count < 2 || count >= puzzle.size) continue;
    const changed = fromSlots(clues.with(slot, count), puzzle.grid.flat());
    if (isPlainlyWrong(changed)) continue;
    if (solve(changed).count === 0) return changed;
  }
  return null;
}
