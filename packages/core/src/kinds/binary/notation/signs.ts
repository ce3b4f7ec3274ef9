import { unreadable } from "../../../notation/attempt.ts";
import { checkWidths, type Fits, isBlank } from "../../../notation/block.ts";
import { type Row, type Token, widthOf } from "../../../notation/table.ts";
import type { BinaryPuzzle, CellPair } from "../puzzle.ts";

export interface Sign {
  readonly isEqual: boolean;
  readonly cells: CellPair;
}

/** The cells of a board, and the signs that stood between them. */
export interface SignedRows {
  readonly rows: readonly Row[];
  readonly signs: readonly Sign[];
}

export const isEqualSign = (text: string) => /^[=‖∥🟰]$/u.test(text);
export const isDrawnSign = (text: string) => isEqualSign(text) || /^[×≠✕✖]$/.test(text);

export function signAt(text: string, row: number, column: number, isAcross: boolean): Sign {
  const next = isAcross ? ([row, column + 1] as const) : ([row + 1, column] as const);
  return { isEqual: isEqualSign(text), cells: [[row, column], next] };
}

export function writeSigns({ equal = [], opposite = [] }: BinaryPuzzle): string[] {
  const line = (pairs: readonly CellPair[], sign: string) =>
    pairs
      .map((cells) => cells.map(([row, column]) => `r${row + 1}c${column + 1}`).join(sign))
      .join(" ");
  return [line(equal, "="), line(opposite, "×")].filter(Boolean);
}

/** Whether every second row and column holds only signs and filler. */
export function isInterleaved(rows: readonly Row[], isSign: Fits): boolean {
  if (rows.length < 7 || rows.length % 2 === 0 || widthOf(rows) % 2 === 0) return false;
  const isFiller = ({ text }: Token) => isSign(text) || isBlank(text) || text === "+";
  return rows.every(({ cells }, row) =>
    cells.every((cell, column) => (row % 2 === 0 && column % 2 === 0) || isFiller(cell)),
  );
}

/** A grid of side 2N−1. */
export function readInterleaved(lines: readonly Row[], isSign: Fits): SignedRows {
  checkWidths(lines);
  const signs = lines.flatMap(({ cells }, line) =>
    cells.flatMap((cell, at) => {
      if (!isSign(cell.text) || (line % 2 === 0 && at % 2 === 0)) return [];
      if (line % 2 === 1 && at % 2 === 1)
        throw unreadable("This sign is between no two cells.", cell);
      return signAt(cell.text, line >> 1, at >> 1, at % 2 === 1);
    }),
  );
  const isEven = (_: unknown, index: number) => index % 2 === 0;
  const rows = lines.filter(isEven).map((row) => ({ ...row, cells: row.cells.filter(isEven) }));
  return { rows, signs };
}

function signBelow(sign: Token, rows: readonly Row[]): Sign {
  const distances = rows.at(-1)?.cells.map(({ column }) => Math.abs(column - sign.column)) ?? [];
  const nearest = Math.min(...distances);
  if (nearest > 1 || distances.indexOf(nearest) !== distances.lastIndexOf(nearest)) {
    throw unreadable("A sign between two rows must stand straight under a cell.", sign);
  }
  return signAt(sign.text, rows.length - 1, distances.indexOf(nearest), false);
}

/** Signs between the cells of a row, and on lines or rules of their own under the cells they join. */
export function readSpaced(lines: readonly Row[], isSign: Fits): SignedRows {
  const rows: Row[] = [];
  const signs: Sign[] = [];
  for (const line of lines) {
    const isRule = rows.length > 0 && line.cells.length > rows[0].cells.length + 1;
    const marks = isRule ? line.cells.filter(({ text }) => !/^[-+]$/.test(text)) : line.cells;
    if (marks.every(({ text }) => isSign(text))) {
      signs.push(...marks.map((sign) => signBelow(sign, rows)));
      continue;
    }
    const cells: Token[] = [];
    line.cells.forEach((cell, at) => {
      if (!isSign(cell.text)) cells.push(cell);
      else if (at > 0 && at < line.cells.length - 1 && !isSign(line.cells[at - 1].text)) {
        signs.push(signAt(cell.text, rows.length, cells.length - 1, true));
      } else throw unreadable("This sign is between no two cells.", cell);
    });
    rows.push({ ...line, cells });
  }
  return { rows, signs };
}

export function signFields(signs: readonly Sign[]): { equal: CellPair[]; opposite: CellPair[] } {
  const pairs = (isEqual: boolean) =>
    signs.filter((sign) => sign.isEqual === isEqual).map(({ cells }) => cells);
  return { equal: pairs(true), opposite: pairs(false) };
}
