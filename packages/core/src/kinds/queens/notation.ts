import type { Notation } from "../../notation/notation.ts";
import type { Fields } from "../../validation/fields.ts";
import { readAnswer, writeAnswer } from "./notation/answers.ts";
import { colourFields, writeColours } from "./notation/colours.ts";
import { readPlain, readSheet } from "./notation/grid.ts";
import { markOf } from "./notation/marks.ts";
import { checkStars, puzzlink } from "./notation/puzzlink.ts";
import { form, QUEEN, type QueensPuzzle } from "./puzzle.ts";

const regionsIn = (fields: Fields) => fields.regions ?? fields.colorRegions;

function readFields(fields: Fields): QueensPuzzle {
  checkStars(fields.stars);
  const colours = fields.colours ?? colourFields(fields);
  return form.fromJson({ size: fields.size, regions: regionsIn(fields), colours });
}

export const notation: Notation<QueensPuzzle> = {
  names: ["queens"],
  mention: /\bqueens\b/,
  example: "AABB/ACBB/CCDB/CDDD",

  claims(fields) {
    const regions = regionsIn(fields);
    return Array.isArray(regions) && typeof regions[0] !== "number";
  },
  readFields,
  otherRules: ({ stars }) => (Number(stars) > 1 ? ["stars"] : []),
  readPlain,
  readSheet,
  readPosition: readAnswer,
  readValue: (_, text) => (text === "" || text === "1" ? QUEEN : markOf(text)),

  heading: () => undefined,
  write: (puzzle) => [...puzzle.regions, ...writeColours(puzzle)].join("\n"),
  writePosition: writeAnswer,

  puzzlink,
};
