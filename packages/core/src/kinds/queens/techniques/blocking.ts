import { highestBit, lowestBit } from "../../../grid/bits.ts";
import { cellList } from "../../../grid/wording.ts";
import { LONGEST_LIST } from "../../../reasoning/recorder.ts";
import type { Strategy, Words } from "../../../reasoning/strategy.ts";
import type { Candidates } from "../candidates.ts";
import {
  COLUMNS,
  type Family,
  type House,
  houseOf,
  indexOf,
  nameHouses,
  REGIONS,
  ROWS,
} from "../houses.ts";
import type { QueensState } from "../state.ts";
import type { Inference } from "./inference.ts";

/** The places on the next line that touch every one of these. */
function touchingAll(places: number): number {
  return ((7 << lowestBit(places)) >> 1) & ((7 << highestBit(places)) >> 1);
}

/** The places on a line `distance` away that are rivals of all these, regions apart. */
function facingAll(places: number, distance: number): number {
  if (distance === 1 || distance === -1) return touchingAll(places);
  return (places & (places - 1)) === 0 ? places : 0;
}

function findRegionBlockers(board: Candidates, region: number, found: Inference): void {
  const ownRows = board.span(houseOf(REGIONS, region), ROWS);
  // Several cells in one row have common rivals only in that row and the next.
  let rows = board.waiting(ROWS);
  for (let rest = ownRows; rest !== 0 && rows !== 0; rest &= rest - 1) {
    const own = lowestBit(rest);
    const cells = board.regionAlong(ROWS, own, region) & board.openIn(own);
    if ((cells & (cells - 1)) !== 0) rows &= touchingAll(cells) ? (7 << own) >> 1 : 1 << own;
  }
  for (; rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    let blockers = board.openIn(row) & ~board.regionAlong(ROWS, row, region);
    for (let rest = ownRows & ~(1 << row); rest !== 0 && blockers !== 0; rest &= rest - 1) {
      const own = lowestBit(rest);
      blockers &= facingAll(board.regionAlong(ROWS, own, region) & board.openIn(own), own - row);
    }
    if (blockers !== 0) found.setCrosses(row, blockers);
  }
}

/** A queen takes her own region's part of the line, and must face or touch the rest. */
function findLineBlockers(board: Candidates, lines: Family, line: number, found: Inference): void {
  const across = lines === ROWS ? COLUMNS : ROWS;
  const open = board.span(houseOf(lines, line), across);
  const regions = touchingAll(open)
    ? board.waiting(REGIONS)
    : board.span(houseOf(lines, line), REGIONS);
  for (let rest = regions; rest !== 0; rest &= rest - 1) {
    const region = lowestBit(rest);
    const others = open & ~board.regionAlong(lines, line, region);
    if (others === 0 || touchingAll(others) === 0) continue;
    const nextLines = board.span(houseOf(REGIONS, region), lines) & ~(1 << line);
    for (let nexts = nextLines; nexts !== 0; nexts &= nexts - 1) {
      const next = lowestBit(nexts);
      const cells =
        board.regionAlong(lines, next, region) & board.span(houseOf(lines, next), across);
      for (
        let places = cells & facingAll(others, next - line);
        places !== 0;
        places &= places - 1
      ) {
        if (lines === ROWS) found.addCross(next, lowestBit(places));
        else found.addCross(lowestBit(places), next);
      }
    }
  }
}

/** The open cells outside a house that are rivals of every open cell in it. */
function findBlockers(board: Candidates, house: House, found: Inference): boolean {
  found.beginAt(house);
  if (found.family === REGIONS) findRegionBlockers(board, indexOf(house), found);
  else findLineBlockers(board, found.family, indexOf(house), found);
  return found.crossedRows !== 0;
}

/** The blockers of the house that has fewest open cells, among those of a family that have any. */
function findIn(family: Family, board: Candidates, found: Inference): boolean {
  const { unblockedAt } = board;
  const first = houseOf(family, 0);
  let untried = 0;
  for (let rest = board.waiting(family); rest !== 0; rest &= rest - 1) {
    const house = first + lowestBit(rest);
    if (board.count(house) !== unblockedAt[house]) untried |= rest & -rest;
  }
  while (untried !== 0) {
    // A count and an index in one number, so that the first of equal houses is the least.
    let least = 1 << 30;
    for (let rest = untried; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      least = Math.min(least, (board.count(first + index) << 5) | index);
    }
    const house = first + indexOf(least);
    unblockedAt[house] = least >> 5;
    if (findBlockers(board, house, found)) return true;
    untried &= ~(1 << indexOf(least));
  }
  return false;
}

/** The part of `blocking` that needs no tally, for a caller that wants no words. */
export function blockRegion({ board, found }: QueensState): boolean {
  if (!findIn(REGIONS, board, found)) return false;
  found.applyTo(board);
  return true;
}

/** Regions are easier to see than lines. */
function find(board: Candidates, found: Inference): boolean {
  return (
    findIn(REGIONS, board, found) ||
    findIn(COLUMNS, board.tally(), found) ||
    findIn(ROWS, board, found)
  );
}

function tell(state: QueensState): Words {
  const house = nameHouses(state.found.family, state.found.members);
  const cells = state.crossedCells();
  const brief = `a queen that attacks every open cell of ${house} would leave it no place`;
  const reason = `a queen at ${cellList(state.shape, cells, "or")} would leave ${house} no place`;
  return {
    focus: house,
    reason: cells.length > LONGEST_LIST ? brief : reason,
    brief,
    aside: `which would leave ${house} no place`,
  };
}

export const blocking: Strategy<QueensState> = {
  name: "blocking",
  title: "Blocking",
  grade: "medium",
  lesson:
    "Find a region, row or column with only a few open cells. Imagine a queen on a cell nearby: if she would rule out all of them, it would have no place for its own queen. So cross that cell out.",
  scope: "board",
  apply: (state) => find(state.board, state.found) && state.take(tell),
};
