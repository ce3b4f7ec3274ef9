import type { BinaryPuzzle } from "@gridwright/core";
import { EMPTY } from "../../emoji/unicode.ts";
import type { Symbols } from "../../look.ts";
import { moon, sun } from "../../picture/glyphs.ts";
import { numerals, primed, tileName } from "../numerals.ts";
import { isTango } from "./features.ts";

const GIVEN_EMOJI = ["🌚", "🌞"];
const PLAYED_EMOJI = ["🌙", "☀️"];

export const MOONS_AND_SUNS: Symbols = {
  draw: (value, pen) => (value === 1 ? sun(pen) : moon(pen)),
  text: (face) => primed(face, (value) => "☾☼"[value]),
  emoji: ({ value, given }) =>
    value === null ? EMPTY : (given ? GIVEN_EMOJI : PLAYED_EMOJI)[value],
  tile: (face) => tileName(face, (value) => "ms"[value]),
  keycapsFree: true,
  key: "🌞 and 🌚 are given; ☀️ and 🌙 are yours.",
};

export function symbols(puzzle: BinaryPuzzle): Symbols {
  return isTango(puzzle) ? MOONS_AND_SUNS : numerals();
}
