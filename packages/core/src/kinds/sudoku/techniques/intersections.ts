import { valueList } from "../../../latin/phrases.ts";
import type { Strategy } from "../../../reasoning/strategy.ts";
import type { Overlap, SudokuGrid } from "../grid.ts";

function useOverlap(grid: SudokuGrid, house: number, overlap: Overlap, digit: number): true {
  const { layout } = grid;
  const { name, cells } = layout.houses[house];
  grid.observer?.because(cells, digit, () => ({
    focus: name,
    reason: `in ${name}, ${valueList(layout, digit)} can go only in ${layout.houses[overlap.other].name}`,
  }));
  for (const cell of overlap.restOfOther) grid.remove(cell, digit);
  return true;
}

/** A digit that a house has only where it meets another cannot be elsewhere in that other. */
function findConfined(grid: SudokuGrid, house: number): boolean {
  const overlaps = grid.overlaps[house];
  for (let index = 0; index < overlaps.length; index++) {
    const overlap = overlaps[index];
    const inside = grid.candidatesIn(overlap.shared) & ~grid.placedIn[house];
    const confined = inside && inside & ~grid.candidatesIn(overlap.restOfOwn);
    const useful = confined && confined & grid.candidatesIn(overlap.restOfOther);
    if (useful !== 0) return useOverlap(grid, house, overlap, useful & -useful);
  }
  return false;
}

export const pointing: Strategy<SudokuGrid> = {
  name: "pointing",
  title: "Pointing",
  grade: "medium",
  lesson:
    "Sometimes every place for a digit in a box lies in one row or column. The box must have that digit, so the line gets it inside the box. Rule it out of the rest of the line.",
  scope: "house",
  apply: (grid, house) => grid.layout.houses[house].kind === "box" && findConfined(grid, house),
};

export const claiming: Strategy<SudokuGrid> = {
  name: "claiming",
  title: "Claiming",
  grade: "medium",
  lesson:
    "Sometimes every place for a digit in a row or column lies in one box. The line must have that digit, so the box gets it on that line. Rule it out of the rest of the box.",
  scope: "house",
  apply: (grid, house) => grid.layout.houses[house].kind !== "box" && findConfined(grid, house),
};
