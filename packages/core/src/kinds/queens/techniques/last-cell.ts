import { lowestBit } from "../../../grid/bits.ts";
import type { Candidates } from "../candidates.ts";
import { COLUMNS, type Family, houseOf, nameHouses, REGIONS, ROWS } from "../houses.ts";
import { QUEEN } from "../puzzle.ts";
import type { Inference, Link } from "./inference.ts";
import { nameCells } from "./words.ts";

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

const queenOf = (board: Candidates, { row, column }: Inference) => row * board.size + column;

export const lastCell: Link = {
  name: "last-cell",
  find: (board, found) =>
    findIn(REGIONS, board, found) || findIn(ROWS, board, found) || findIn(COLUMNS, board, found),
  tell(board, found) {
    const house = nameHouses(found.family, found.members);
    const cells = board.cellsOf(found.family, found.members);
    const cell = queenOf(board, found);
    return {
      cells,
      focus: house,
      reason: `${house} has only one ${cells.length === 1 ? "cell" : "open cell left"}`,
      conclusion: `${nameCells(board, [cell])} holds a queen`,
      places: [{ cell, value: QUEEN }],
      rulesOut: [],
    };
  },
  retell: (board, found) =>
    `force ${nameHouses(found.family, found.members)}'s queen to ${nameCells(board, [queenOf(board, found)])}`,
};
