import { countBits } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import { cellList, cellName } from "../../../grid/wording.ts";
import { valueList } from "../../../latin/phrases.ts";
import { ANY_VALUE, type Strategy, type Words } from "../../../reasoning/strategy.ts";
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
  const targets = grid.threatenedBy(candidates[pivot] & digit ? [pivot, ...tips] : tips, digit);
  if (targets.length === 0) return false;
  grid.observer?.because([pivot, ...tips], ANY_VALUE, () => wingWords(grid, pivot, tips));
  for (const cell of targets) grid.remove(cell, digit);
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

function wing(title: string, pivotCandidates: number, lesson: string): Strategy<SudokuGrid> {
  return {
    name: title.toLowerCase(),
    title,
    lesson,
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

export const xyWing = wing(
  "XY-wing",
  2,
  "Find a cell with two candidates, X and Y, that sees one cell with only X and Z and another with only Y and Z. Whichever it takes, one of those two becomes Z. So a cell that sees them both cannot be Z.",
);
export const xyzWing = wing(
  "XYZ-wing",
  3,
  "Find a cell with three candidates, X, Y and Z, that sees one cell with only X and Z and another with only Y and Z. One of the three cells must be Z. So a cell that sees all three cannot be Z.",
);
