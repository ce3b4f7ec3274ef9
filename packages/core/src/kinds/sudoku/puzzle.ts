import { cellName, listOf } from "../../grid/wording.ts";
import { PuzzleError } from "../../validation/errors.ts";
import {
  checkSize,
  checkStatedSize,
  flagField,
  integerField,
  invalidField,
  quoted,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionLine } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";
import { digitName, digitsOf, gridText } from "./digits.ts";

export interface SudokuPuzzle {
  readonly kind: "sudoku";
  /** 4, 6 (boxes two rows tall), 9 or 16. */
  readonly size: number;
  /** Every cell in reading order: `.` for empty, `1` to `9`, then `A` to `G` for 10 to 16. */
  readonly grid: string;
  /** Present when the two long diagonals also hold each digit once. */
  readonly diagonal?: boolean;
}

export const SUDOKU_SIZES: readonly number[] = [4, 6, 9, 16];

/** For each size, what is neither a digit of that size nor an empty cell. */
const STRAY: Readonly<Record<number, RegExp>> = {
  4: /[^.1-4]/,
  6: /[^.1-6]/,
  9: /[^.1-9]/,
  16: /[^.1-9A-G]/,
};

function cellSymbol(cell: unknown, field: string): string {
  if (typeof cell === "string" && cell.length <= 1) return cell.trim() || ".";
  const value = typeof cell === "string" && /^\d+$/.test(cell) ? Number(cell) : (cell ?? 0);
  return digitName(integerField(value, field, 0, LIMITS.boardSize.sudoku.max));
}

function cellSymbols(cells: readonly unknown[], field: string): string {
  return Array.from(cells, (cell, index) => cellSymbol(cell, `${field}[${index}]`)).join("");
}

function rowSymbols(row: unknown, field: string, size: number): string {
  if (typeof row !== "string" && !Array.isArray(row)) {
    throw invalidField(field, `Expected a row, as text or a list, found ${quoted(row)}.`);
  }
  if (row.length !== size)
    throw invalidField(field, `Expected ${size} cells, found ${row.length}.`);
  return typeof row === "string" ? row : cellSymbols(row, field);
}

function sizeOf(cellCount: number): number {
  const size = Math.sqrt(cellCount);
  if (SUDOKU_SIZES.includes(size)) return size;
  const counts = SUDOKU_SIZES.map((side) => side * side);
  throw new PuzzleError(
    size > LIMITS.boardSize.sudoku.max ? "too-large" : "invalid-puzzle",
    `A Sudoku has ${listOf(counts, "or")} cells; this one has ${cellCount}.`,
    { field: "grid" },
  );
}

/** One symbol for each cell, from text, a list of rows or a flat list of cells. */
function symbolsOf(grid: unknown): string {
  if (typeof grid === "string") return grid;
  if (!Array.isArray(grid)) {
    throw invalidField("grid", `Expected text or a list of rows, found ${quoted(grid)}.`);
  }
  const hasRows = Array.isArray(grid[0]) || (typeof grid[0] === "string" && grid[0].length > 2);
  if (!hasRows) {
    sizeOf(grid.length);
    return cellSymbols(grid, "grid");
  }
  checkSize("Sudoku", grid.length, LIMITS.boardSize.sudoku);
  return Array.from(grid, (row, index) => rowSymbols(row, `grid[${index}]`, grid.length)).join("");
}

function tidied(symbols: string, size: number): string {
  if (!STRAY[size].test(symbols)) return symbols;
  const grid = symbols.replace(/[a-g]/g, (letter) => letter.toUpperCase()).replaceAll("0", ".");
  const cell = grid.search(STRAY[size]);
  if (cell < 0) return grid;
  const digits = size > 9 ? "1 to 9, A to G" : `1 to ${size}`;
  const name = cellName({ rows: size, columns: size }, cell);
  throw invalidField(
    "grid",
    `Expected ${digits} or "." at ${name}, found ${quoted(symbols[cell])}.`,
  );
}

export const form: Form<SudokuPuzzle> = {
  fromJson(fields) {
    const symbols = symbolsOf(fields.grid);
    const size = sizeOf(symbols.length);
    checkStatedSize(fields, size);
    const grid = tidied(symbols, size);
    return flagField(fields.diagonal, "diagonal", false)
      ? { kind: "sudoku", size, grid, diagonal: true }
      : { kind: "sudoku", size, grid };
  },
  shape: ({ size }) => ({ rows: size, columns: size }),
  givens: ({ grid }) => digitsOf(grid).map((digit) => digit || null),
  toSolution: (_, filled) => gridText(filled),
  fromSolution: ({ size }, solution) => solutionLine(solution, size * size, [1, size]),
};
