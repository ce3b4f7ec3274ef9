import type { Cell, Shape, SharedSide } from "@gridwright/core";
import { range } from "../numbers.ts";

export function square(size: number): Shape {
  return { rows: size, columns: size };
}

export function sidesOf({ rows, columns }: Shape): SharedSide[] {
  return range(rows * columns).flatMap((cell): SharedSide[] => [
    ...(cell % columns < columns - 1 ? [[cell, cell + 1] as const] : []),
    ...(cell + columns < rows * columns ? [[cell, cell + columns] as const] : []),
  ]);
}

/** The sets of cells that these sides join. */
export function piecesOf({ rows, columns }: Shape, joins: readonly SharedSide[]): Cell[][] {
  const pieceOf = range(rows * columns).map((cell) => [cell]);
  for (const [a, b] of joins) {
    const [kept, joined] = [pieceOf[a], pieceOf[b]];
    if (kept === joined) continue;
    kept.push(...joined);
    for (const cell of joined) pieceOf[cell] = kept;
  }
  return [...new Set(pieceOf)];
}

export function isRectangle({ columns }: Shape, cells: readonly Cell[]): boolean {
  const extent = (places: number[]) => Math.max(...places) - Math.min(...places) + 1;
  const width = extent(cells.map((cell) => cell % columns));
  return width * extent(cells.map((cell) => Math.floor(cell / columns))) === cells.length;
}

/** For each cell, the index of its group. */
export function labelsOf(groups: readonly (readonly Cell[])[]): number[] {
  const labels: number[] = [];
  for (const [index, cells] of groups.entries()) for (const cell of cells) labels[cell] = index;
  return labels;
}
