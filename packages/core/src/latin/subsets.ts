import { countBits, lowestBit } from "../grid/bits.ts";
import { cellList } from "../grid/wording.ts";
import type { Difficulty } from "../reasoning/grade.ts";
import type { Strategy } from "../reasoning/strategy.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import { findLockedSet, masks, unionOf } from "./locked-set.ts";
import { cellsAt, valueList } from "./phrases.ts";

const SUBSET_NAMES = { 2: "pair", 3: "triple", 4: "quad" } as const;
type SubsetSize = keyof typeof SUBSET_NAMES;

/** Without two cells to spare, what a subset shows is shown by a single. */
function hasRoom(grid: CandidateGrid, house: number, count: number): boolean {
  return grid.layout.size - countBits(grid.placedIn[house]) >= count + 2;
}

function useNaked(grid: CandidateGrid, house: number, slots: number, values: number): void {
  const { layout } = grid;
  const { name, cells } = layout.houses[house];
  grid.observer?.because(cellsAt(layout, house, slots), ~values, () => ({
    focus: name,
    reason: `in ${name}, ${cellList(layout.shape, cellsAt(layout, house, slots))} can hold only ${valueList(layout, values)} between them`,
  }));
  for (let slot = 0; slot < cells.length; slot++) {
    if (!(slots & (1 << slot))) grid.remove(cells[slot], values);
  }
}

function useHidden(grid: CandidateGrid, house: number, slots: number, values: number): void {
  const { layout } = grid;
  const { name, cells } = layout.houses[house];
  grid.observer?.because(cells, values, () => ({
    focus: name,
    reason: `in ${name}, ${valueList(layout, values)} can go only in ${cellList(layout.shape, cellsAt(layout, house, slots))}`,
  }));
  for (let rest = slots; rest !== 0; rest &= rest - 1) grid.remove(cells[lowestBit(rest)], ~values);
}

/** `naked-pair`, `naked-triple` or `naked-quad`. */
export function nakedSubset(count: SubsetSize, grade: Difficulty): Strategy<CandidateGrid> {
  return {
    name: `naked-${SUBSET_NAMES[count]}`,
    title: `Naked ${SUBSET_NAMES[count]}`,
    lesson: `Look for ${count} cells in one row, column or box that have only ${count} candidates between them. Those cells will use up all of these numbers, in some order. So no other cell of that row, column or box can hold them.`,
    grade,
    scope: "house",
    apply(grid, house) {
      if (!hasRoom(grid, house, count)) return false;
      const { cells } = grid.layout.houses[house];
      for (let slot = 0; slot < cells.length; slot++) {
        masks[slot] = grid.candidates[cells[slot]] & ~grid.placedIn[house];
      }
      const slots = findLockedSet(cells.length, count);
      if (slots !== 0) useNaked(grid, house, slots, unionOf(slots));
      return slots !== 0;
    },
  };
}

/** `hidden-pair`, `hidden-triple` or `hidden-quad`. */
export function hiddenSubset(count: SubsetSize, grade: Difficulty): Strategy<CandidateGrid> {
  return {
    name: `hidden-${SUBSET_NAMES[count]}`,
    title: `Hidden ${SUBSET_NAMES[count]}`,
    lesson: `Look for ${count} numbers that fit only in the same ${count} cells of a row, column or box. These numbers will fill those cells, in some order. So every other candidate in those cells can go.`,
    grade,
    scope: "house",
    apply(grid, house) {
      if (!hasRoom(grid, house, count)) return false;
      const { size } = grid.layout;
      for (let bit = 0; bit < size; bit++) {
        masks[bit] = grid.placedIn[house] & (1 << bit) ? 0 : grid.slotsFor(house, 1 << bit);
      }
      const values = findLockedSet(size, count);
      if (values !== 0) useHidden(grid, house, unionOf(values), values);
      return values !== 0;
    },
  };
}
