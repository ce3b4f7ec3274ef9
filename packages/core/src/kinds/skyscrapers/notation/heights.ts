import { FAR_FETCHED } from "../../../notation/attempt.ts";
import { isBlank } from "../../../notation/block.ts";
import type { Alphabet } from "../../../notation/cells.ts";
import type { Token } from "../../../notation/table.ts";

export function heights(size: number): Alphabet {
  return {
    expected: `1 to ${size}, or a dot or 0 for none`,
    valueFor(text) {
      if (isBlank(text) || text === "x" || text === "X") return null;
      return /^\d\d?$/.test(text) && Number(text) <= size ? Number(text) || null : undefined;
    },
  };
}

/** For finding a board, before its size is known. */
export const ANY_HEIGHT: Alphabet = {
  expected: "a number",
  valueFor: (text) => heights(99).valueFor(text),
};

/** Nothing but 0 and 1 is far more likely a binary board. */
export function weightOf(cells: readonly Token[]): number {
  return cells.some(({ text }) => Number(text) > 1) ? 1 : FAR_FETCHED;
}
