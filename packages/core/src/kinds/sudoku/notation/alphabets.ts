import { cellsOf, isBlank } from "../../../notation/block.ts";
import { type Alphabet, fitting, foreignBlank } from "../../../notation/cells.ts";
import type { Table } from "../../../notation/table.ts";
import { quoted } from "../../../validation/fields.ts";

export interface Spelling {
  alphabet(size: number): Alphabet;
  /** The largest size that it can spell. */
  readonly size: number;
  readonly assumption?: string;
}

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
function symbolsOf(symbols: string): Spelling {
  const digitOf = (text: string) =>
    (text.length === 1 && symbols.indexOf(text.toUpperCase()) + 1) || undefined;
  const range = `${symbols[0]} to ${symbols[15]}`;
  const alphabet = () => ({
    expected: `${range} or a dot`,
    valueFor: (text: string) => (isEmpty(text) ? null : digitOf(text)),
  });
  return { alphabet, size: 16, assumption: `${range} are written 1 to 9 and A to G` };
}

/** A cell with several digits left, in rising order, is an empty one. */
function candidates(size: number): Alphabet {
  const single = digits(size);
  return {
    expected: "a digit or a cell's candidates",
    valueFor: (text) =>
      text.length > 1 && /^1?2?3?4?5?6?7?8?9?$/.test(text) ? null : single.valueFor(text),
  };
}

export function spellingOf({ rows, cut }: Table): Spelling {
  const texts = cellsOf(rows).map(({ text }) => text);
  const count = (pattern: RegExp) => texts.filter((text) => pattern.test(text)).length;
  if (count(/^(?:[\dA-Pa-g]|\d\d|[._*?⬜·xX-]?)$/u) >= 200) {
    if (count(/^[H-P]$/) > count(/^\d$/)) return symbolsOf("ABCDEFGHIJKLMNOP");
    const hasZeroAsDigit = count(/^0$/) > 0 && count(/^0$/) <= 16 && count(/^(?:G|1\d)$/) === 0;
    return hasZeroAsDigit ? symbolsOf("0123456789ABCDEF") : { alphabet: digits, size: 16 };
  }
  if (cut !== "symbols" && count(/^\d{1,9}$/) >= 72 && count(/^\d{2,9}$/) > 3)
    return { alphabet: candidates, size: 9, assumption: "cells with one candidate are the givens" };
  const blank = foreignBlank(texts, fitting(digits(9)));
  const assumption = blank && `${quoted(blank)} is an empty cell`;
  return { alphabet: (size) => digits(size, blank), size: 9, assumption };
}
