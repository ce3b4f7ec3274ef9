import { lossy, unreadable } from "../../../notation/attempt.ts";
import type { PuzzlinkNotation, TathamNotation } from "../../../notation/notation.ts";
import {
  PUZZLINK_NUMBERS,
  readAllRuns,
  squareSide,
  TATHAM_NUMBERS,
  writeRuns,
} from "../../../notation/run-lengths.ts";
import { checkSize } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { digitsOf } from "../digits.ts";
import { boxShape } from "../layout.ts";
import { form, type SudokuPuzzle } from "../puzzle.ts";

export const tatham: TathamNotation<SudokuPuzzle> = {
  game: "solo",
  // "4x4" is also a size of unruly, whose IDs have no digits after the colon.
  pattern: /^(?:[23]x\d(?!\d)|\d+x?j|4x[2-4](?!\d)[^:]*:(?:.*\d|z{9}v$))/,
  read(parameters, description) {
    const [, tall, wide = tall, flags] = /^(\d+)(?:x(\d+))?(.*)$/.exec(parameters) ?? [];
    const rules = flags.replace(/d[tbiaeu]/, "");
    if (/[jk]/.test(rules))
      throw unreadable("Jigsaw and killer Sudoku are other games, which are not solved here.");
    const size = Number(tall) * Number(wide);
    checkSize("Sudoku", size, LIMITS.boardSize.sudoku);
    const grid = readAllRuns(TATHAM_NUMBERS, description, size * size);
    const puzzle = form.fromJson({ grid, diagonal: rules.includes("x") });
    const { rows, columns } = boxShape(size);
    if (rows === Number(tall)) return puzzle;
    const message = `The boxes of this size are ${rows} rows by ${columns} columns, not ${tall} by ${wide}.`;
    if (rows !== Number(wide)) throw unreadable(message);
    // Our boxes are never taller than wide, so such a board is mirrored in its leading diagonal.
    const mirrored = grid.map((_, cell) => grid[(cell % size) * size + Math.floor(cell / size)]);
    return form.fromJson({ ...puzzle, grid: mirrored });
  },
  assumption(parameters) {
    const [tall, wide] = parameters.split("x").map((side) => Number.parseInt(side, 10));
    return tall > wide
      ? "rows and columns are swapped, so that the boxes are wider than tall"
      : undefined;
  },
  write({ size, grid, diagonal }) {
    const { rows, columns } = boxShape(size);
    return `${rows}x${columns}${diagonal ? "x" : ""}:${writeRuns(TATHAM_NUMBERS, digitsOf(grid))}`;
  },
};

export const puzzlink: PuzzlinkNotation<SudokuPuzzle> = {
  types: ["sudoku"],
  read(shape, data) {
    const size = squareSide("Sudoku", shape, LIMITS.boardSize.sudoku);
    return form.fromJson({ grid: readAllRuns(PUZZLINK_NUMBERS, data, size * size) });
  },
  readFile: ({ rows }, lines) => form.fromJson({ size: rows, grid: lines.slice(0, rows) }),
  write({ grid, diagonal }) {
    if (diagonal) throw lossy("A puzz.link address cannot state the diagonal rule.");
    return writeRuns(PUZZLINK_NUMBERS, digitsOf(grid));
  },
};
