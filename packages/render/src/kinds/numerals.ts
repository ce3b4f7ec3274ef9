import { EMPTY, keycap } from "../emoji/unicode.ts";
import type { Face, Symbols } from "../look.ts";
import { text } from "../scene/scene.ts";

/** A cell for a terminal, where a prime tells the player's value from a given. */
export function primed({ value, given }: Face, write: (value: number) => string): string {
  if (value === null) return "· ";
  return write(value) + (given ? " " : "'");
}

export function tileName({ value, given }: Face, write: (value: number) => string): string {
  return value === null ? "ee" : (given ? "g" : "p") + write(value);
}

/** Symbols for the kinds whose values are numbers. */
export function numerals(write: (value: number) => string = String): Symbols {
  return {
    draw: (value, { ink, bold }) => [text(write(value), { x: 0, y: 0, size: 54, fill: ink, bold })],
    text: (face) => primed(face, write),
    emoji: ({ value }) => (value === null ? EMPTY : keycap(value)),
    tile: (face) => tileName(face, String),
    keycapsFree: false,
  };
}
