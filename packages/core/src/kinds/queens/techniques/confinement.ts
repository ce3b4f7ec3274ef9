import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Strategy, Words } from "../../../reasoning/strategy.ts";
import type { Candidates } from "../candidates.ts";
import { type Family, houseOf, nameHouses, nounFor, PAIRINGS, ROWS } from "../houses.ts";
import { Matching } from "../matching.ts";
import type { QueensState } from "../state.ts";
import type { Inference } from "./inference.ts";

// One argument at three scales: when some houses lie within as many houses of another family,
// their queens fill those, and the rest of those can be crossed out.

type Pairing = (typeof PAIRINGS)[number];

/** The union of the spans of some houses. */
function spanOfAll(board: Candidates, family: Family, members: number, across: Family): number {
  let span = 0;
  for (let rest = members; rest !== 0; rest &= rest - 1) {
    span |= board.span(houseOf(family, lowestBit(rest)), across);
  }
  return span;
}

/** Records that `members` fill `room`, unless that would cross nothing out. */
function claim(
  board: Candidates,
  { inner, outer }: Pairing,
  members: number,
  room: number,
  found: Inference,
): boolean {
  if (spanOfAll(board, outer, room, inner) === members) return false;
  found.begin(inner, members);
  found.outerFamily = outer;
  found.outerMembers = room;
  const rows = outer === ROWS ? room : spanOfAll(board, outer, room, ROWS);
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const row = lowestBit(rest);
    const open = board.openIn(row) & board.partOfAll(outer, room, row);
    found.setCrosses(row, open & ~board.partOfAll(inner, members, row));
  }
  return true;
}

/** A row that lies in one column is a last cell, so only the pairings with regions matter. */
const WITH_REGIONS = 4;

function findOne(board: Candidates, found: Inference): boolean {
  for (let index = 0; index < WITH_REGIONS; index++) {
    const pairing = PAIRINGS[index];
    for (let rest = board.waiting(pairing.inner); rest !== 0; rest &= rest - 1) {
      const room = board.span(houseOf(pairing.inner, lowestBit(rest)), pairing.outer);
      const isSingle = (room & (room - 1)) === 0;
      if (isSingle && claim(board, pairing, rest & -rest, room, found)) return true;
    }
  }
  return false;
}

function findTwo(board: Candidates, found: Inference): boolean {
  for (const pairing of PAIRINGS) {
    const { inner, outer } = pairing;
    for (let firsts = board.waiting(inner); firsts !== 0; firsts &= firsts - 1) {
      const room = board.span(houseOf(inner, lowestBit(firsts)), outer);
      if (countBits(room) !== 2) continue;
      for (let seconds = firsts & (firsts - 1); seconds !== 0; seconds &= seconds - 1) {
        if (board.span(houseOf(inner, lowestBit(seconds)), outer) !== room) continue;
        const members = (firsts & -firsts) | (seconds & -seconds);
        if (claim(board, pairing, members, room, found)) return true;
      }
    }
  }
  return false;
}

let matchings: readonly Matching[] | undefined;

/**
 * The smallest group of any size, without trying subsets: given a matching, the reach of a house
 * is the smallest filled set that holds it.
 */
function findGroup(board: Candidates, found: Inference): boolean {
  matchings ??= PAIRINGS.map((pairing) => new Matching(pairing));
  let smallest = board.size;
  for (let index = 0; index < PAIRINGS.length; index++) {
    const matching = matchings[index];
    if (!matching.complete(board)) return false;
    matching.traceReach(board);
    const places = board.waiting(matching.outer);
    for (let starts = places; starts !== 0; starts &= starts - 1) {
      const room = matching.reachOf[lowestBit(starts)];
      if (room === places || countBits(room) >= smallest) continue;
      let members = 0;
      for (let rest = room; rest !== 0; rest &= rest - 1) {
        members |= 1 << matching.partnerOf[lowestBit(rest)];
      }
      if (claim(board, PAIRINGS[index], members, room, found)) smallest = countBits(room);
    }
  }
  return smallest < board.size;
}

function tell({ board, found }: QueensState): Words {
  const inner = nameHouses(found.family, found.members);
  const outer = nameHouses(found.outerFamily, found.outerMembers);
  const room = new Set(board.cellsOf(found.outerFamily, found.outerMembers));
  const count = countBits(found.members);
  const lying = board.cellsOf(found.family, found.members).every((cell) => room.has(cell))
    ? `${inner} ${count === 1 ? "lies" : "lie"} wholly in ${outer}`
    : `the open cells of ${inner} all lie in ${outer}`;
  const [inners, outers] = [found.family, found.outerFamily].map((family) => `${nounFor(family)}s`);
  const filling = `their queens will fill ${count === 2 ? "both" : `all ${count}`} ${outers}`;
  return {
    focus: count === 1 ? `${inner} and ${outer}` : inner,
    reason: count === 1 ? lying : `${lying}, and ${filling}`,
    brief:
      count === 1
        ? lying
        : `these ${count} ${inners} have open cells in only ${count} ${outers}, and ${filling}`,
    summary: `the rest of ${outer} cannot hold a queen`,
  };
}

export const confinement: Strategy<QueensState> = {
  name: "confinement",
  title: "Confinement",
  grade: "easy",
  lesson:
    "When all the open cells of a region lie in one row or column, that line's queen must be in the region. Cross out the rest of the line. It works the other way too: when a line's open cells all lie in one region, cross out the rest of the region.",
  scope: "board",
  apply: (state) => findOne(state.board, state.found) && state.take(tell),
};

export const pair: Strategy<QueensState> = {
  name: "pair",
  title: "Pair",
  grade: "hard",
  lesson:
    "Look for two regions whose open cells all lie in the same two rows, or the same two columns. Their two queens will fill both lines, so cross out everything else in those lines. Two lines that lie within two regions work in the same way.",
  scope: "board",
  apply: (state) => findTwo(state.board, state.found) && state.take(tell),
};

export const group: Strategy<QueensState> = {
  name: "group",
  title: "Group",
  grade: "expert",
  lesson:
    "Look for three or more regions whose open cells lie in just as many rows, or columns. Their queens will fill all those lines, so cross out everything else in them. Counting regions inwards from an edge of the board often shows one.",
  scope: "board",
  apply: (state) => findGroup(state.board, state.found) && state.take(tell),
};
