import type { Cell } from "@gridwright/core";
import { range } from "../numbers.ts";

/** Two neighbours; the upper or left one comes first. */
export type Side = readonly [Cell, Cell];

export function sidesOf(size: number): Side[] {
  return range(size * size).flatMap((cell): Side[] => [
    ...(cell % size < size - 1 ? [[cell, cell + 1] as const] : []),
    ...(cell + size < size * size ? [[cell, cell + size] as const] : []),
  ]);
}

/** The sets of cells that these sides join. */
export function piecesOf(size: number, joins: readonly Side[]): Cell[][] {
  const pieceOf = range(size * size).map((cell) => [cell]);
  for (const [a, b] of joins) {
    const [kept, joined] = [pieceOf[a], pieceOf[b]];
    if (kept === joined) continue;
    kept.push(...joined);
    for (const cell of joined) pieceOf[cell] = kept;
  }
  return [...new Set(pieceOf)];
}

/** For each cell, the index of its group. */
export function labelsOf(groups: readonly (readonly Cell[])[]): number[] {
  const labels: number[] = [];
  for (const [index, cells] of groups.entries()) for (const cell of cells) labels[cell] = index;
  return labels;
}
