import type { ReadOptions } from "../../../validation/errors.ts";
import { type Fields, invalidField } from "../../../validation/fields.ts";
import { type BinaryPuzzle, form } from "../puzzle.ts";
import { spellingFor } from "./alphabets.ts";
import { listedSigns } from "./sign-lists.ts";
import { isDrawnSign, isEqualSign, type Sign, signAt, signFields } from "./signs.ts";

type Matrix = readonly (readonly unknown[])[];

/** The rule that goes with a name of the puzzle. "Binary" is used for both. */
export function impliedUniqueLines(name?: string): boolean | undefined {
  if (name === "takuzu") return true;
  return name === "tango" || name === "unruly" ? false : undefined;
}

const isSign = (cell: unknown): cell is string =>
  typeof cell === "string" && (isDrawnSign(cell) || /^x$/i.test(cell));

function isMatrix(value: unknown): value is Matrix {
  return Array.isArray(value) && value.length > 2 && value.every(Array.isArray);
}

/** Programs keep Tango's signs in two matrices, one a column short and one a row short. */
function signMatrices(fields: Fields): [name: string, matrix: Matrix][] {
  const board = fields.grid ?? fields.board;
  if (!Array.isArray(board)) return [];
  return Object.entries(fields).filter((entry): entry is [string, Matrix] => {
    const [, value] = entry;
    // A list of signs has the numbers of cells in it.
    const isCell = (cell: unknown) => Array.isArray(cell) || Number(cell) > 0;
    if (value === board || !isMatrix(value) || value.flat().some(isCell)) return false;
    const isShort = value.length !== value[0].length;
    return value.some((row) => row.some((cell) => isSign(cell) && (isShort || isEqualSign(cell))));
  });
}

function signsIn([name, matrix]: [string, Matrix], rows: number): Sign[] {
  const isAcross = matrix.length === rows;
  if (isAcross && matrix[0].length % 2 === 0) {
    throw invalidField(name, "A matrix of signs has one row or one column fewer than the board.");
  }
  return matrix.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (isSign(cell) ? signAt(cell, row, column, isAcross) : [])),
  );
}

/** Rows in any pair of symbols as rows of 0 and 1. What is in none is left for the form to refuse. */
function respelled(grid: unknown): unknown {
  const isPlain = (row: unknown) => typeof row === "string" && /^[01.]*$/.test(row);
  if (!Array.isArray(grid) || grid.length > 99 || grid.every(isPlain)) return grid;
  const plain = (text: string) => text.replaceAll("\ufe0f", "");
  const rows = grid.map((row) => (typeof row === "string" ? [...plain(row)] : row));
  if (!rows.every((row) => Array.isArray(row) && row.length <= 99)) return grid;
  const written = (cell: unknown) => (typeof cell === "object" ? "{}" : plain(String(cell)).trim());
  const textOf = (cell: unknown) => (cell === null || cell === -1 ? "" : written(cell));
  const { valueFor, areDigits } = spellingFor(rows.flat().map(textOf));
  if (areDigits && rows.flat().includes(".")) return grid;
  const valueOrCell = (cell: unknown) =>
    valueFor(textOf(cell)) === undefined ? cell : valueFor(textOf(cell));
  return rows.map((row) => row.map(valueOrCell));
}

/** Signs listed under other names than ours are read with the board as text. */
function hasOtherSigns({ grid: _, equal: __, opposite: ___, ...rest }: Fields): boolean {
  if (/\d\D+\d/.test(JSON.stringify([rest.signs, rest.constraints]))) return true;
  return Object.entries(rest)
    .filter(([, value]) => Array.isArray(value) && typeof value[0] === "object")
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .some((text) => listedSigns([{ index: 0, number: 1, text }]).length > 0);
}

export function claims(fields: Fields, isNamed: boolean): boolean {
  const hasRules = (fields.uniqueLines ?? fields.equal ?? fields.opposite) !== undefined;
  if (signMatrices(fields).length > 0) return true;
  return Array.isArray(fields.grid) && (isNamed || hasRules) && !hasOtherSigns(fields);
}

export function readFields(fields: Fields, options: ReadOptions): BinaryPuzzle {
  const grid = respelled(fields.grid ?? fields.board);
  const hasLists = (fields.equal ?? fields.opposite) !== undefined;
  const matrices = hasLists ? [] : signMatrices(fields);
  const signs = matrices.flatMap((entry) => signsIn(entry, (grid as unknown[]).length));
  const isTango = !hasLists && (matrices.length > 0 || options.kind === "tango");
  const uniqueLines = options.uniqueLines ?? fields.uniqueLines ?? impliedUniqueLines(options.kind);
  return form.fromJson({ ...fields, grid, uniqueLines, ...(isTango && signFields(signs)) });
}
