import type { Cell, Position, Shape } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";
import { PuzzleError } from "../../validation/errors.ts";
import {
  checkSize,
  type Fields,
  integerField,
  invalidField,
  listField,
  quoted,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionLine } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";
import {
  cellsIn,
  heightOf,
  leftOf,
  type Rectangle,
  rectangle,
  rectangleAt,
  topOf,
  union,
  widthOf,
} from "./rectangles.ts";

/** A clue may give an area, a shape, both or neither. */
export interface PatchClue {
  /** `[row, column]`, from 0. */
  readonly cell: readonly [number, number];
  readonly area?: number;
  /** `wide` is strictly wider than tall, and `tall` the reverse. */
  readonly shape?: "square" | "wide" | "tall";
}

/** In a position, a cell holds the index of the clue whose rectangle covers it. */
export interface PatchesPuzzle {
  readonly kind: "patches";
  /** The longer side. JSON may give `rows` and `columns` without it, or it alone for a square. */
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  readonly clues: readonly PatchClue[];
}

export const SHAPES = ["square", "wide", "tall"] as const;

/** The clue without the fields that it leaves open, as its JSON has it. */
export function patchClue({ cell, area, shape }: PatchClue): PatchClue {
  if (area === undefined) return shape ? { cell, shape } : { cell };
  return shape ? { cell, area, shape } : { cell, area };
}

export function boardOf({ rows, columns }: Shape, clues: readonly PatchClue[]): PatchesPuzzle {
  return { kind: "patches", size: Math.max(rows, columns), rows, columns, clues };
}

export function isShikaku({ clues }: PatchesPuzzle): boolean {
  return clues.length > 0 && clues.every(({ area, shape }) => area !== undefined && !shape);
}

export function cellOfClue({ columns, clues }: PatchesPuzzle, clue: number): Cell {
  return clues[clue].cell[0] * columns + clues[clue].cell[1];
}

/** "6", "6w", "t", or "?" for a clue that gives nothing. */
export function clueText({ area, shape }: PatchClue): string {
  return `${area ?? ""}${shape?.[0] ?? ""}` || "?";
}

/** "6", "wide 6", "tall clue", "open clue". */
export function clueNoun({ area, shape }: PatchClue): string {
  if (area === undefined) return `${shape ?? "open"} clue`;
  return shape ? `${shape} ${area}` : String(area);
}

/** "the wide 6 at r2c3". */
export function clueName(puzzle: PatchesPuzzle, clue: number): string {
  return `the ${clueNoun(puzzle.clues[clue])} at ${cellName(puzzle, cellOfClue(puzzle, clue))}`;
}

/** For each clue, the smallest rectangle around it and the cells that it owns. */
export function patchesOf(puzzle: PatchesPuzzle, position: Position): Rectangle[] {
  const patches = puzzle.clues.map((_, clue) => rectangleAt(puzzle, cellOfClue(puzzle, clue)));
  const { rows, columns } = puzzle;
  for (let row = 0; row < rows; row++) {
    for (let left = 0, right = 0; left < columns; left = ++right) {
      const clue = position[row * columns + left] ?? null;
      while (right + 1 < columns && position[row * columns + right + 1] === clue) right++;
      if (clue !== null) patches[clue] = union(patches[clue], rectangle(row, left, row, right));
    }
  }
  return patches;
}

/** The clues that stand in some cells. */
export function cluesAmong(puzzle: PatchesPuzzle, cells: readonly Cell[]): number[] {
  return [...puzzle.clues.keys()].filter((clue) => cells.includes(cellOfClue(puzzle, clue)));
}

/** Putting these names together takes longer than checking a clue, so it is done once. */
const clueFields: string[][] = [];

function readClue(value: unknown, index: number, rows: number, columns: number): PatchClue {
  clueFields[index] ??= ["cell", "cell[0]", "cell[1]", "area", "shape"].map(
    (name) => `clues[${index}].${name}`,
  );
  const fields = clueFields[index];
  const { cell, area = null, shape = null } = (value ?? {}) as Fields;
  const place = listField(cell, fields[0], 2);
  const known = shape === null ? undefined : SHAPES.find((name) => name === shape);
  if (shape !== null && !known)
    throw invalidField(fields[4], `Expected square, wide or tall, found ${quoted(shape)}.`);
  return patchClue({
    cell: [
      integerField(place[0], fields[1], 0, rows - 1),
      integerField(place[1], fields[2], 0, columns - 1),
    ],
    area: area === null ? undefined : integerField(area, fields[3], 1, rows * columns),
    shape: known,
  });
}

function readSide(fields: Fields, name: "rows" | "columns"): number {
  const length = integerField(fields[name] ?? fields.size, name, 1, Number.MAX_SAFE_INTEGER);
  checkSize("Patches", length, LIMITS.boardSize.patches);
  return length;
}

function fromJson(fields: Fields): PatchesPuzzle {
  const [rows, columns] = [readSide(fields, "rows"), readSide(fields, "columns")];
  const listed = listField(fields.clues, "clues");
  if (listed.length === 0) throw invalidField("clues", "A Patches board needs at least one clue.");
  const used = new Array<number>(rows).fill(0);
  const clues = [...listed].map((value, index) => {
    const clue = readClue(value, index, rows, columns);
    const [row, column] = clue.cell;
    if (used[row] & (1 << column)) {
      throw invalidField(`clues[${index}]`, `There is already a clue at [${row}, ${column}].`);
    }
    used[row] |= 1 << column;
    return clue;
  });
  return boardOf({ rows, columns }, clues);
}

function givens(puzzle: PatchesPuzzle): (number | null)[] {
  const position = new Array<number | null>(puzzle.rows * puzzle.columns).fill(null);
  for (const clue of puzzle.clues.keys()) position[cellOfClue(puzzle, clue)] = clue;
  return position;
}

/** The rectangles may come in any order. One without exactly one clue is that of its place. */
function fromSolution(puzzle: PatchesPuzzle, solution: unknown): number[] {
  const { rows, columns, clues } = puzzle;
  const misfit = (message: string, field = "solution") =>
    new PuzzleError("invalid-position", message, { field });
  if (!Array.isArray(solution) || solution.length !== clues.length) {
    throw misfit(`Expected a rectangle for each of the ${clues.length} clues.`);
  }
  const filled = new Array<number>(rows * columns).fill(-1);
  for (const [index, entry] of solution.entries()) {
    const field = `solution[${index}]`;
    const [top, left, height, width] = solutionLine(entry, 4, [0, Math.max(rows, columns)], field);
    const patch = rectangle(top, left, top + height - 1, left + width - 1);
    if (height * width === 0 || top + height > rows || left + width > columns) {
      throw misfit("Expected [top, left, height, width] of a rectangle on the board.", field);
    }
    const cells = cellsIn(puzzle, patch);
    const inside = cluesAmong(puzzle, cells);
    for (const cell of cells) {
      if (filled[cell] >= 0) throw misfit(`Two rectangles cover ${cellName(puzzle, cell)}.`, field);
      filled[cell] = inside.length === 1 ? inside[0] : index;
    }
  }
  const bare = filled.indexOf(-1);
  if (bare >= 0) throw misfit(`No rectangle covers ${cellName(puzzle, bare)}.`);
  return filled;
}

export const form: Form<PatchesPuzzle> = {
  fromJson,
  shape: ({ rows, columns }) => ({ rows, columns }),
  givens,
  toSolution: (puzzle, filled) =>
    patchesOf(puzzle, filled).map(
      (patch) => [topOf(patch), leftOf(patch), heightOf(patch), widthOf(patch)] as const,
    ),
  fromSolution,
};
