import { lossy, unreadable } from "../../../notation/attempt.ts";
import type { TathamNotation } from "../../../notation/notation.ts";
import { checkSize, quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { type BinaryPuzzle, form, gridOf, isTango, shapeOf } from "../puzzle.ts";

/** A letter skips as many empty cells as its place here, then gives a 0, or a 1 if a capital. */
const SKIPS = "abcdefghijklmnopqrstuvwxy";
const SMALLEST = 6;

function cellsFor(letter: string): (number | null)[] {
  const small = letter.toLowerCase();
  if (small === "z") return new Array(SKIPS.length).fill(null);
  if (!SKIPS.includes(small)) throw unreadable(`Expected a letter, found ${quoted(letter)}.`);
  return [...new Array(SKIPS.indexOf(small)).fill(null), Number(letter !== small)];
}

/** The letters for a run of empty cells and the value that ends it. */
function lettersFor(run: string): string {
  const gap = run.length - 1;
  const letters = "z".repeat(Math.floor(gap / SKIPS.length)) + SKIPS[gap % SKIPS.length];
  return run.endsWith("1") ? letters.toUpperCase() : letters;
}

export const tatham: TathamNotation<BinaryPuzzle> = {
  game: "unruly",
  pattern: /^(?:[4-9]|\d\d)x\d+u?(?:d[a-z])?:(?!z{9}v$)[a-zA-Z]+$/,
  read(parameters, description) {
    const [columns, rows] = parameters.split("x").map((side) => Number.parseInt(side, 10));
    for (const side of [rows, columns]) checkSize("binary", side, LIMITS.boardSize.binary);
    // The last letter only marks the end.
    const cells = [...description.slice(0, 2 * rows * columns)].flatMap(cellsFor).slice(0, -1);
    if (cells.length !== rows * columns)
      throw unreadable(`Expected ${rows * columns} cells, found ${cells.length}.`);
    const uniqueLines = /^\d+x\d+u/.test(parameters);
    return form.fromJson({ grid: gridOf(cells, columns), uniqueLines });
  },
  write(puzzle) {
    const { rows, columns } = shapeOf(puzzle);
    if (isTango(puzzle)) throw lossy("Tatham's unruly has no Tango signs.");
    if (Math.min(rows, columns) < SMALLEST)
      throw lossy(`Tatham's unruly has at least ${SMALLEST} rows and columns.`);
    const letters = `${puzzle.grid.join("")}0`.replace(/\.*[01]/g, lettersFor);
    return `${columns}x${rows}${puzzle.uniqueLines ? "u" : ""}:${letters}`;
  },
};
