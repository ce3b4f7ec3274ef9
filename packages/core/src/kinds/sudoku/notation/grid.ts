import { listOf } from "../../../grid/wording.ts";
import { FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import {
  attemptOn,
  type Block,
  cellsOf,
  checkSquare,
  findBlock,
  isBlank,
  layoutsOf,
  listIn,
  shareOf,
  squareness,
} from "../../../notation/block.ts";
import { type Alphabet, fitting, givensAndPosition, markedBlank } from "../../../notation/cells.ts";
import type { Attempts, Found } from "../../../notation/notation.ts";
import { states } from "../../../notation/prose.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Row, widthOf } from "../../../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../../../validation/errors.ts";
import { gridText } from "../digits.ts";
import { boxShape } from "../layout.ts";
import { form, SUDOKU_SIZES, type SudokuPuzzle } from "../puzzle.ts";
import { type Spelling, spellingOf } from "./alphabets.ts";

/** Mail and chat wrap 81 cells over as many lines as this. */
const WRAPPED_LINES = 3;
const VARIANT =
  /\b(?:killer|jigsaw|irregular|hyper|thermo|arrow)[ -]?sudoku|\banti-?k(?:night|ing)(?:[ -]?sudoku)?|\bwindoku/i;

const TALL_BOXES = "the boxes are two rows tall, though the rows are parted in threes";
const DIAGONAL = /diagonal sudoku|sudoku diagonals?|x[ -]sudoku|sudoku[ -]x/;

/** Whether borders or blank lines part the rows into boxes of this height. */
function isBoxed(rows: readonly Row[], boxRows: number): boolean {
  const isParted = (row: number) => rows[row].index > rows[row - 1].index + 1;
  return rows.every((_, row) => row === 0 || isParted(row) === (row % boxRows === 0));
}

/** Regions, clues and binary digits can all be spelled like a Sudoku, but repeat along a row. */
function looksLikeSudoku(rows: readonly Row[], { valueFor }: Alphabet): boolean {
  const values = rows.map(({ cells }) => cells.flatMap(({ text }) => valueFor(text) ?? []));
  const givens = values.flat();
  const repeats = givens.length - values.flatMap((row) => [...new Set(row)]).length;
  const texts = cellsOf(rows).map(({ text }) => text);
  const mixesBlanks = texts.includes("0") && valueFor("0") === null && texts.some(isBlank);
  const corners = [rows[0], rows[rows.length - 1]].flatMap(({ cells }) => [cells[0], cells.at(-1)]);
  const middle = rows.slice(1, -1).flatMap(({ cells }) => cells.slice(1, -1));
  const inner = middle.filter(({ text }) => valueFor(text));
  const isFramed =
    corners.every((cell) => !valueFor(cell?.text ?? "")) &&
    givens.every((value) => value <= rows.length - 2) &&
    (rows.length !== 9 || givens.length - inner.length > 5) &&
    (inner.length * 2 <= givens.length || inner.length === (rows.length - 2) ** 2);
  const hasBoxes = SUDOKU_SIZES.includes(rows.length) && isBoxed(rows, boxShape(rows.length).rows);
  if (rows.length > 4 && isFramed && !hasBoxes) return false;
  // No other kind is nine cells wide and mostly empty, so there the givens may clash at will.
  const isMostlyEmpty = shareOf(texts, (text) => valueFor(text) === null) > 0.5;
  if (rows.length === 9 && givens.length > 0 && isMostlyEmpty) return true;
  const hasFewRepeats = repeats <= Math.max(1, givens.length / 8);
  return hasFewRepeats && givens.some((value) => value > 1) && !(rows.length < 9 && mixesBlanks);
}

function readRows(rows: readonly Row[], { alphabet, assumption }: Spelling): Found<SudokuPuzzle> {
  checkSquare(rows);
  if (!SUDOKU_SIZES.includes(rows.length)) {
    const message = `A Sudoku has ${listOf(SUDOKU_SIZES, "or")} rows; this one has ${rows.length}.`;
    throw new PuzzleError("invalid-puzzle", message, { line: rows[0].line });
  }
  const used = cellsOf(rows);
  const { givens, position } = givensAndPosition(used, alphabet(rows.length));
  const puzzle = form.fromJson({ grid: gridText(givens) });
  const isTall = rows.length === 6 && isBoxed(rows, 3);
  const assumptions = [assumption, isTall && TALL_BOXES].flatMap((note) => note || []);
  return { puzzle, position, used, notation: "a grid of digits", assumptions };
}

/** A list that is a few cells off 81, or cut short, is a Sudoku with a slip. */
function miscounted(block: Block): Attempts<SudokuPuzzle> {
  const cells = listIn(block, WRAPPED_LINES) ?? [];
  const isCutShort =
    block.rows.length === 1 && cells.length > 16 && cells.some(({ text }) => /[89]/.test(text));
  const isNear = Math.abs(cells.length - 81) <= 20 || (isCutShort && cells.length < 81);
  if (cells.length === 81 || !isNear) return [];
  const message = `A Sudoku on one line has 81 cells; this has ${cells.length}.`;
  const error = unreadable(message, cells[81] ?? cells.at(-1));
  return [{ likelihood: block.likeness * (isCutShort ? 0.95 : 0.7), error }];
}

/** The board under the rules that are stated. A rule that is only mentioned is a fallback. */
function withRules(found: Found<SudokuPuzzle>, sheet: Sheet, options: ReadOptions) {
  const variant = sheet.lines.map(({ text }) => VARIANT.exec(text)?.[0]).find(Boolean);
  const caveat = variant ? [`the rules are those of plain Sudoku, not of ${variant}`] : [];
  const plain = { ...found, assumptions: [...(found.assumptions ?? []), ...caveat] };
  const diagonal = { ...plain, puzzle: { ...found.puzzle, diagonal: true } };
  if (options.diagonal ?? states(sheet, DIAGONAL)) return [diagonal];
  if (options.diagonal === false || !/diagonal|x-sudoku|sudoku[ -]x\b/.test(sheet.prose))
    return [plain];
  const choice = (label: string, diagonal: boolean) => ({ label, options: { diagonal } });
  return [
    { ...plain, choice: choice("Sudoku", false) },
    { ...diagonal, choice: choice("Diagonal Sudoku", true), isFallback: true },
  ];
}

/** Rising groups of three digits give a row, a column and a digit each. 27 of them would pass for a grid. */
function isListOfGivens({ lines }: Sheet): boolean {
  const words = lines.flatMap(({ text }) => text.match(/[^\s,]+/g) ?? []);
  const isNext = (word: string, at: number) =>
    /^[1-9]{3}$/.test(word) && word > (words[at - 1] ?? "");
  return words.length > 9 && words.every(isNext);
}

export function readSheet(sheet: Sheet, options: ReadOptions): Attempts<SudokuPuzzle> {
  const message = "This lists each given by its row and column, not the grid.";
  if (isListOfGivens(sheet)) return [{ likelihood: 1, error: unreadable(message) }];
  return sheet.tables.flatMap((table) => {
    const spelling = spellingOf(table);
    const alphabet = spelling.alphabet(spelling.size);
    const block = findBlock(table, fitting(alphabet));
    if (!block) return [];
    const mostLines = cellsOf(block.rows).length === 81 ? WRAPPED_LINES : 1;
    const attempts = layoutsOf(block, markedBlank(alphabet), mostLines).map((rows) => {
      const isLikely = looksLikeSudoku(rows, alphabet);
      const weight = !isLikely ? FAR_FETCHED : SUDOKU_SIZES.includes(widthOf(rows)) ? 1 : 0.5;
      const read = () => withRules(readRows(rows, spelling), sheet, options);
      return attemptOn(block, squareness(rows) * weight, read);
    });
    return table.isLoose ? [...attempts, ...miscounted(block)] : attempts;
  });
}
