import { listOf } from "../../../grid/wording.ts";
import { type Attempt, attempt, FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import {
  type Block,
  cellsOf,
  checkAlone,
  checkSquare,
  findBlock,
  isBlank,
  layoutsOf,
  listIn,
  squareness,
} from "../../../notation/block.ts";
import { type Alphabet, fitting, givensAndPosition, markedBlank } from "../../../notation/cells.ts";
import type { Found } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Row, type Table, widthOf } from "../../../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../../../validation/errors.ts";
import { gridText } from "../digits.ts";
import { boxShape } from "../layout.ts";
import { form, SUDOKU_SIZES, type SudokuPuzzle } from "../puzzle.ts";
import { candidates, digits, symbolsOf } from "./alphabets.ts";

type Attempts = Attempt<Found<SudokuPuzzle>[]>[];

interface Spelling {
  readonly alphabet: Alphabet;
  readonly assumption?: string;
}

/** Mail and chat wrap 81 cells over as many lines as this. */
const WRAPPED_LINES = 3;
const VARIANT =
  /\b(?:killer|jigsaw|irregular|hyper|thermo|arrow|anti-?k(?:night|ing))[ -]?sudoku|\bwindoku/i;

function spellingOf({ rows, cut }: Table): Spelling {
  const texts = cellsOf(rows).map(({ text }) => text);
  const count = (pattern: RegExp) => texts.filter((text) => pattern.test(text)).length;
  if (count(/^(?:[\dA-Pa-g]|\d\d|[._*?⬜·xX-]?)$/u) < 200) {
    const hasCandidates = cut !== "symbols" && count(/^\d{1,9}$/) >= 72 && count(/^\d{2,9}$/) > 3;
    const assumption = "cells with one candidate are the givens";
    return hasCandidates ? { alphabet: candidates(9), assumption } : { alphabet: digits(9) };
  }
  const inOrder = (symbols: string) => ({
    alphabet: symbolsOf(symbols),
    assumption: `${symbols[0]} to ${symbols[15]} are written 1 to 9 and A to G`,
  });
  if (count(/^[H-P]$/) > count(/^\d$/)) return inOrder("ABCDEFGHIJKLMNOP");
  const hasZeroAsDigit = count(/^0$/) > 0 && count(/^0$/) <= 16 && count(/^(?:G|1\d)$/) === 0;
  return hasZeroAsDigit ? inOrder("0123456789ABCDEF") : { alphabet: digits(16) };
}

/** Whether borders or blank lines part the rows just where a Sudoku's boxes end. */
function isBoxed(rows: readonly Row[]): boolean {
  if (!SUDOKU_SIZES.includes(rows.length)) return false;
  const { rows: boxRows } = boxShape(rows.length);
  return rows.every(
    ({ index }, row) => row === 0 || index > rows[row - 1].index + 1 === (row % boxRows === 0),
  );
}

/** Regions, clues and binary digits can all be spelled like a Sudoku, but repeat along a row. */
function looksLikeSudoku(rows: readonly Row[], { valueFor }: Alphabet): boolean {
  const values = rows.map(({ cells }) => cells.flatMap(({ text }) => valueFor(text) ?? []));
  const givens = values.flat();
  const repeats = givens.length - values.flatMap((row) => [...new Set(row)]).length;
  const texts = cellsOf(rows).map(({ text }) => text);
  const mixesBlanks = texts.includes("0") && valueFor("0") === null && texts.some(isBlank);
  const corners = [values.length - 1, 0].flatMap((row) => [
    rows[row].cells[0],
    rows[row].cells.at(-1),
  ]);
  const isFramed =
    corners.every((cell) => !valueFor(cell?.text ?? "")) &&
    givens.every((value) => value <= rows.length - 2);
  return (
    repeats <= Math.max(1, givens.length / 8) &&
    givens.some((value) => value > 1) &&
    !(rows.length < 9 && mixesBlanks) &&
    !(rows.length > 4 && isFramed && !isBoxed(rows))
  );
}

function readRows(
  rows: readonly Row[],
  spelling: Spelling,
  { diagonal }: ReadOptions,
): Found<SudokuPuzzle> {
  checkSquare(rows);
  if (!SUDOKU_SIZES.includes(rows.length)) {
    const message = `A Sudoku has ${listOf(SUDOKU_SIZES, "or")} rows; this one has ${rows.length}.`;
    throw new PuzzleError("invalid-puzzle", message, { line: rows[0].line });
  }
  const { assumption } = spelling;
  const alphabet = assumption ? spelling.alphabet : digits(rows.length);
  const { givens, position } = givensAndPosition(cellsOf(rows), alphabet);
  const puzzle = form.fromJson({ grid: gridText(givens), diagonal });
  return {
    puzzle,
    position,
    notation: "a grid of digits",
    assumptions: assumption ? [assumption] : [],
  };
}

/** A list that is a few cells off 81, or cut short, is a Sudoku with a slip. */
function miscounted(block: Block): Attempts {
  const cells = listIn(block, WRAPPED_LINES) ?? [];
  const isCutShort =
    block.rows.length === 1 && cells.length > 16 && cells.some(({ text }) => /[89]/.test(text));
  const isNear = Math.abs(cells.length - 81) <= 20 || (isCutShort && cells.length < 81);
  if (cells.length === 81 || !isNear) return [];
  const error = unreadable(
    `A Sudoku on one line has 81 cells; this has ${cells.length}.`,
    cells[81] ?? cells.at(-1),
  );
  return [{ likelihood: block.likeness * (isCutShort ? 0.95 : 0.7), error }];
}

function readTable(table: Table, spelling: Spelling, options: ReadOptions): Attempts {
  const block = findBlock(table, fitting(spelling.alphabet));
  if (!block) return [];
  const mostLines = cellsOf(block.rows).length === 81 ? WRAPPED_LINES : 1;
  const attempts = layoutsOf(table, block, markedBlank(spelling.alphabet), mostLines).map(
    (rows) => {
      const isLikely = looksLikeSudoku(rows, spelling.alphabet);
      const weight = !isLikely ? FAR_FETCHED : SUDOKU_SIZES.includes(widthOf(rows)) ? 1 : 0.5;
      return attempt(block.likeness * squareness(rows) * weight, () => {
        checkAlone(block);
        return [readRows(rows, spelling, options)];
      });
    },
  );
  return table.isLoose ? [...attempts, ...miscounted(block)] : attempts;
}

/** Says so where a heading names rules that a grid of digits cannot hold. */
function withoutVariant(attempts: Attempts, { lines }: Sheet): Attempts {
  const name = lines.map(({ text }) => VARIANT.exec(text)?.[0]).find(Boolean);
  if (!name) return attempts;
  const caveat = `the rules are those of plain Sudoku, not of ${name}`;
  const noted = (found: Found<SudokuPuzzle>) => ({
    ...found,
    assumptions: [...(found.assumptions ?? []), caveat],
  });
  return attempts.map((each) =>
    "value" in each ? { ...each, value: each.value.map(noted) } : each,
  );
}

export function readSheet(sheet: Sheet, options: ReadOptions): Attempts {
  const attempts = sheet.tables.flatMap((table) => readTable(table, spellingOf(table), options));
  return withoutVariant(attempts, sheet);
}
