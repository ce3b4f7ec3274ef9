import type { Face, Symbols } from "../../look.ts";
import { cross, crown } from "../../picture/glyphs.ts";

/** Each state of a cell. Its emoji are in the palette's order, so that no mark hides a region. */
const OPEN = {
  mark: " ",
  tile: "r",
  emoji: ["🟪", "🟧", "🟦", "🟩", "⬜", "🟥", "🟨", "🟫", "⬛"],
};
const QUEEN = {
  mark: "♛",
  tile: "q",
  emoji: ["🟣", "🟠", "🔵", "🟢", "⚪", "🔴", "🟡", "🟤", "⚫"],
};
const CROSS = {
  mark: "×",
  tile: "x",
  emoji: ["💜", "🧡", "💙", "💚", "🤍", "❤️", "💛", "🤎", "🖤"],
};

function stateOf({ value }: Face): typeof OPEN {
  if (value === null) return OPEN;
  return value === 1 ? QUEEN : CROSS;
}

export function symbols(): Symbols {
  return {
    draw: (value, { ink }) => (value === 1 ? crown(ink) : cross(ink)),
    text: (face) => `${face.region?.letter}${stateOf(face).mark}`,
    emoji: (face) => face.region && stateOf(face).emoji[face.region.slot],
    tile: (face) => `${stateOf(face).tile}${face.region?.letter.toLowerCase()}`,
    keycapsFree: true,
    key: "A circle is a queen; a heart is crossed out.",
    cross: 0,
  };
}
