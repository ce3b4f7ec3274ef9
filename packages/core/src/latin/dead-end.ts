import type { Cell } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import { valueList } from "./phrases.ts";

function emptiedCell({ witness, layout }: CandidateGrid, cell: Cell): true {
  witness?.because([cell], layout.everyValue, () => {
    const focus = cellName(layout.shape, cell);
    return { focus, reason: `no ${layout.noun} is left for ${focus}` };
  });
  return true;
}

function homelessValue({ witness, layout }: CandidateGrid, house: number, value: number): true {
  const { name, cells } = layout.houses[house];
  witness?.because(cells, value, () => ({
    focus: name,
    reason: `${name} has no place left for ${valueList(layout, value)}`,
  }));
  return true;
}

/** The `Contradiction` of every Latin square: a cell without a value, or a value without a cell. */
export function deadEnd(grid: CandidateGrid, house: number): boolean {
  const { cells } = grid.layout.houses[house];
  let homeless = grid.layout.everyValue;
  for (let slot = 0; slot < cells.length; slot++) {
    const left = grid.candidates[cells[slot]];
    if (left === 0) return emptiedCell(grid, cells[slot]);
    homeless &= ~left;
  }
  return homeless !== 0 && homelessValue(grid, house, homeless & -homeless);
}
