import { mapped, wrongKind } from "../../notation/attempt.ts";
import { writeCells } from "../../notation/cells.ts";
import type { Found, Notation } from "../../notation/notation.ts";
import { squareSide } from "../../notation/run-lengths.ts";
import { LIMITS } from "../../validation/limits.ts";
import { readMarks } from "../queens/notation/answers.ts";
import { readRegions, statedStars } from "../queens/notation/grid.ts";
import { markOf } from "../queens/notation/marks.ts";
import { readAreas, readWalls, writeWalls } from "../queens/notation/puzzlink.ts";
import type { QueensPuzzle } from "../queens/puzzle.ts";
import { form, STAR, type StarsPuzzle } from "./puzzle.ts";

function boardOf(regions: unknown, stars: unknown, size?: unknown): StarsPuzzle {
  if (String(stars) === "1") throw wrongKind("Star Battle with one star is Queens.");
  return form.fromJson({ size, regions, stars: typeof stars === "string" ? Number(stars) : stars });
}

/** The numbers of stars for which a board of this size can have a solution. */
function starCounts(size: number): number[] {
  return size > LIMITS.boardSize.stars.max ? [] : [2, 3].filter((stars) => size >= 4 * stars);
}

const MENTION = /\bstar ?battle\b|\btwo not touch\b/;

export const notation: Notation<StarsPuzzle> = {
  names: ["stars", "starbattle", "star-battle"],
  mention: MENTION,

  claims: ({ regions, stars }, isNamed) => Array.isArray(regions) && (isNamed || Number(stars) > 1),
  readFields: ({ regions, stars, size }) => boardOf(regions, stars, size),
  otherRules: ({ stars }, puzzle) => (stars && Number(stars) !== puzzle.stars ? ["stars"] : []),
  readSheet(sheet, { kind }) {
    const stated = statedStars(sheet);
    if (
      stated === "1" ||
      (kind === undefined && stated === undefined && !MENTION.test(sheet.prose))
    )
      return [];
    const asStars = ({ puzzle: { size, regions }, ...found }: Found<QueensPuzzle>) =>
      (stated ? [Number(stated)] : [...new Set([2, ...starCounts(size)])]).map((stars, index) => ({
        ...found,
        puzzle: boardOf(regions, stars),
        isFallback: index > 0,
      }));
    return mapped(readRegions(sheet), (found) => found.flatMap(asStars));
  },
  fallbacksFor: (other) =>
    other.kind === "queens"
      ? starCounts(other.size).map((stars) => boardOf(other.regions, stars))
      : [],

  readPosition: readMarks,
  readValue: (_, text) => (/^[1s]?$/i.test(text) ? STAR : markOf(text)),

  heading: ({ stars }) => `Star Battle, ${stars} stars`,
  write: ({ regions }) => regions.join("\n"),
  writePosition: ({ size }, position) =>
    writeCells(position, size, "", (mark) => (mark === STAR ? "*" : "x")),

  puzzlink: {
    types: ["starbattle"],
    read(shape, data) {
      const [stars, walls = ""] = data.split("/");
      if (stars === "1") throw wrongKind("Star Battle with one star is Queens.");
      return boardOf(
        readWalls(squareSide("Star Battle", shape, LIMITS.boardSize.stars), walls),
        stars,
      );
    },
    readFile: (shape, lines) => boardOf(readAreas(shape, lines), lines[0]?.[0], shape.rows),
    write: ({ stars, regions }) => `${stars}/${writeWalls(regions)}`,
  },
};
