import type { Move } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";

/** Each digit's symbol stands at its value; 0 is an empty cell. */
const SYMBOLS = ".123456789ABCDEFG";
const CODE_OF_0 = 48;
const CODE_OF_A = 65;

export function digitName(value: number): string {
  return SYMBOLS[value];
}

/** The value in a cell of a checked grid, or 0. */
export function digitAt(grid: string, cell: number): number {
  const code = grid.charCodeAt(cell);
  return code >= CODE_OF_A ? code - CODE_OF_A + 10 : Math.max(code - CODE_OF_0, 0);
}

/** The values of a checked grid, with 0 for an empty cell. */
export function digitsOf(grid: string): number[] {
  const digits = [];
  for (let cell = 0; cell < grid.length; cell++) digits.push(digitAt(grid, cell));
  return digits;
}

export function gridText(values: ArrayLike<number | null>): string {
  const codes = new Array<number>(values.length);
  for (let cell = 0; cell < codes.length; cell++)
    codes[cell] = SYMBOLS.charCodeAt(values[cell] ?? 0);
  return String.fromCharCode(...codes);
}

/** "7 at r2c5". */
export function moveName(size: number, { cell, value }: Move): string {
  return `${digitName(value)} at ${cellName({ rows: size, columns: size }, cell)}`;
}
