import { countBits } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import { cellList, cellName } from "../../../grid/wording.ts";
import { valueList } from "../../../latin/phrases.ts";
import type { Rung } from "../../../latin/rung.ts";
import type { Words } from "../../../latin/witness.ts";
import type { SudokuGrid } from "../grid.ts";

function wingWords({ layout, candidates }: SudokuGrid, pivot: Cell, tips: readonly Cell[]): Words {
  const { shape } = layout;
  const digit = candidates[tips[0]] & candidates[tips[1]];
  const options = (cell: Cell) => valueList(layout, candidates[cell], "or");
  const [first, second] = tips.map((tip) => `${cellName(shape, tip)} (${options(tip)})`);
  const holders = candidates[pivot] & digit ? "three" : "two";
  return {
    focus: cellList(shape, [pivot, ...tips]),
    reason: `${cellName(shape, pivot)} is ${options(pivot)} and sees both ${first} and ${second}, which makes one of those ${holders} cells ${valueList(layout, digit)}`,
  };
}

function useWing(grid: SudokuGrid, pivot: Cell, tips: readonly Cell[]): boolean {
  const { candidates } = grid;
  const digit = candidates[tips[0]] & candidates[tips[1]];
  const victims = grid.threatenedBy(candidates[pivot] & digit ? [pivot, ...tips] : tips, digit);
  if (victims.length === 0) return false;
  grid.witness?.because([pivot, ...tips], grid.layout.everyValue, () =>
    wingWords(grid, pivot, tips),
  );
  for (const cell of victims) grid.remove(cell, digit);
  return true;
}

/** Tips XZ and YZ that both see a pivot, which is XY or XYZ. */
function findTips(grid: SudokuGrid, pivot: Cell): boolean {
  const { candidates } = grid;
  const rivals = grid.layout.rivals[pivot];
  for (let first = 0; first < rivals.length; first++) {
    const one = candidates[rivals[first]];
    if (countBits(one) !== 2 || countBits(one | candidates[pivot]) !== 3) continue;
    for (let second = first + 1; second < rivals.length; second++) {
      const other = candidates[rivals[second]];
      if (countBits(other) !== 2 || countBits(one & other) !== 1) continue;
      if ((candidates[pivot] & ~(one & other)) !== (one ^ other)) continue;
      if (useWing(grid, pivot, [rivals[first], rivals[second]])) return true;
    }
  }
  return false;
}

function wing(title: string, pivotCandidates: number): Rung<SudokuGrid> {
  return {
    name: title.toLowerCase(),
    title,
    grade: "hard",
    scope: "board",
    apply(grid) {
      for (let pivot = 0; pivot < grid.candidates.length; pivot++) {
        if (countBits(grid.candidates[pivot]) === pivotCandidates && findTips(grid, pivot))
          return true;
      }
      return false;
    },
  };
}

export const xyWing = wing("XY-wing", 2);
export const xyzWing = wing("XYZ-wing", 3);
