import { type Puzzle, puzzleInfo } from "@gridwright/core";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "Queens 8×8". */
export function boardName(puzzle: Puzzle): string {
  const { title, rows, columns } = puzzleInfo(puzzle);
  return `${title} ${rows}×${columns}`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en-GB");
}
