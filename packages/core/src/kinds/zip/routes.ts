// Tests of the whole board: whether the numbers can still be joined up, with no cell left over.
import { lowestBit } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Fault, Links } from "./links.ts";

// Tests run one at a time, so they share their working space.
const ROOM = LIMITS.boardSize.zip.max ** 2 + 2;
const seen = new Uint8Array(ROOM);
const queue = new Uint8Array(ROOM);
const lastArea = new Uint8Array(ROOM);
const hasRoute = new Uint8Array(ROOM);
const pieceAt = new Uint8Array(ROOM);
const around = new Uint8Array(4 * ROOM);

/**
 * An area is a connected group of cells that are not yet joined to a number. The path can get into
 * one only on its way from some number to the next, and every such stretch needs a way.
 */
export function findCutOff(links: Links): Fault | null {
  const { open, nearest, isJoined, strides, numbers } = links;
  seen.fill(0);
  lastArea.fill(0);
  hasRoute.fill(0);
  let pocket: Fault | null = null;
  for (let start = 0; start < open.length; start++) {
    if (seen[start] || links.undecided(start) === 0) continue;
    const number = nearest[start];
    if (number !== 0) {
      for (let rest = links.undecided(start); rest !== 0; rest &= rest - 1) {
        if (nearest[start + strides[lowestBit(rest)]] === number + 1) hasRoute[number] = 1;
      }
      continue;
    }
    let isEntered = false;
    let length = 1;
    queue[0] = start;
    seen[start] = 1;
    for (let index = 0; index < length; index++) {
      for (let rest = open[queue[index]]; rest !== 0; rest &= rest - 1) {
        const cell = queue[index] + strides[lowestBit(rest)];
        const met = nearest[cell];
        if (met !== 0) {
          lastArea[met] = start + 1;
          for (let from = met - 1; from <= met; from++) {
            if (isJoined[from] || lastArea[from] !== lastArea[from + 1]) continue;
            hasRoute[from] = 1;
            isEntered = true;
          }
        } else if (!seen[cell]) {
          seen[cell] = 1;
          queue[length++] = cell;
        }
      }
    }
    if (!isEntered) pocket ??= { rule: "pocket", cells: [...queue.subarray(0, length)] };
  }
  for (let from = 1; from < numbers.length; from++) {
    if (!isJoined[from] && !hasRoute[from]) return { rule: "route", numbers: [from, from + 1] };
  }
  return pocket;
}

export function findFault(links: Links): Fault | null {
  return links.fault ?? findCutOff(links) ?? findCrossing(links);
}

/** Marks every cell that is joined to a number with the lowest number of its piece. */
function markPieces({ numbers, linked, strides }: Links): void {
  pieceAt.fill(0);
  for (let index = 0; index < numbers.length; index++) {
    if (pieceAt[numbers[index]]) continue;
    queue[0] = numbers[index];
    for (let length = 1; length > 0; ) {
      const cell: Cell = queue[--length];
      pieceAt[cell] = index + 1;
      for (let rest = linked[cell]; rest !== 0; rest &= rest - 1) {
        const next = cell + strides[lowestBit(rest)];
        if (!pieceAt[next]) queue[length++] = next;
      }
    }
  }
}

/** Two early pieces and two late ones that take turns in a ring of `count`, if there are such. */
function alternating(count: number): Fault | null {
  let peaks = 0;
  const isPeak = (at: number) =>
    around[at] > around[(at + 1) % count] && around[at] > around[(at + count - 1) % count];
  for (let at = 0; at < count; at++) if (isPeak(at)) peaks++;
  if (peaks < 2) return null;
  const ring = [...around.subarray(0, count)];
  const [first, second] = [...ring.keys()].filter(isPeak);
  const early = [ring.slice(first, second), [...ring.slice(second), ...ring.slice(0, first)]];
  const late = [ring[first], ring[second]];
  return { rule: "crossing", numbers: [...early.map((arc) => Math.min(...arc)), ...late] };
}

/**
 * Goes round each face: the edge of the board, or a group of walls and closed sides. If the numbers
 * on the way rise and fall twice, the early part of the path would have to cross the late part.
 */
export function findCrossing(links: Links): Fault | null {
  const { open, strides } = links;
  markPieces(links);
  seen.fill(0);
  for (let start = 0; start < open.length; start++) {
    if (!pieceAt[start]) continue;
    for (let rest = open[start] & ~seen[start]; rest !== 0; rest &= rest - 1) {
      let count = 0;
      for (let cell = start, way = lowestBit(rest); !(seen[cell] & (1 << way)); ) {
        seen[cell] |= 1 << way;
        if (pieceAt[cell] && (count === 0 || around[count - 1] !== pieceAt[cell]))
          around[count++] = pieceAt[cell];
        cell += strides[way];
        // The sharpest turn to the left keeps to one face.
        way = (way + 3) & 3;
        while (!(open[cell] & (1 << way))) way = (way + 1) & 3;
      }
      if (count > 1 && around[count - 1] === around[0]) count--;
      const fault = count < 4 ? null : alternating(count);
      if (fault) return fault;
    }
  }
  return null;
}
