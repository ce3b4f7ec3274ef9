import { lossy, unreadable } from "../../../reading/attempt.ts";
import type { PuzzlinkNotation, TathamNotation } from "../../../reading/notation.ts";
import {
  PUZZLINK_NUMBERS,
  readAllRuns,
  TATHAM_NUMBERS,
  writeRuns,
} from "../../../reading/run-lengths.ts";
import { checkSize } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { digitsOf } from "../digits.ts";
import { boxShape } from "../layout.ts";
import { form, type SudokuPuzzle } from "../puzzle.ts";

export const tatham: TathamNotation<SudokuPuzzle> = {
  game: "solo",
  // "4x4" is also a size of unruly, whose IDs have no digits after the colon.
  pattern: /^(?:[23]x\d(?!\d)|\d+x?j|\dx\d[^:]*:(?:.*\d|z{9}v$))/,
  read(parameters, description) {
    const [, tall, wide, flags] = /^(\d+)(?:x(\d+))?(.*)$/.exec(parameters) as RegExpExecArray;
    const rules = flags.replace(/d[tbiaeu]/, "");
    if (/[jk]/.test(rules))
      throw unreadable("Jigsaw and killer Sudoku are other games, which are not solved here.");
    const size = Number(tall) * Number(wide);
    checkSize("Sudoku", size, LIMITS.boardSize.sudoku);
    const grid = readAllRuns(TATHAM_NUMBERS, description, size * size);
    const puzzle = form.fromJson({ grid, diagonal: rules.includes("x") });
    const { rows, columns } = boxShape(size);
    if (rows === Number(tall)) return puzzle;
    throw unreadable(
      `The boxes of this size are ${rows} rows by ${columns} columns, not ${tall} by ${wide}.`,
    );
  },
  write({ size, grid, diagonal }) {
    const { rows, columns } = boxShape(size);
    return `${rows}x${columns}${diagonal ? "x" : ""}:${writeRuns(TATHAM_NUMBERS, digitsOf(grid))}`;
  },
};

export const puzzlink: PuzzlinkNotation<SudokuPuzzle> = {
  types: ["sudoku"],
  read: (size, data) => form.fromJson({ grid: readAllRuns(PUZZLINK_NUMBERS, data, size * size) }),
  write({ grid, diagonal }) {
    if (diagonal) throw lossy("A puzz.link address cannot state the diagonal rule.");
    return writeRuns(PUZZLINK_NUMBERS, digitsOf(grid));
  },
};
