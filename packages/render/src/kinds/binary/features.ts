import type { BinaryPuzzle } from "@gridwright/core";
import type { Features, Sign } from "../../look.ts";

export function isTango({ equal, opposite }: BinaryPuzzle): boolean {
  return equal !== undefined || opposite !== undefined;
}

function signsOf(puzzle: BinaryPuzzle, equal: boolean): Sign[] {
  const pairs = (equal ? puzzle.equal : puzzle.opposite) ?? [];
  return pairs.map((pair) => {
    const [first, second] = pair.map(([row, column]) => row * puzzle.grid[0].length + column);
    return { cells: [Math.min(first, second), Math.max(first, second)], equal };
  });
}

export function features(puzzle: BinaryPuzzle): Features {
  const variant = puzzle.uniqueLines ? "distinct lines" : "lines may repeat";
  if (!isTango(puzzle)) return { variant };
  return { variant, signs: [...signsOf(puzzle, true), ...signsOf(puzzle, false)] };
}
