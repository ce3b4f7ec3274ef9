import { highestBit, lowestBit } from "../../grid/bits.ts";
import type { Cell, Shape } from "../../grid/board.ts";
import type { PatchClue, PatchesPuzzle } from "./puzzle.ts";

/** The first and last row and column, five bits each, so that searches allocate nothing. */
export type Rectangle = number;

export const topOf = (patch: Rectangle): number => patch & 31;
export const leftOf = (patch: Rectangle): number => (patch >> 5) & 31;
export const bottomOf = (patch: Rectangle): number => (patch >> 10) & 31;
export const rightOf = (patch: Rectangle): number => (patch >> 15) & 31;
export const heightOf = (patch: Rectangle): number => bottomOf(patch) - topOf(patch) + 1;
export const widthOf = (patch: Rectangle): number => rightOf(patch) - leftOf(patch) + 1;
export const areaOf = (patch: Rectangle): number => heightOf(patch) * widthOf(patch);

/** One bit for each of its columns. */
export const columnsOf = (patch: Rectangle): number => ((1 << widthOf(patch)) - 1) << leftOf(patch);

export function rectangle(top: number, left: number, bottom: number, right: number): Rectangle {
  return top | (left << 5) | (bottom << 10) | (right << 15);
}

export function rectangleAt({ columns }: Shape, cell: Cell): Rectangle {
  const row = (cell / columns) | 0;
  const column = cell % columns;
  return rectangle(row, column, row, column);
}

/** The smallest rectangle around both. */
export function union(a: Rectangle, b: Rectangle): Rectangle {
  return rectangle(
    Math.min(topOf(a), topOf(b)),
    Math.min(leftOf(a), leftOf(b)),
    Math.max(bottomOf(a), bottomOf(b)),
    Math.max(rightOf(a), rightOf(b)),
  );
}

/** The two must overlap. */
export function intersection(a: Rectangle, b: Rectangle): Rectangle {
  return rectangle(
    Math.max(topOf(a), topOf(b)),
    Math.max(leftOf(a), leftOf(b)),
    Math.min(bottomOf(a), bottomOf(b)),
    Math.min(rightOf(a), rightOf(b)),
  );
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return (
    topOf(a) <= bottomOf(b) &&
    topOf(b) <= bottomOf(a) &&
    leftOf(a) <= rightOf(b) &&
    leftOf(b) <= rightOf(a)
  );
}

export function contains(outer: Rectangle, inner: Rectangle): boolean {
  return (
    topOf(outer) <= topOf(inner) &&
    leftOf(outer) <= leftOf(inner) &&
    bottomOf(outer) >= bottomOf(inner) &&
    rightOf(outer) >= rightOf(inner)
  );
}

/** In reading order. */
export function cellsIn({ columns }: Shape, patch: Rectangle): Cell[] {
  const cells = [];
  for (let row = topOf(patch); row <= bottomOf(patch); row++) {
    for (let column = leftOf(patch); column <= rightOf(patch); column++)
      cells.push(row * columns + column);
  }
  return cells;
}

export function shapeOf(height: number, width: number): NonNullable<PatchClue["shape"]> {
  if (height === width) return "square";
  return width > height ? "wide" : "tall";
}

export function satisfies(patch: Rectangle, { area, shape }: PatchClue): boolean {
  return (
    (!area || area === areaOf(patch)) &&
    (!shape || shape === shapeOf(heightOf(patch), widthOf(patch)))
  );
}

/**
 * Every rectangle that satisfies a clue and covers no blocked cell. `blocked` has a mask of columns
 * for each row, and must not hold the clue's own cell.
 */
export function fitsOf(
  { cell, area = 0, shape }: PatchClue,
  blocked: readonly number[],
  { rows, columns }: Shape,
): Rectangle[] {
  const fits: Rectangle[] = [];
  const row = cell[0];
  const column = cell[1];
  const own = 1 << column;
  const tallest = area || rows;
  for (let top = row, above = 1 << columns; top >= 0 && row - top < tallest; top--) {
    above |= blocked[top];
    if (above & own) break;
    for (let bottom = row, walls = above; bottom < rows && bottom - top < tallest; bottom++) {
      walls |= blocked[bottom];
      if (walls & own) break;
      const height = bottom - top + 1;
      if (area % height !== 0) continue;
      const first = highestBit(walls & (own - 1)) + 1;
      const end = lowestBit(walls & -own);
      const exact = (area / height) | 0;
      const widest = Math.min(exact || columns, end - first);
      for (let width = exact || 1; width <= widest; width++) {
        if (shape && shape !== shapeOf(height, width)) continue;
        const last = Math.min(column, end - width);
        for (let left = Math.max(first, column - width + 1); left <= last; left++) {
          fits.push(rectangle(top, left, bottom, left + width - 1));
        }
      }
    }
  }
  return fits;
}

/** For each clue, its fits on the empty board. */
export function allFits(puzzle: PatchesPuzzle): Rectangle[][] {
  const blocked = new Array<number>(puzzle.rows).fill(0);
  for (const { cell } of puzzle.clues) blocked[cell[0]] |= 1 << cell[1];
  return puzzle.clues.map((clue) => {
    blocked[clue.cell[0]] ^= 1 << clue.cell[1];
    const fits = fitsOf(clue, blocked, puzzle);
    blocked[clue.cell[0]] ^= 1 << clue.cell[1];
    return fits;
  });
}
