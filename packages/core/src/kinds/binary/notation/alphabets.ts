import { cellsOf, isBlank } from "../../../notation/block.ts";
import { type Alphabet, foreignBlank } from "../../../notation/cells.ts";
import { commonest, type Row, type Table } from "../../../notation/table.ts";
import { isDrawnSign } from "./signs.ts";

interface Pair {
  /** The spellings of 0 and of 1, in lower case. */
  readonly zero: readonly string[];
  readonly one: readonly string[];
  readonly assumption?: string;
  readonly isTango?: boolean;
  /** The symbols could as well be the digits of another kind. */
  readonly areDigits?: boolean;
}

export interface Spelling extends Alphabet, Pair {
  /** The symbol for an empty cell, where it is none of the usual ones. */
  readonly blank?: string;
}

const PAIRS: readonly Pair[] = [
  { zero: ["0"], one: ["1"] },
  { zero: [..."🌙🌚🌑🌛🌜☾☽", "moon"], one: [..."☀🌞☼🔆", "sun"], isTango: true },
  { zero: ["m"], one: ["s"], assumption: "M is a moon and S a sun", isTango: true },
  { zero: [..."o⭕"], one: [..."x❌"], assumption: "O is 0 and X is 1" },
  { zero: [..."⚪○◯w"], one: [..."⚫●b"], assumption: "white is 0 and black is 1" },
  {
    zero: [..."🔵🟦"],
    one: [..."🔴🟥🟡🟨🟠🟧"],
    assumption: "blue is 0 and the other colour is 1",
  },
];

function valueIn({ zero, one }: Pair, text: string): number | undefined {
  const value = [zero, one].findIndex((spellings) => spellings.includes(text.toLowerCase()));
  return value < 0 ? undefined : value;
}

/** The value of one symbol on its own, in any spelling. */
export function readValue(text: string): number | undefined {
  return PAIRS.map((pair) => valueIn(pair, text)).find((value) => value !== undefined);
}

/** The known pair that the texts use most. One with both of its symbols there comes first. */
function knownPair(texts: readonly string[]): { pair: Pair; hasBoth: boolean } {
  const uses = PAIRS.map((pair) => {
    const values = texts.map((text) => valueIn(pair, text));
    const [zeros, ones] = [0, 1].map((value) => values.filter((each) => each === value).length);
    const more = Math.max(zeros, pair.one[0] === "x" ? 0 : ones);
    return { pair, fewer: Math.min(zeros, ones), more };
  });
  const [best] = uses.sort((a, b) => b.fewer - a.fewer || b.more - a.more);
  return { pair: best.pair, hasBoth: best.fewer > 0 };
}

/** Any two symbols will do, where they are all that stands beside the empty cells. */
function otherPair(texts: readonly string[]): Pair | undefined {
  const [zero, one, third] = [...new Set(texts.map((text) => text.toLowerCase()))].sort();
  if (one === undefined || third !== undefined || [...zero, ...one].length > 2) return undefined;
  const assumption = `${zero.toUpperCase()} is 0 and ${one.toUpperCase()} is 1`;
  return { zero: [zero], one: [one], assumption, areDigits: /\d/.test(zero + one) };
}

/** The symbols that the texts use. An `x` that is not one of the pair is an empty cell, or a sign. */
export function spellingFor(all: readonly string[]): Spelling {
  const texts = all.filter((text) => !isDrawnSign(text));
  const known = knownPair(texts);
  const isEx = (text: string) => /^x$/i.test(text);
  // With 0, 1 and 2, the commonest tells whether 0 or 2 is the empty cell.
  const isZeroBlank =
    commonest(texts) === "0" && !texts.some(isBlank) && (!known.hasBoth || texts.includes("2"));
  const isEmpty = (text: string) => isBlank(text) || (isZeroBlank && text === "0");
  const written = texts.filter((text) => !isEmpty(text));
  const mayBeOther = written.length < texts.length && (!known.hasBoth || isZeroBlank);
  const other = mayBeOther
    ? (otherPair(written.filter((text) => !isEx(text))) ??
      otherPair(written.filter((text) => !/^[01]$/.test(text))))
    : undefined;
  const pair = other ?? known.pair;
  const isKnown = (text: string) =>
    valueIn(pair, text) !== undefined || isBlank(text) || isEx(text);
  const blank = other || known.hasBoth ? foreignBlank(texts, isKnown) : undefined;
  const [zero, one] = [pair.zero, pair.one].map(([first]) => first.toUpperCase());
  return {
    ...pair,
    blank,
    expected: `${zero}, ${one} or a dot`,
    valueFor: (text) => valueIn(pair, text) ?? (isKnown(text) || text === blank ? null : undefined),
  };
}

/** The spelling is taken from lines with few different symbols, so that titles do not affect it. */
export function spellingOf({ rows, isLoose }: Table): Spelling {
  const isRow = ({ cells }: Row) => {
    const symbols = cells
      .map(({ text }) => text)
      .filter((text) => !isBlank(text) && !isDrawnSign(text) && text !== "x");
    return (
      !cells.every(({ text }) => /^[-+=x×]$/.test(text)) &&
      new Set(symbols).size <= 3 &&
      !/[A-Z][a-z]{2}/.test(symbols.join("")) &&
      (isLoose || cells.length >= 3)
    );
  };
  return spellingFor(cellsOf(rows.filter(isRow)).map(({ text }) => text));
}
