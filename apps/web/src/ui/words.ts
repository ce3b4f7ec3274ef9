import type { Puzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "Queens 8×8". */
export function boardName(puzzle: Puzzle): string {
  const { form, rules } = kindOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  return `${rules.title(puzzle)} ${rows}×${columns}`;
}

/** Browsers blur their clocks, so the shortest times are only a bound. */
export function timeTaken(milliseconds: number): string {
  if (milliseconds < 1) return "under 1 ms";
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en-GB");
}
