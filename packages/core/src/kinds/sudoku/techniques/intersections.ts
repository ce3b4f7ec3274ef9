import { valueList } from "../../../latin/phrases.ts";
import type { Rung } from "../../../latin/rung.ts";
import type { Overlap, SudokuGrid } from "../grid.ts";

function useOverlap(grid: SudokuGrid, house: number, overlap: Overlap, digit: number): true {
  const { layout } = grid;
  const { name, cells } = layout.houses[house];
  grid.witness?.because(cells, digit, () => ({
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

export const pointing: Rung<SudokuGrid> = {
  name: "pointing",
  title: "Pointing",
  grade: "medium",
  scope: "house",
  apply: (grid, house) => grid.layout.houses[house].kind === "box" && findConfined(grid, house),
};

export const claiming: Rung<SudokuGrid> = {
  name: "claiming",
  title: "Claiming",
  grade: "medium",
  scope: "house",
  apply: (grid, house) => grid.layout.houses[house].kind !== "box" && findConfined(grid, house),
};
