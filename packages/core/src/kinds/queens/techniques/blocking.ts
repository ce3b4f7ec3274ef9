import { lowestBit } from "../../../bits.ts";
import type { Candidates } from "../candidates.ts";
import { type House, houseOf, NONE, nameHouses, REGIONS, ROWS } from "../houses.ts";
import type { Inference, Link } from "./inference.ts";
import { crossedCells, crossing, LONGEST_LIST, nameCells, openCells } from "./words.ts";

/** Keeps only those of the crosses in `found` that are rivals of one cell. */
function keepRivals(board: Candidates, row: number, column: number, found: Inference): void {
  const region = houseOf(REGIONS, board.regionOf[row * board.size + column]);
  for (let rest = found.crossedRows & ~(1 << row); rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    const inLine = Math.abs(other - row) === 1 ? (7 << column) >> 1 : 1 << column;
    found.setCrosses(other, found.crosses[other] & (inLine | board.partOf(region, other)));
  }
}

/** The open cells outside a house that are rivals of every open cell in it. */
function findBlockers(board: Candidates, house: House, found: Inference): boolean {
  found.beginAt(house);
  for (let rest = board.waiting(ROWS); rest !== 0; rest &= rest - 1) {
    const row = lowestBit(rest);
    found.setCrosses(row, board.openIn(row) & ~board.partOf(house, row));
  }
  for (let rows = board.rowsOf(house); rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    for (let rest = board.partOf(house, row) & board.openIn(row); rest !== 0; rest &= rest - 1) {
      keepRivals(board, row, lowestBit(rest), found);
      if (found.crossedRows === 0) return false;
    }
  }
  return true;
}

/** The house with the fewest open cells is the easiest to see. */
function find(board: Candidates, found: Inference): boolean {
  let best = NONE;
  for (let family = REGIONS; family >= ROWS; family--) {
    for (let rest = board.waiting(family); rest !== 0; rest &= rest - 1) {
      const house = houseOf(family, lowestBit(rest));
      if (best !== NONE && board.count(house) >= board.count(best)) continue;
      if (findBlockers(board, house, found)) best = house;
    }
  }
  return best !== NONE && findBlockers(board, best, found);
}

export const blocking: Link = {
  name: "blocking",
  find,
  tell(board, found) {
    const house = nameHouses(found.family, found.members);
    const open = openCells(board, found);
    const places =
      open.length > LONGEST_LIST
        ? `in one of its ${open.length} open cells`
        : `at ${nameCells(board, open, "or")}`;
    const all = open.length === 2 ? "both" : "them all";
    return {
      cells: board.cellsOf(found.family, found.members),
      focus: house,
      reason: `${house} needs a queen ${places}, and no other queen may rule out ${all}`,
      ...crossing(board, found),
    };
  },
  retell: (board, found) =>
    `rule out ${nameCells(board, crossedCells(board, found))} (which would block ${nameHouses(found.family, found.members)})`,
};
