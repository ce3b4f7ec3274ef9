import type { CellView } from "../board.ts";
import type { Symbols } from "../look.ts";
import { CORNER, EMPTY_UNDER_CURSOR, EQUAL, keycap, OPPOSITE } from "./unicode.ts";

/** Application emoji as Discord writes them, `<:name:id>`, by tile name. */
export type EmojiSet = Readonly<Record<string, string>>;

/** An emoji for each part of a board; `undefined` where there is none. */
export interface Alphabet {
  cell(cell: CellView): string | undefined;
  clue(value: number): string | undefined;
  sign(equal: boolean): string | undefined;
  /** A line's number; 0 is the corner. Absent where numbers would pass for values. */
  readonly label?: (line: number) => string | undefined;
  readonly key?: string;
}

/** The cursor can take the place of an empty cell only where that hides nothing. */
function showsCursor({ underCursor, value, region }: CellView): boolean {
  return underCursor && value === null && !region;
}

function unicodeAlphabet(symbols: Symbols): Alphabet {
  return {
    cell: (cell) => (showsCursor(cell) ? EMPTY_UNDER_CURSOR : symbols.emoji(cell)),
    clue: keycap,
    sign: (equal) => (equal ? EQUAL : OPPOSITE),
    label: symbols.keycapsFree ? (line) => (line === 0 ? CORNER : keycap(line)) : undefined,
    key: symbols.key,
  };
}

function tileAlphabet(symbols: Symbols, emoji: EmojiSet): Alphabet {
  return {
    cell: (cell) => emoji[showsCursor(cell) ? "ec" : symbols.tile(cell)],
    clue: (value) => emoji[`c${value}`],
    sign: (equal) => emoji[equal ? "se" : "sx"],
    label: (line) => emoji[`l${line}`],
  };
}

/** The better one first. */
export function alphabetsFor(symbols: Symbols, emoji?: EmojiSet): Alphabet[] {
  return [...(emoji ? [tileAlphabet(symbols, emoji)] : []), unicodeAlphabet(symbols)];
}
