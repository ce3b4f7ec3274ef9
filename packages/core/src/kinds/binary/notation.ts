import { attempt, PLAUSIBLE } from "../../notation/attempt.ts";
import { cellsOf } from "../../notation/block.ts";
import { checkShape, readCells, valuesOf, writeCells } from "../../notation/cells.ts";
import type { Found, Notation } from "../../notation/notation.ts";
import { plainSquare, under } from "../../notation/plain.ts";
import type { ReadOptions } from "../../validation/errors.ts";
import { readValue, spellingOf } from "./notation/alphabets.ts";
import { claims, readFields } from "./notation/fields.ts";
import { boardsIn, readSheet } from "./notation/grid.ts";
import { writeSigns } from "./notation/signs.ts";
import { tatham } from "./notation/tatham.ts";
import { type BinaryPuzzle, form, isTango, shapeOf } from "./puzzle.ts";

const headingFor = (uniqueLines: boolean) =>
  uniqueLines ? "Binary, distinct lines" : "Binary, lines may repeat";

/** An unfinished square board, just as `write` gives it. */
function readPlain(text: string, options: ReadOptions): Found<BinaryPuzzle> | undefined {
  if (!text.startsWith("Binary")) return undefined;
  const isStated = text.startsWith(headingFor(true));
  const grid = plainSquare(under(headingFor(isStated), text), /^[01.]+$/);
  const isUnfinished = grid?.some((row) => row.includes("."));
  if (!grid || !isUnfinished || grid.length % 2 > 0 || options.kind === "tango") return undefined;
  const puzzle = form.fromJson({ grid, uniqueLines: options.uniqueLines ?? isStated });
  return { puzzle, notation: "a grid of two symbols" };
}

export const notation: Notation<BinaryPuzzle> = {
  names: ["binary", "tango", "takuzu", "binairo", "unruly"],
  mention: /\b(?:binary|tango|takuzu|binairo|unruly)\b/,
  example: "1..0/...1/.0../11.. r1c1×r1c2 r2c2=r3c2",
  options: { uniqueLines: [true, false] },

  claims,
  readFields,
  readPlain,
  readSheet,
  readPosition(puzzle, sheet) {
    const shape = shapeOf(puzzle);
    const drawn = boardsIn(sheet).map(({ likelihood, spelling, read }) =>
      attempt(Math.max(likelihood, PLAUSIBLE), () => {
        const { rows } = read();
        checkShape(rows, shape);
        return valuesOf(cellsOf(rows), spelling);
      }),
    );
    const lists = sheet.tables.flatMap((table) =>
      table.isLoose ? readCells({ ...sheet, tables: [table] }, shape, spellingOf(table)) : [],
    );
    return [...drawn, ...lists];
  },
  readValue: (_, text) => readValue(text),

  heading(puzzle) {
    if (isTango(puzzle)) return puzzle.uniqueLines ? "Tango, distinct lines" : "Tango";
    return headingFor(puzzle.uniqueLines);
  },
  write: (puzzle) => [...puzzle.grid, ...writeSigns(puzzle)].join("\n"),
  writePosition: (puzzle, position) => writeCells(position, shapeOf(puzzle).columns, ""),

  tatham,
};
