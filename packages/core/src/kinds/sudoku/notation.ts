import { inRows } from "../../grid/board.ts";
import { readCells, writeCells } from "../../notation/cells.ts";
import type { Found, Notation } from "../../notation/notation.ts";
import { plainSquare } from "../../notation/plain.ts";
import type { ReadOptions } from "../../validation/errors.ts";
import { digitName } from "./digits.ts";
import { puzzlink, tatham } from "./notation/addresses.ts";
import { digits } from "./notation/alphabets.ts";
import { readSheet } from "./notation/grid.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";

const CELLS = /(?<![\d.])[\d.]{81}(?![\d.])/;
/** Around the cells may stand an id, a rating or the solution, but no rule and no second puzzle. */
const NOT_ASIDE =
  /\n|diagonal|sudoku.x|x.sudoku|killer|jigsaw|queens|[[{]|(?<![\d.])(?=[\d.]{81})[1-9]*[0.]/i;
const LONGEST_LINE = 400;

function readLine(line: string, { diagonal }: ReadOptions): Found<SudokuPuzzle> | undefined {
  const grid = line.length <= LONGEST_LINE ? CELLS.exec(line)?.[0] : undefined;
  if (!grid || (line.length > grid.length && NOT_ASIDE.test(line.replace(grid, ""))))
    return undefined;
  // Nine digits and no more could be the regions of a Queens board.
  const isSure = grid.includes(".") || (grid.includes("0") && !/([1-9])\1.*([1-9])\2/.test(grid));
  return isSure
    ? { puzzle: form.fromJson({ grid, diagonal }), notation: "one line of digits" }
    : undefined;
}

/** An 8 or a 9 rules out a frame of clues, and a dot a board of regions. */
function readRows(text: string, { diagonal }: ReadOptions): Found<SudokuPuzzle> | undefined {
  const grid = plainSquare(text, /^[1-9.]{9}$/)?.join("");
  if (!grid?.includes(".") || !/[89]/.test(grid)) return undefined;
  return { puzzle: form.fromJson({ grid, diagonal }), notation: "a grid of digits" };
}

export const notation: Notation<SudokuPuzzle> = {
  names: ["sudoku"],
  mention: /\bsudoku\b/,
  statedRules: (prose) =>
    /\bdiagonal|\bx-sudoku|\bsudoku[- ]x(?: \d\d?[x×]|\s?$)/m.test(prose) &&
    !/\b(?:no|not|non|without)[ -](?:the )?diagonal/.test(prose)
      ? { diagonal: true }
      : {},

  claims: ({ grid }, isNamed) =>
    isNamed
      ? grid !== undefined
      : typeof grid === "string" && grid.length === 81 && grid.includes("."),
  readFields: (fields, { diagonal }) =>
    form.fromJson(diagonal === undefined ? fields : { ...fields, diagonal }),
  readPlain: (text, options) => readLine(text, options) ?? readRows(text, options),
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
  write: ({ size, grid }) =>
    inRows([...grid], size)
      .map((row) => row.join(""))
      .join("\n"),
  writePosition: ({ size }, position) => writeCells(position, size, "", digitName),

  tatham,
  puzzlink,
};
