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

/** "0:07", "12:34", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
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
