import { mapped } from "../../notation/attempt.ts";
import { cellsIn, readCells, valuesOf, writeCells } from "../../notation/cells.ts";
import type { Notation } from "../../notation/notation.ts";
import type { Fields } from "../../validation/fields.ts";
import { puzzlink, tatham } from "./notation/addresses.ts";
import { readClueLists } from "./notation/clue-lists.ts";
import {
  frames,
  HEADING,
  heights,
  readFrame,
  readPlainFrame,
  writeFramed,
} from "./notation/frame.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "./puzzle.ts";

/** Programs often keep the four sides in an object of their own. */
const withSides = (fields: Fields): Fields =>
  fields.clues instanceof Object && "top" in fields.clues ? { ...fields.clues, ...fields } : fields;

export const notation: Notation<SkyscrapersPuzzle> = {
  names: ["skyscrapers", "skyscraper", "towers"],
  mention: /\b(?:skyscrapers?|towers|rush ?01)\b/,
  example: "top: 1 0 0 0, bottom: 2 0 0 0, left: 0 0 2 0, right: 0 3 0 0",
  options: { clueOrder: ["rush01", "clockwise"] },

  claims: (fields, isNamed) =>
    SIDES.some(
      (side) => Array.isArray(withSides(fields)[side]) || typeof fields[side] === "string",
    ) ||
    (isNamed && Array.isArray(fields.grid) && fields.grid.length === fields.size),
  readFields: (fields) => form.fromJson(withSides(fields)),
  readPlain: readPlainFrame,
  readSheet: (sheet, options) => [
    ...mapped(frames(sheet), readFrame),
    ...readClueLists(sheet, options),
  ],
  readPosition(puzzle, sheet) {
    const [shape, alphabet] = [form.shape(puzzle), heights(puzzle.size)];
    const framed = mapped(frames(sheet), ({ inner }) => valuesOf(cellsIn(inner, shape), alphabet));
    const lowered = framed.map((each) => ({ ...each, likelihood: each.likelihood * 0.6 }));
    return [...readCells(sheet, shape, alphabet), ...lowered];
  },
  readValue: ({ size }, text) => heights(size).valueFor(text) ?? undefined,

  heading: () => HEADING,
  write: writeFramed,
  writePosition: ({ size }, position) => writeCells(position, size, " "),

  tatham,
  puzzlink,
};
