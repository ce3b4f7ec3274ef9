import { mapped, PLAUSIBLE } from "../../notation/attempt.ts";
import { cellsIn, readCells, valuesOf, writeCells } from "../../notation/cells.ts";
import { plainSquare } from "../../notation/lines.ts";
import type { Found, Notation } from "../../notation/notation.ts";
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
  const isStated = text.startsWith(headingFor(true));
  const grid = plainSquare(text, /^[01.]+$/, `${headingFor(isStated)}\n`);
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
    const drawn = mapped(boardsIn(sheet), ({ rows, spelling }) =>
      valuesOf(cellsIn(rows, shape), spelling),
    ).map((each) => ({ ...each, likelihood: Math.max(each.likelihood, PLAUSIBLE) }));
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
