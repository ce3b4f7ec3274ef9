import { inRows } from "../../grid/board.ts";
import { readCells, writeCells } from "../../notation/cells.ts";
import type { Found, Notation } from "../../notation/notation.ts";
import { plainSquare } from "../../notation/plain.ts";
import type { ReadOptions } from "../../validation/errors.ts";
import { digitName } from "./digits.ts";
import { puzzlink, tatham } from "./notation/addresses.ts";
import { digits } from "./notation/alphabets.ts";
import { isFPuzzles, isIpuz, readCellObjects, readFormat } from "./notation/formats.ts";
import { readSheet } from "./notation/grid.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";

const CELLS = /(?<![\d.])[\d.]{81}(?![\d.])/;
const DOTTED = /^[1-9.]{81}$/;
const ADDRESS = /https?:\/\/\S*/;
/** Around the cells may stand an id, a rating or the solution, but no rule and no second puzzle. */
const NOT_ASIDE =
  /\n|diagonal|sudoku\b|killer|jigsaw|queens|[[{]|(?<![\d.])(?=[\d.]{81})[1-9]*[0.]/i;
const LONGEST_LINE = 400;
const LONGEST_FORMAT = 10_000;

function readLine(line: string): Found<SudokuPuzzle> | undefined {
  const notation = "one line of digits";
  if (DOTTED.test(line) && line.includes("."))
    return { puzzle: { kind: "sudoku", size: 9, grid: line }, notation };
  const format = line.length > 81 && line.length <= LONGEST_FORMAT ? readFormat(line) : undefined;
  const grid = !format && line.length <= LONGEST_LINE ? CELLS.exec(line)?.[0] : undefined;
  if (!grid) return format;
  const aside = line.replace(grid, "");
  if (aside !== "" && NOT_ASIDE.test(aside.replace(ADDRESS, ""))) return undefined;
  // Nine digits and no more could be the regions of a Queens board.
  const isSure =
    grid.includes(".") ||
    ADDRESS.test(aside) ||
    (grid.includes("0") && !/([1-9])\1.*([1-9])\2/.test(grid));
  return isSure
    ? { puzzle: form.fromJson({ grid: grid.replaceAll("0", ".") }), notation }
    : undefined;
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
  write: ({ size, grid }) =>
    inRows([...grid], size)
      .map((row) => row.join(""))
      .join("\n"),
  writePosition: ({ size }, position) => writeCells(position, size, "", digitName),

  tatham,
  puzzlink,
};
