import type { QueensPuzzle } from "@gridwright/core";
import type { Features } from "../../look.ts";
import { regionsOf } from "./regions.ts";

export function features(puzzle: QueensPuzzle, steady = false): Features {
  const byLetter = regionsOf(puzzle, steady);
  const regions = [...puzzle.regions.join("")].map((letter) => byLetter[letter]);
  return { regions, palette: byLetter, areas: regions.map(({ letter }) => letter.charCodeAt(0)) };
}
