import { bitsOf } from "../grid/bits.ts";
import { listOf } from "../grid/wording.ts";
import type { Difficulty } from "../reasoning/grade.ts";
import { maskOf, type Strategy } from "../reasoning/strategy.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import { findLockedSet, masks, unionOf } from "./locked-set.ts";

const FISH_TITLES = { 2: "X-wing", 3: "Swordfish", 4: "Jellyfish" } as const;

function lineList(kind: string, lines: number): string {
  return `${kind}s ${listOf(bitsOf(lines).map((line) => line + 1))}`;
}

/** `first` is the house of the first row, or of the first column. */
function useFish(grid: CandidateGrid, value: number, first: number, bases: number): void {
  const { houses, size, nameOf } = grid.layout;
  const covers = unionOf(bases);
  const [along, across] = first === 0 ? ["row", "column"] : ["column", "row"];
  grid.observer?.because(
    bitsOf(bases).flatMap((line) => houses[first + line].cells),
    maskOf(value),
    () => ({
      focus: `the places for ${nameOf(value)} in ${lineList(along, bases)}`,
      reason: `in ${lineList(along, bases)}, ${nameOf(value)} can go only in ${lineList(across, covers)}`,
    }),
  );
  for (let line = 0; line < size; line++) {
    if (bases & (1 << line)) continue;
    for (const slot of bitsOf(covers)) grid.remove(houses[first + line].cells[slot], maskOf(value));
  }
}

function findFish(grid: CandidateGrid, value: number, first: number, count: number): boolean {
  const { size } = grid.layout;
  const mask = maskOf(value);
  for (let line = 0; line < size; line++) {
    masks[line] = grid.placedIn[first + line] & mask ? 0 : grid.slotsFor(first + line, mask);
  }
  const bases = findLockedSet(size, count);
  if (bases !== 0) useFish(grid, value, first, bases);
  return bases !== 0;
}

/** `x-wing`, `swordfish` or `jellyfish`. */
export function fish(count: keyof typeof FISH_TITLES, grade: Difficulty): Strategy<CandidateGrid> {
  return {
    name: FISH_TITLES[count].toLowerCase(),
    title: FISH_TITLES[count],
    grade,
    lesson: `Look for ${count} rows in which one number fits only in the same ${count} columns. Each of those rows puts it in a different one of the columns, which uses them all up. So the number can go from the rest of those columns. It works with rows and columns swapped too.`,
    scope: "board",
    apply(grid) {
      const { size } = grid.layout;
      for (let value = size; value > 0; value--) {
        if (findFish(grid, value, 0, count) || findFish(grid, value, size, count)) return true;
      }
      return false;
    },
  };
}
