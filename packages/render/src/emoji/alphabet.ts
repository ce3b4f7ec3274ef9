import type { Cell } from "@gridwright/core";
import type { BoardView, CellView } from "../board.ts";
import { hasSide } from "../grid.ts";
import type { Symbols } from "../look.ts";
import type { EmojiView } from "../view.ts";
import { walledName } from "./tile.ts";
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

function tileAlphabet(board: BoardView, emoji: NonNullable<EmojiView["emoji"]>): Alphabet {
  const { symbols, walls, columns } = board;
  const wallsAfter = (cell: Cell) => ({
    right: hasSide(walls, cell, cell + 1),
    below: hasSide(walls, cell, cell + columns),
  });
  return {
    cell(cell) {
      const name = showsCursor(cell) ? "ec" : symbols.tile(cell);
      return emoji[walls ? walledName(name, wallsAfter(cell.cell)) : name];
    },
    clue: (value) => emoji[`c${value}`],
    sign: (equal) => emoji[equal ? "se" : "sx"],
    label: (line) => emoji[`l${line}`],
    key: walls?.length ? "Orange bars are walls." : undefined,
    letters: true,
  };
}

/** The better one first. Unicode has nothing that could show a wall. */
export function alphabetsFor(board: BoardView, emoji: EmojiView["emoji"]): Alphabet[] {
  return [
    ...(emoji ? [tileAlphabet(board, emoji)] : []),
    ...(board.walls?.length ? [] : [unicodeAlphabet(board.symbols)]),
  ];
}
