import { isBlank } from "../../../notation/block.ts";
import type { Alphabet } from "../../../notation/cells.ts";

const isEmpty = (text: string) => isBlank(text) || text === "x" || text === "X";

/** 1 to 9, then A to G or 10 to 16. `blank` is one more way to write an empty cell. */
export function digits(size: number, blank?: string): Alphabet {
  return {
    expected: `${size > 9 ? "1 to 9, A to G" : `1 to ${size}`} or a dot`,
    valueFor(text) {
      if (isEmpty(text) || text === "0" || text === blank) return null;
      const value = /^[a-g]$/i.test(text)
        ? Number.parseInt(text, 17)
        : Number(/^\d\d?$/.exec(text)?.[0]);
      return value <= size ? value || null : undefined;
    },
  };
}

/** A 16×16 board in other symbols, which are read in order as 1 to 16. */
export function symbolsOf(symbols: string): Alphabet {
  return {
    expected: `${symbols[0]} to ${symbols.at(-1)} or a dot`,
    valueFor: (text) =>
      isEmpty(text)
        ? null
        : (text.length === 1 && symbols.indexOf(text.toUpperCase()) + 1) || undefined,
  };
}

/** A cell with several digits left, in rising order, is an empty one. */
export function candidates(size: number): Alphabet {
  const single = digits(size);
  return {
    expected: "a digit or a cell's candidates",
    valueFor: (text) =>
      text.length > 1 && /^1?2?3?4?5?6?7?8?9?$/.test(text) ? null : single.valueFor(text),
  };
}
