import { countBits, lowestBit } from "../../grid/bits.ts";
import { type Cell, coordinatesOf, type Position, type SharedSide } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";
import { PuzzleError } from "../../validation/errors.ts";
import {
  checkSize,
  type Fields,
  integerField,
  invalidField,
  listField,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionLine } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";

/**
 * Cells are `[row, column]`, from 0. In a position, a cell holds the sum of the sides that the path
 * crosses there: top 1, right 2, bottom 4, left 8. It is `null` until all of those are known, so
 * the cell at the head of an unfinished path is empty.
 */
export interface ZipPuzzle {
  readonly kind: "zip";
  readonly size: number;
  /** The cells of 1, 2, 3 and so on. */
  readonly numbers: readonly (readonly [number, number])[];
  /** Pairs of neighbours, the upper or left one first. */
  readonly walls: readonly (readonly [readonly [number, number], readonly [number, number]])[];
}

type Sized = Pick<ZipPuzzle, "size">;

/** A direction is an index here. Its side is `1 << direction`, and its opposite `direction ^ 2`. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export const shapeOf = ({ size }: Sized) => ({ rows: size, columns: size });
export const nameOf = (board: Sized, cell: Cell) => cellName(shapeOf(board), cell);
export const stridesOf = ({ size }: Sized) => [-size, 1, size, -1];

export function numberCells({ size, numbers }: ZipPuzzle): Cell[] {
  return numbers.map(([row, column]) => row * size + column);
}

export function wallSides({ size, walls }: ZipPuzzle): SharedSide[] {
  return walls.map(([[row, column], to]) => [row * size + column, to[0] * size + to[1]]);
}

export function zipPuzzle(
  size: number,
  cells: readonly Cell[],
  sides: readonly SharedSide[],
): ZipPuzzle {
  const at = (cell: Cell) => coordinatesOf(shapeOf({ size }), cell);
  const sorted = sides.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return {
    kind: "zip",
    size,
    numbers: cells.map(at),
    walls: sorted.map(([a, b]) => [at(a), at(b)]),
  };
}

export const sideBetween = (a: Cell, b: Cell): SharedSide => (a < b ? [a, b] : [b, a]);

/** The direction from one cell to another in its row or column, or -1. */
export function directionTo({ size }: Sized, from: Cell, to: Cell): number {
  if (from === to) return -1;
  if (from % size === to % size) return to < from ? 0 : 2;
  if (Math.floor(from / size) !== Math.floor(to / size)) return -1;
  return to < from ? 3 : 1;
}

/** For each cell, its sides that are neither a wall nor the edge of the board. */
export function openSides(puzzle: ZipPuzzle): number[] {
  const { size } = puzzle;
  const open = [];
  for (let row = 0; row < size; row++) {
    const upright = (row > 0 ? 1 : 0) | (row < size - 1 ? 4 : 0);
    for (let column = 0; column < size; column++) {
      open.push(upright | (column < size - 1 ? 2 : 0) | (column > 0 ? 8 : 0));
    }
  }
  for (const [a, b] of wallSides(puzzle)) switchLink(puzzle, open, a, b, false);
  return open;
}

/** Sets or clears the side between two neighbours, in the masks of both. */
export function switchLink(board: Sized, masks: number[], a: Cell, b: Cell, on: boolean): void {
  const direction = directionTo(board, a, b);
  const [own, other] = [1 << direction, 1 << (direction ^ 2)];
  masks[a] = on ? masks[a] | own : masks[a] & ~own;
  masks[b] = on ? masks[b] | other : masks[b] & ~other;
}

/** For each cell, how many of its sides the path crosses: one at either end, and otherwise two. */
export function linksNeeded(puzzle: ZipPuzzle): number[] {
  const needed = new Array<number>(puzzle.size * puzzle.size).fill(2);
  const cells = numberCells(puzzle);
  for (const end of [...cells.slice(0, 1), ...cells.slice(-1)]) needed[end] = 1;
  return needed;
}

/** For each cell, the sides that the path crosses, as it or a neighbour says. */
export function linksOf(puzzle: ZipPuzzle, position: Position): number[] {
  const strides = stridesOf(puzzle);
  const links = new Array<number>(puzzle.size * puzzle.size).fill(0);
  openSides({ ...puzzle, walls: [] }).forEach((inner, cell) => {
    for (let sides = (position[cell] ?? 0) & inner; sides !== 0; sides &= sides - 1) {
      switchLink(puzzle, links, cell, cell + strides[lowestBit(sides)], true);
    }
  });
  return links;
}

export function positionWith(puzzle: ZipPuzzle, links: readonly number[]): (number | null)[] {
  return linksNeeded(puzzle).map((needed, cell) =>
    countBits(links[cell]) === needed ? links[cell] : null,
  );
}

/** The cells that links lead through from one, as far as they go. */
export function trace(board: Sized, links: ArrayLike<number>, start: Cell): Cell[] {
  const strides = stridesOf(board);
  const cells = new Set([start]);
  for (const cell of cells) {
    const onward = strides.find(
      (stride, way) => links[cell] & (1 << way) && !cells.has(cell + stride),
    );
    if (onward) cells.add(cell + onward);
  }
  return [...cells];
}

/** The path from 1, which is all of the links unless a hint has left pieces elsewhere. */
export function pathOf(puzzle: ZipPuzzle, position: Position): Cell[] {
  const [start] = numberCells(puzzle);
  return start === undefined ? [] : trace(puzzle, linksOf(puzzle, position), start);
}

function readCell(value: unknown, field: string, size: number): Cell {
  const [row, column] = listField(value, field, 2);
  return (
    integerField(row, `${field}[0]`, 0, size - 1) * size +
    integerField(column, `${field}[1]`, 0, size - 1)
  );
}

export function areNeighbours(board: Sized, a: Cell, b: Cell): boolean {
  return a + stridesOf(board)[directionTo(board, a, b)] === b;
}

function fromJson(fields: Fields): ZipPuzzle {
  const size = integerField(fields.size, "size", 1, Number.MAX_SAFE_INTEGER);
  checkSize("Zip", size, LIMITS.boardSize.zip);
  const cells: Cell[] = [];
  for (const [index, value] of listField(fields.numbers, "numbers").entries()) {
    const cell = readCell(value, `numbers[${index}]`, size);
    if (cells.includes(cell)) {
      throw invalidField(
        `numbers[${index}]`,
        `${nameOf({ size }, cell)} already holds ${cells.indexOf(cell) + 1}.`,
      );
    }
    cells.push(cell);
  }
  if (cells.length < 2)
    throw invalidField("numbers", "A Zip board needs at least the numbers 1 and 2.");
  const sides = new Map<number, SharedSide>();
  for (const [index, value] of listField(fields.walls ?? [], "walls").entries()) {
    const field = `walls[${index}]`;
    const [a, b] = Array.from(listField(value, field, 2), (end, at) =>
      readCell(end, `${field}[${at}]`, size),
    );
    if (!areNeighbours({ size }, a, b))
      throw invalidField(field, "A wall stands between two cells that share a side.");
    sides.set(Math.min(a, b) * size * size + Math.max(a, b), sideBetween(a, b));
  }
  return zipPuzzle(size, cells, [...sides.values()]);
}

function fromSolution(puzzle: ZipPuzzle, solution: unknown): number[] {
  const { size } = puzzle;
  const links = new Array<number>(size * size).fill(0);
  if (!Array.isArray(solution) || solution.length !== links.length) {
    const message = `Expected the ${links.length} cells of the path, in order.`;
    throw new PuzzleError("invalid-position", message, { field: "solution" });
  }
  let previous = -1;
  for (const [index, entry] of solution.entries()) {
    const field = `solution[${index}]`;
    const [row, column] = solutionLine(entry, 2, [0, size - 1], field);
    const cell = row * size + column;
    if (index > 0 && (links[cell] !== 0 || !areNeighbours(puzzle, previous, cell))) {
      throw new PuzzleError(
        "invalid-position",
        `Expected a new cell beside ${nameOf(puzzle, previous)}.`,
        { field },
      );
    }
    if (index > 0) switchLink(puzzle, links, previous, cell, true);
    previous = cell;
  }
  return links;
}

export const form: Form<ZipPuzzle> = {
  fromJson,
  shape: shapeOf,
  givens: ({ size }) => new Array(size * size).fill(null),
  toSolution: (puzzle, filled) =>
    trace(puzzle, filled, numberCells(puzzle)[0]).map((cell) =>
      coordinatesOf(shapeOf(puzzle), cell),
    ),
  fromSolution,
};

/** Every value that a cell can hold: the four ends, the two straight lines and the four turns. */
export const VALUES = [1, 2, 4, 8, 5, 10, 3, 6, 9, 12];

/** Whether a value is one of a cell's that needs so many links, among these sides. */
export function fitsIn(value: number, needed: number, sides: number): boolean {
  return countBits(value) === needed && (value & ~sides) === 0;
}
