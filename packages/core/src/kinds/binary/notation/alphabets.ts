import { cellsOf, isBlank } from "../../../notation/block.ts";
import type { Alphabet } from "../../../notation/cells.ts";
import type { Table } from "../../../notation/table.ts";

interface Pair {
  /** The spellings of 0 and of 1, in lower case. */
  readonly symbols: readonly [readonly string[], readonly string[]];
  readonly assumption?: string;
  readonly isTango?: boolean;
}

export interface Spelling extends Alphabet, Pair {}

const PAIRS: readonly Pair[] = [
  { symbols: [["0"], ["1"]] },
  {
    symbols: [
      [..."🌙🌚🌑🌛🌜☾☽", "moon"],
      [..."☀🌞☼🔆", "sun"],
    ],
    isTango: true,
  },
  { symbols: [["m"], ["s"]], assumption: "M is a moon and S a sun", isTango: true },
  {
    symbols: [
      ["o", "⭕"],
      ["x", "❌"],
    ],
    assumption: "O is 0 and X is 1",
  },
  { symbols: [[..."⚪○◯w"], [..."⚫●b"]], assumption: "white is 0 and black is 1" },
  {
    symbols: [[..."🔵🟦"], [..."🔴🟥🟡🟨🟠🟧"]],
    assumption: "blue is 0 and the other colour is 1",
  },
];

function valueIn({ symbols }: Pair, text: string): number | undefined {
  const value = symbols.findIndex((spellings) => spellings.includes(text.toLowerCase()));
  return value < 0 ? undefined : value;
}

/** The value of one symbol on its own, in any spelling. */
export function readValue(text: string): number | undefined {
  return PAIRS.map((pair) => valueIn(pair, text)).find((value) => value !== undefined);
}

/** The pair of symbols that the texts use most. An `x` that is not one of them is an empty cell. */
export function spellingFor(texts: readonly string[]): Spelling {
  const uses = PAIRS.map((pair) => {
    const values = texts.map((text) => valueIn(pair, text));
    const [zeros, ones] = [0, 1].map((value) => values.filter((each) => each === value).length);
    return Math.min(zeros, ones) * 4 + Math.max(zeros, pair.symbols[1][0] === "x" ? 0 : ones);
  });
  const pair = PAIRS[uses.indexOf(Math.max(...uses))];
  const [zero, one] = pair.symbols.map(([first]) => first.toUpperCase());
  return {
    ...pair,
    expected: `${zero}, ${one} or a dot`,
    valueFor: (text) =>
      valueIn(pair, text) ?? (isBlank(text) || /^x$/i.test(text) ? null : undefined),
  };
}

/** Rows with the letters of words in them are titles, and have no say. */
export function spellingOf({ rows }: Table): Spelling {
  const plain = rows.filter(
    ({ cells }) => !cells.some(({ text }) => /^[ac-lnp-rt-vyz]$/i.test(text)),
  );
  return spellingFor(cellsOf(plain).map(({ text }) => text));
}
