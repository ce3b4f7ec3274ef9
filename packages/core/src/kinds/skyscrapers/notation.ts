import { attempt } from "../../notation/attempt.ts";
import { cellsOf } from "../../notation/block.ts";
import { checkShape, readCells, valuesOf, writeCells } from "../../notation/cells.ts";
import type { Notation } from "../../notation/notation.ts";
import { puzzlink, tatham } from "./notation/addresses.ts";
import { readClueLists } from "./notation/clue-lists.ts";
import { frames, HEADING, readFramed, readPlainFrame, writeFramed } from "./notation/frame.ts";
import { heights } from "./notation/heights.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "./puzzle.ts";

export const notation: Notation<SkyscrapersPuzzle> = {
  names: ["skyscrapers", "skyscraper", "towers"],
  mention: /\b(?:skyscrapers?|towers|rush ?01)\b/,
  statedRules(prose) {
    if (/(?<!anti-?|counter-?)clockwise|codewars/.test(prose)) return { clueOrder: "clockwise" };
    return /\brush[ -]?01\b/.test(prose) ? { clueOrder: "rush01" } : {};
  },

  claims: (fields, isNamed) =>
    SIDES.some((side) => Array.isArray(fields[side]) || typeof fields[side] === "string") ||
    (isNamed && Array.isArray(fields.grid) && fields.grid.length === fields.size),
  readFields: (fields) => form.fromJson(fields),
  readPlain: readPlainFrame,
  readSheet: (sheet, options) => [...readFramed(sheet), ...readClueLists(sheet, options)],
  readPosition: (puzzle, sheet) => [
    ...readCells(sheet, form.shape(puzzle), heights(puzzle.size)),
    ...frames(sheet).map(({ likelihood, read }) =>
      attempt(likelihood * 0.6, () => {
        const { inner } = read();
        checkShape(inner, form.shape(puzzle));
        return valuesOf(cellsOf(inner), heights(puzzle.size));
      }),
    ),
  ],
  readValue: ({ size }, text) => heights(size).valueFor(text) ?? undefined,

  heading: () => HEADING,
  write: writeFramed,
  writePosition: ({ size }, position) => writeCells(position, size, " "),

  tatham,
  puzzlink,
};
