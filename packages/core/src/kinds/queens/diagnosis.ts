import { bitsOf, countBits } from "../../grid/bits.ts";
import { listOf } from "../../grid/wording.ts";
import { shrinkConflict } from "../../solving/shrink-conflict.ts";
import type { Finding } from "../../solving/solver.ts";
import { Candidates } from "./candidates.ts";
import {
  COLUMNS,
  type Family,
  familyOf,
  type House,
  houseOf,
  indexOf,
  nameHouses,
  PAIRINGS,
  REGIONS,
  ROWS,
} from "./houses.ts";
import { Matching } from "./matching.ts";
import type { QueensPuzzle } from "./puzzle.ts";
import { searchHouses } from "./solver.ts";

/** A finding, with the number of houses that a reader has to look at. */
interface Conflict extends Finding {
  readonly houses: number;
}

/** Houses that lie within fewer houses of another family, none of them needless. */
function overcrowding(board: Candidates, pairing: (typeof PAIRINGS)[number]): Conflict[] {
  const matching = new Matching(pairing);
  if (matching.complete(board)) return [];
  const { inner, outer, hallSet, neighbours } = matching;
  const houses = countBits(hallSet);
  const within = `${nameHouses(inner, hallSet)} lie within ${nameHouses(outer, neighbours)}`;
  const text = `${within}, where only ${houses - 1} of their ${houses} queens can go`;
  return [{ text, cells: board.cellsOf(inner, hallSet), houses }];
}

function housesOf(board: Candidates, family: Family): House[] {
  return bitsOf(board.waiting(family)).map((index) => houseOf(family, index));
}

function clash(board: Candidates, houses: readonly House[]): Conflict {
  const groups = [REGIONS, ROWS, COLUMNS].flatMap((family) => {
    const own = houses.filter((house) => familyOf(house) === family);
    const members = own.reduce((mask, house) => mask | (1 << indexOf(house)), 0);
    return members === 0 ? [] : [{ family, members }];
  });
  const names = groups.map(({ family, members }) => nameHouses(family, members));
  const subject = names.length > 1 ? `${names[0]}, with ${listOf(names.slice(1))},` : names[0];
  const all = houses.length === 2 ? "both" : "all";
  return {
    text: `${subject} cannot ${all} have a queen unless two queens touch or share a row, column or region`,
    cells: [...new Set(groups.flatMap(({ family, members }) => board.cellsOf(family, members)))],
    houses: houses.length,
  };
}

/** Houses are dropped from the front, so these lead to regions, to lines, and to a mixture. */
function droppingOrders(board: Candidates): House[][] {
  const largestFirst = (houses: House[]) =>
    houses.toSorted((a, b) => board.count(b) - board.count(a));
  const regions = largestFirst(housesOf(board, REGIONS));
  const lines = [...housesOf(board, ROWS), ...housesOf(board, COLUMNS)];
  return [regions, [...regions, ...lines], largestFirst([...regions, ...lines])];
}

/** A count that anyone can check is worth a few more houses than a clash that needs a search. */
const PLAIN_COUNT = 5;

export function conflict(puzzle: QueensPuzzle, maxSteps: number): Finding {
  const board = new Candidates(0).load(puzzle);
  const smallestOf = (conflicts: Conflict[]) => conflicts.sort((a, b) => a.houses - b.houses)[0];
  const counts = PAIRINGS.flatMap((pairing) => overcrowding(board, pairing));
  const orders = counts.some(({ houses }) => houses <= PLAIN_COUNT) ? [] : droppingOrders(board);
  const clashes = orders.map((houses) => {
    const search = (kept: readonly House[], steps: number) => searchHouses(puzzle, kept, steps);
    return clash(board, shrinkConflict(houses, search, maxSteps / orders.length));
  });
  const { text, cells } = smallestOf([...counts, ...clashes]);
  return { text, cells };
}
