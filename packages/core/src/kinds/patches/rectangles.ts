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

/** One bit for each of its rows, or of its columns. */
export const rowsOf = (patch: Rectangle): number => (2 << bottomOf(patch)) - (1 << topOf(patch));
export const columnsOf = (patch: Rectangle): number => (2 << rightOf(patch)) - (1 << leftOf(patch));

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
 * Adds to `fits` every rectangle that satisfies a clue and covers no blocked cell but the clue's own.
 * `blocked` has a mask of columns for each row.
 */
export function addFits(
  fits: Rectangle[],
  { cell, area = 0, shape }: PatchClue,
  blocked: readonly number[],
  { rows, columns }: Shape,
): Rectangle[] {
  const row = cell[0];
  const column = cell[1];
  const own = 1 << column;
  // No fit is taller than the free part of the clue's column, or wider than that of its row.
  let highest = row;
  let lowest = row;
  while (highest > 0 && !(blocked[highest - 1] & own)) highest--;
  while (lowest < rows - 1 && !(blocked[lowest + 1] & own)) lowest++;
  const room =
    lowestBit((blocked[row] | (1 << columns)) & (-own << 1)) -
    highestBit(blocked[row] & (own - 1)) -
    1;
  const tallest = Math.min(lowest - highest + 1, area || rows);
  for (let height = 1; height <= tallest; height++) {
    const exact = (area / height) | 0;
    if (exact * height !== area || exact > room) continue;
    const lastTop = Math.min(row, lowest - height + 1);
    for (let top = Math.max(row - height + 1, highest); top <= lastTop; top++) {
      let walls = 1 << columns;
      for (let below = top; below < top + height; below++) walls |= blocked[below];
      const first = highestBit(walls & (own - 1)) + 1;
      const end = lowestBit(walls & (-own << 1));
      const widest = Math.min(exact || columns, end - first);
      for (let width = exact || 1; width <= widest; width++) {
        if (shape && shape !== shapeOf(height, width)) continue;
        const last = Math.min(column, end - width);
        for (let left = Math.max(first, column - width + 1); left <= last; left++)
          fits.push(rectangle(top, left, top + height - 1, left + width - 1));
      }
    }
  }
  return fits;
}

/** For each row, a mask of the columns that have a clue. */
export function clueCells({ rows, clues }: PatchesPuzzle): number[] {
  const cells = [];
  for (let row = 0; row < rows; row++) cells.push(0);
  for (const { cell } of clues) cells[cell[0]] |= 1 << cell[1];
  return cells;
}

/** For each clue, its fits on the empty board. */
export function allFits(puzzle: PatchesPuzzle): Rectangle[][] {
  const blocked = clueCells(puzzle);
  return puzzle.clues.map((clue) => addFits([], clue, blocked, puzzle));
}
