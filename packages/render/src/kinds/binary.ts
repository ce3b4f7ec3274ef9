import type { BinaryPuzzle } from "@gridwright/core";
import { isTango, signsOf } from "@gridwright/core/internal";
import { valueTiles } from "../emoji/tile.ts";
import { EMPTY } from "../emoji/unicode.ts";
import type { Features, Look, Symbols } from "../look.ts";
import { moon, sun } from "../picture/glyphs.ts";
import { numerals, primed, tileName } from "./numerals.ts";

const GIVEN_EMOJI = ["🌚", "🌞"];
const PLAYED_EMOJI = ["🌙", "☀️"];

const MOONS_AND_SUNS: Symbols = {
  draw: (value, pen) => (value === 1 ? sun(pen) : moon(pen)),
  text: (face) => primed(face, (value) => "☾☼"[value]),
  emoji: ({ value, given }) =>
    value === null ? EMPTY : (given ? GIVEN_EMOJI : PLAYED_EMOJI)[value],
  tile: (face) => tileName(face, (value) => "ms"[value]),
  keycapsFree: true,
  key: "🌞 and 🌚 are given; ☀️ and 🌙 are yours.",
};

function features(puzzle: BinaryPuzzle): Features {
  const variant = puzzle.uniqueLines ? "distinct lines" : "lines may repeat";
  if (!isTango(puzzle)) return { variant };
  const signs = signsOf(puzzle).map(({ first, second, equal }) => ({
    cells: [first, second] as const,
    equal,
  }));
  return { variant, signs };
}

export const binary: Look<BinaryPuzzle> = {
  features,
  symbols: (puzzle) => (isTango(puzzle) ? MOONS_AND_SUNS : numerals()),
  tiles: () => valueTiles(MOONS_AND_SUNS, [0, 1], 1.3),
};
