export const EMPTY = "⬜";
export const EMPTY_UNDER_CURSOR = "🔳";
/** Keeps columns in line where there is no clue or sign. */
export const SPACER = "▪️";
export const CORNER = "#️⃣";
export const EQUAL = "🟰";
export const OPPOSITE = "✖️";

export function keycap(value: number): string | undefined {
  if (value < 10) return `${value}\u{fe0f}\u{20e3}`;
  return value === 10 ? "🔟" : undefined;
}

/** Unicode's nine colours, in the palette's order. */
export const SQUARES = ["🟪", "🟧", "🟦", "🟩", "⬜", "🟥", "🟨", "🟫", "⬛"];
export const CIRCLES = ["🟣", "🟠", "🔵", "🟢", "⚪", "🔴", "🟡", "🟤", "⚫"];
export const HEARTS = ["💜", "🧡", "💙", "💚", "🤍", "❤️", "💛", "🤎", "🖤"];
export const COLOUR_WORDS = "purple orange blue green white red yellow brown black".split(" ");
