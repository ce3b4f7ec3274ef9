import type { CellView } from "../board.ts";
import type { Symbols } from "../look.ts";
import type { EmojiView } from "../view.ts";
import { CORNER, EMPTY_UNDER_CURSOR, EQUAL, keycap, OPPOSITE } from "./unicode.ts";

/** An emoji for each part of a board; `undefined` where there is none. */
export interface Alphabet {
  cell(cell: CellView): string | undefined;
  clue(value: number): string | undefined;
  sign(equal: boolean): string | undefined;
  /** A line's number; 0 is the corner. Absent where numbers would pass for values. */
  readonly label?: (line: number) => string | undefined;
  readonly key?: string;
  /** Whether regions show their letters. */
  readonly letters: boolean;
}

/** The cursor can take the place of an empty cell only where that hides nothing. */
function showsCursor({ underCursor, selected, value, region, clue }: CellView): boolean {
  return (underCursor || selected) && value === null && !region && !clue;
}

function unicodeAlphabet(symbols: Symbols): Alphabet {
  return {
    cell: (cell) => (showsCursor(cell) ? EMPTY_UNDER_CURSOR : symbols.emoji(cell)),
    clue: keycap,
    sign: (equal) => (equal ? EQUAL : OPPOSITE),
    label: symbols.keycapsFree ? (line) => (line === 0 ? CORNER : keycap(line)) : undefined,
    key: symbols.key,
    letters: false,
  };
}

function tileAlphabet(symbols: Symbols, emoji: NonNullable<EmojiView["emoji"]>): Alphabet {
  return {
    cell: (cell) => emoji[showsCursor(cell) ? "ec" : symbols.tile(cell)],
    clue: (value) => emoji[`c${value}`],
    sign: (equal) => emoji[equal ? "se" : "sx"],
    label: (line) => emoji[`l${line}`],
    letters: true,
  };
}

/** The better one first. */
export function alphabetsFor(symbols: Symbols, emoji: EmojiView["emoji"]): Alphabet[] {
  return [...(emoji ? [tileAlphabet(symbols, emoji)] : []), unicodeAlphabet(symbols)];
}
