import type { Position, Shape } from "../../grid/board.ts";
import {
  checkSize,
  checkStatedSize,
  type Fields,
  flagField,
  invalidField,
  listField,
  quoted,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionGrid } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";

/** Two neighbouring cells, each as `[row, column]`. */
export type CellPair = readonly [readonly [number, number], readonly [number, number]];

/** It is Tango, drawn with moons (0) and suns (1), when it has `equal` and `opposite`. */
export interface BinaryPuzzle {
  readonly kind: "binary";
  /** The number of rows. A row's length gives the number of columns. */
  readonly size: number;
  /** One string a row, of `0`, `1` and `.`. */
  readonly grid: readonly string[];
  /** Whether no two rows and no two columns may be equal. */
  readonly uniqueLines: boolean;
  readonly equal?: readonly CellPair[];
  readonly opposite?: readonly CellPair[];
}

const ZERO_CODE = 48;
const DOT_CODE = 46;
const CLEAN_ROW = /^[01.]*$/;
const BLANKS: readonly unknown[] = [null, "", ".", " ", "_"];

export function isTango(puzzle: BinaryPuzzle): boolean {
  return puzzle.equal !== undefined;
}

export function shapeOf({ grid }: BinaryPuzzle): Shape {
  return { rows: grid.length, columns: grid[0].length };
}

/** A position as rows of `0`, `1` and `.`. */
export function gridOf(position: Position, columns: number): string[] {
  const grid = [];
  const codes = new Array<number>(columns).fill(0);
  for (let start = 0; start < position.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      const value = position[start + column];
      codes[column] = value === null ? DOT_CODE : ZERO_CODE + value;
    }
    grid.push(String.fromCharCode(...codes));
  }
  return grid;
}

function checkSide(length: number, noun: "rows" | "columns"): void {
  checkSize("binary", length, LIMITS.boardSize.binary);
  if (length % 2 === 0) return;
  throw invalidField(
    "grid",
    `A binary board has an even number of ${noun}; this one has ${length}.`,
  );
}

function readCell(value: unknown, field: string): string {
  if (value === 0 || value === 1 || value === "0" || value === "1") return String(value);
  if (BLANKS.includes(value)) return ".";
  throw invalidField(field, `Expected 0, 1 or a dot for an empty cell, found ${quoted(value)}.`);
}

function readRow(value: unknown, row: number): string {
  if (typeof value === "string" && CLEAN_ROW.test(value)) return value;
  const cells = typeof value === "string" ? value : listField(value, `grid[${row}]`);
  if (cells.length > LIMITS.boardSize.binary.max) checkSide(cells.length, "columns");
  return Array.from(cells, (cell, column) => readCell(cell, `grid[${row}][${column}]`)).join("");
}

function readGrid(value: unknown): string[] {
  const rows = listField(value, "grid");
  checkSide(rows.length, "rows");
  const grid = [...rows].map(readRow);
  const columns = grid[0].length;
  const odd = grid.findIndex((row) => row.length !== columns);
  if (odd >= 0) {
    const message = `Row ${odd + 1} has ${grid[odd].length} cells, but row 1 has ${columns}.`;
    throw invalidField(`grid[${odd}]`, message);
  }
  checkSide(columns, "columns");
  return grid;
}

function isPair(value: unknown): value is readonly [unknown, unknown] {
  return Array.isArray(value) && value.length === 2;
}

function isIndex(value: unknown, count: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < count;
}

function isOnBoard(value: unknown, { rows, columns }: Shape): value is readonly [number, number] {
  return isPair(value) && isIndex(value[0], rows) && isIndex(value[1], columns);
}

function readSign(sign: unknown, shape: Shape, list: string, index: number): CellPair {
  if (!isPair(sign) || !isOnBoard(sign[0], shape) || !isOnBoard(sign[1], shape)) {
    const message = `Expected two cells, each as [row, column], from [0, 0] to [${shape.rows - 1}, ${shape.columns - 1}].`;
    throw invalidField(`${list}[${index}]`, message);
  }
  const first = [sign[0][0], sign[0][1]] as const;
  const second = [sign[1][0], sign[1][1]] as const;
  if (Math.abs(first[0] - second[0]) + Math.abs(first[1] - second[1]) === 1) return [first, second];
  const message = `A sign stands between neighbours, but [${first.join(", ")}] and [${second.join(", ")}] share no side.`;
  throw invalidField(`${list}[${index}]`, message);
}

function readSigns(value: unknown, list: string, shape: Shape): CellPair[] {
  return [...listField(value ?? [], list)].map((sign, index) => readSign(sign, shape, list, index));
}

function fromJson(fields: Fields): BinaryPuzzle {
  const grid = readGrid(fields.grid);
  const size = grid.length;
  checkStatedSize(fields, size);
  const hasSigns = (fields.equal ?? fields.opposite ?? null) !== null;
  const uniqueLines = flagField(fields.uniqueLines, "uniqueLines", !hasSigns);
  if (!hasSigns) return { kind: "binary", size, grid, uniqueLines };
  const shape = { rows: size, columns: grid[0].length };
  const equal = readSigns(fields.equal, "equal", shape);
  const opposite = readSigns(fields.opposite, "opposite", shape);
  return { kind: "binary", size, grid, uniqueLines, equal, opposite };
}

export const form: Form<BinaryPuzzle> = {
  fromJson,
  shape: shapeOf,
  givens: ({ grid }) => Array.from(grid.join(""), (cell) => (cell === "." ? null : Number(cell))),
  toSolution: ({ grid }, filled) => gridOf(filled, grid[0].length),
  fromSolution: (puzzle, solution) => solutionGrid(solution, shapeOf(puzzle), [0, 1]),
};
