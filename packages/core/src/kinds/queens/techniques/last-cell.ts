import { lowestBit } from "../../../grid/bits.ts";
import type { Strategy, Words } from "../../../reasoning/strategy.ts";
import type { Candidates } from "../candidates.ts";
import { COLUMNS, type Family, houseOf, nameHouses, REGIONS, ROWS } from "../houses.ts";
import type { QueensState } from "../state.ts";
import type { Inference } from "./inference.ts";

function findIn(family: Family, board: Candidates, found: Inference): boolean {
  for (let rest = board.waiting(family); rest !== 0; rest &= rest - 1) {
    const house = houseOf(family, lowestBit(rest));
    if (board.count(house) !== 1) continue;
    found.beginAt(house);
    found.row = lowestBit(board.rowsOf(house));
    found.column = lowestBit(board.partOf(house, found.row) & board.openIn(found.row));
    return true;
  }
  return false;
}

function find(board: Candidates, found: Inference): boolean {
  return (
    findIn(REGIONS, board, found) || findIn(ROWS, board, found) || findIn(COLUMNS, board, found)
  );
}

function tell({ board, found }: QueensState): Words {
  const house = nameHouses(found.family, found.members);
  const isTiny = board.cellsOf(found.family, found.members).length === 1;
  return {
    focus: house,
    reason: `${house} has only one ${isTiny ? "cell" : "open cell left"}`,
    aside: `the last open cell of ${house}`,
  };
}

export const lastCell: Strategy<QueensState> = {
  name: "last-cell",
  title: "Last cell",
  grade: "easy",
  lesson:
    "Every row, column and region needs one queen. When only one of its cells is still open, the queen goes there. Then cross out her row, her column, her region and the cells that touch her.",
  scope: "board",
  apply: (state) => find(state.board, state.found) && state.take(tell),
};
