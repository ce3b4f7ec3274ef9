import { inRows } from "../../grid/board.ts";
import { readCells, writeCells } from "../../notation/cells.ts";
import { plainSquare } from "../../notation/lines.ts";
import type { Found, Notation } from "../../notation/notation.ts";
import type { ReadOptions } from "../../validation/errors.ts";
import { digitName } from "./digits.ts";
import { puzzlink, tatham } from "./notation/addresses.ts";
import { digits } from "./notation/alphabets.ts";
import { isFPuzzles, isIpuz, otherRules, readCellObjects, readFormat } from "./notation/formats.ts";
import { readSheet } from "./notation/grid.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";
import { quickSolution } from "./solver.ts";

const CELLS = /(?<![\d.])[\d.]{81}(?![\d.])/;
const ADDRESS = /https?:\/\/\S*/;
/** Around the cells may stand an id, a rating or the solution, but no rule and no second puzzle. */
const NOT_ASIDE =
  /\n|diagonal|sudoku\b|killer|jigsaw|queens|anti-?k|[[{]|(?<![\d.])(?=[\d.]{81})[1-9]*[0.]/i;
const LONGEST_LINE = 400;
const LONGEST_FORMAT = 10_000;

const [DOT, ZERO] = [46, 48];
const codes = new Array<number>(81).fill(DOT);

/** The cells with dots for zeros. Without dots, runs of one digit mean that they may be Queens regions. */
function gridIn(cells: string, isSure: boolean): string | undefined {
  if (!cells.includes("0")) return isSure || cells.includes(".") ? cells : undefined;
  let repeats = 0;
  for (let cell = 0; cell < 81; cell++) {
    const code = cells.charCodeAt(cell);
    codes[cell] = code === ZERO ? DOT : code;
    if (code > ZERO && cell % 9 > 0 && code === codes[cell - 1]) repeats++;
  }
  return repeats < 2 || isSure || cells.includes(".") ? String.fromCharCode(...codes) : undefined;
}

export const isBareLine = (line: string) => line.length === 81 && /^[\d.]*$/.test(line);

/**
 * The JSON of a bare line's puzzle with its only solution, or nothing for any other text. Such lines
 * come by the million, and making a reading and a result of each would cost more than solving it.
 */
export function solvedLine(line: string): string | undefined {
  const grid = isBareLine(line) ? gridIn(line, false) : undefined;
  const solution = grid && quickSolution(grid);
  if (!solution) return undefined;
  return `{"kind":"sudoku","size":9,"grid":"${grid}","solutions":1,"solution":"${solution}"}`;
}

function readLine(line: string): Found<SudokuPuzzle> | undefined {
  const isBare = isBareLine(line);
  const format =
    line.length > 81 && !line.includes("\n", LONGEST_FORMAT)
      ? readFormat(line.slice(0, LONGEST_FORMAT))
      : undefined;
  const cells = isBare ? line : !format && line.length <= LONGEST_LINE && CELLS.exec(line)?.[0];
  if (!cells) return format;
  const aside = isBare ? "" : line.replace(cells, "").replace(ADDRESS, "");
  const grid = !(aside && NOT_ASIDE.test(aside)) && gridIn(cells, !isBare && ADDRESS.test(line));
  if (!grid) return undefined;
  // A solution never has a digit three times running, but a list of regions does.
  const hasRegions = aside.length >= 81 && /(\d)\1\1/.test(CELLS.exec(aside)?.[0] ?? "");
  const assumptions = hasRegions ? ["the second list of 81 digits is left unread"] : undefined;
  return { puzzle: { kind: "sudoku", size: 9, grid }, notation: "one line of digits", assumptions };
}

/** An 8 or a 9 rules out a frame of clues, and a dot a board of regions. */
function readRows(text: string): Found<SudokuPuzzle> | undefined {
  const grid = plainSquare(text, /^[1-9.]{9}$/)?.join("");
  if (!grid?.includes(".") || !/[89]/.test(grid)) return undefined;
  return { puzzle: form.fromJson({ grid }), notation: "a grid of digits" };
}

function withOptions(puzzle: SudokuPuzzle, { diagonal }: ReadOptions): SudokuPuzzle {
  return diagonal === undefined ? puzzle : form.fromJson({ ...puzzle, diagonal });
}

export const notation: Notation<SudokuPuzzle> = {
  names: ["sudoku"],
  mention: /\b(?:diagonal |x-)?sudoku\b/,
  example: ".4../.21./.14./..2.",
  options: { diagonal: [true, false] },

  claims(fields, isNamed) {
    const { grid } = fields;
    if (isIpuz(fields) || isFPuzzles(fields)) return true;
    if (isNamed) return grid !== undefined;
    return typeof grid === "string" && grid.length === 81 && grid.includes(".");
  },
  readFields(fields, options) {
    const isForeign = isIpuz(fields) || isFPuzzles(fields);
    return withOptions(isForeign ? readCellObjects(fields) : form.fromJson(fields), options);
  },
  otherRules,
  readPlain(text, options) {
    const found = readLine(text) ?? readRows(text);
    return found && options.diagonal !== undefined
      ? { ...found, puzzle: withOptions(found.puzzle, options) }
      : found;
  },
  readSheet,
  readPosition: (puzzle, sheet) => readCells(sheet, form.shape(puzzle), digits(puzzle.size)),
  readValue: ({ size }, text) => digits(size).valueFor(text) ?? undefined,

  heading({ size, grid, diagonal }) {
    if (diagonal) return "Diagonal Sudoku";
    // Without an 8 or a 9 it could be a frame of clues, and with repeats a board of regions.
    const hasRepeats = inRows([...grid], size).some((row) => /(\d).*\1/.test(row.join("")));
    const isTelling = size === 9 && grid.includes(".") && /[89]/.test(grid) && !hasRepeats;
    return isTelling ? undefined : "Sudoku";
  },
  write: (puzzle) => writeCells(form.givens(puzzle), puzzle.size, "", digitName),
  writePosition: ({ size }, position) => writeCells(position, size, "", digitName),

  tatham,
  puzzlink,
};
