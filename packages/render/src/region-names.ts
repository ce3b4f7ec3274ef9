import type { Puzzle } from "@gridwright/core";
import { boardOf } from "./board.ts";
import { nearestColour } from "./colour.ts";
import { COLOUR_WORDS } from "./emoji/unicode.ts";
import { PALETTE } from "./palette.ts";

/** The palette's own colour for each word, then the shades that other apps often use. */
const SHADES: Readonly<Record<string, readonly string[]>> = {
  purple: [PALETTE[0], "#800080", "#9b59d0"],
  orange: [PALETTE[1], "#ffa500"],
  blue: [PALETTE[2], "#96beff", "#0000ff"],
  green: [PALETTE[3], "#008000", "#55c070"],
  white: [PALETTE[4], "#ffffff"],
  red: [PALETTE[5], "#ff0000"],
  yellow: [PALETTE[6], "#ffff00"],
  brown: [PALETTE[7], "#b9b29e", "#8b4513"],
  grey: [PALETTE[8], "#808080", "#d8d8d8"],
  pink: [PALETTE[9], "#dfa0bf", "#ff69b4"],
  turquoise: [PALETTE[10], "#a3d2d8", "#008080"],
  black: ["#000000"],
};

function wordFor(colour: string): string | undefined {
  const shade = nearestColour(colour, Object.values(SHADES).flat());
  return Object.keys(SHADES).find((word) => SHADES[word].includes(shade));
}

/**
 * A colour's name for each region's letter, for hints on a board that shows no letters. There is
 * none for a board without regions, or where two regions would have the same name.
 */
export function regionNames(
  puzzle: Puzzle,
  medium: "picture" | "emoji",
): Record<string, string> | undefined {
  const names: Record<string, string> = {};
  for (const { letter, colour, slot } of new Set(boardOf(puzzle, {}).regions)) {
    const word = medium === "emoji" ? COLOUR_WORDS[slot] : wordFor(colour);
    if (word === undefined || Object.values(names).includes(word)) return undefined;
    names[letter] = word;
  }
  return Object.keys(names).length > 0 ? names : undefined;
}
