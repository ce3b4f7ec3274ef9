import type { Puzzle } from "@gridwright/core";
import { type Board, boardOf, indexes, signBetween } from "../board.ts";
import { plainText } from "../scene/type.ts";
import type { View } from "../view.ts";
import { type Alphabet, alphabetsFor, type EmojiSet } from "./alphabet.ts";
import { SPACER } from "./unicode.ts";

export interface EmojiView extends View {
  /** Application emoji. Unicode is used where these are missing or take too much room. */
  readonly emoji?: EmojiSet;
  /** In UTF-16 units; by default 2,000, the limit of a message's content. */
  readonly maxLength?: number;
}

/** Discord's clients silently cut a message after about this many emoji and runs of text. */
const MAX_ELEMENTS = 199;

/** A row or column of the grid of emoji. One of signs follows the board's line `index`. */
interface Track {
  readonly holds: "cells" | "signs" | "first clues" | "last clues";
  readonly index: number;
  /** Set off from the track before it, by a space or a blank line. */
  readonly apart?: boolean;
}

function tracksOf({ clues, signs }: Board, length: number, boxLength = length): Track[] {
  const inner = indexes(length).flatMap((index): Track[] => {
    const apart = index === 0 ? clues !== undefined : index % boxLength === 0;
    const cells: Track = { holds: "cells", index, apart };
    return signs && index < length - 1 ? [cells, { holds: "signs", index }] : [cells];
  });
  if (!clues) return inner;
  return [
    { holds: "first clues", index: 0 },
    ...inner,
    { holds: "last clues", index: 0, apart: true },
  ];
}

function clueAt({ clues }: Board, row: Track, column: Track): number | undefined {
  if (row.holds === "cells") {
    return clues?.[column.holds === "first clues" ? "left" : "right"][row.index];
  }
  return clues?.[row.holds === "first clues" ? "top" : "bottom"][column.index];
}

function emojiAt(board: Board, alphabet: Alphabet, row: Track, column: Track): string | undefined {
  const cell = row.index * board.columns + column.index;
  if (row.holds === "cells" && column.holds === "cells") return alphabet.cell(board.cells[cell]);
  if (row.holds !== "cells" && column.holds !== "cells") return SPACER;
  if (board.signs) {
    const sign = signBetween(board, cell, cell + (row.holds === "cells" ? 1 : board.columns));
    return sign ? alphabet.sign(sign.equal) : SPACER;
  }
  const clue = clueAt(board, row, column);
  return clue ? alphabet.clue(clue) : SPACER;
}

/** Plain text after a row, where it cannot push the columns out of line. */
function remarks(board: Board, alphabet: Alphabet, { holds, index }: Track): string {
  if (holds !== "cells") return "";
  const cells = board.cells.slice(index * board.columns, (index + 1) * board.columns);
  return [
    alphabet.label ? "" : ` r${index + 1}`,
    cells.some(({ underCursor }) => underCursor) ? " ←" : "",
    cells.some(({ wrong }) => wrong) ? " !" : "",
  ].join("");
}

/** The grid as its elements, each an emoji or a run of text. */
function elementsOf(board: Board, alphabet: Alphabet): (string | undefined)[] {
  const { label } = alphabet;
  const columns = tracksOf(board, board.columns, board.boxes?.columns);
  const across = (emojiIn: (column: Track) => string | undefined) =>
    columns.flatMap((column) => [...(column.apart ? [" "] : []), emojiIn(column)]);
  const labelOf = ({ holds, index }: Track) => (holds === "cells" ? label?.(index + 1) : SPACER);
  const rows = tracksOf(board, board.rows, board.boxes?.rows);
  const body = rows.flatMap((row, place) => [
    ...(label ? [labelOf(row)] : []),
    ...across((column) => emojiAt(board, alphabet, row, column)),
    remarks(board, alphabet, row) + (rows[place + 1]?.apart ? "\n\n" : "\n"),
  ]);
  return label ? [label(0), ...across(labelOf), "\n", ...body] : body;
}

/** A user's words, safe from Discord's markdown, links and mentions. */
function literal(words: string): string {
  return plainText(words)
    .replace(/[\\*_~`|<>[\]:]|^[#-]/g, "\\$&")
    .replaceAll("@", "@\u{200b}");
}

/** The first alphabet in which the whole board fits. */
function bestGrid(board: Board, view: EmojiView): { text: string; alphabet: Alphabet } | undefined {
  const heading = `${[literal(view.title ?? ""), board.caption].filter(Boolean).join("\n")}\n`;
  for (const alphabet of alphabetsFor(board.symbols, view.emoji)) {
    const elements = [heading, ...elementsOf(board, alphabet)];
    if (elements.length > MAX_ELEMENTS || elements.includes(undefined)) continue;
    const text = elements.join("").trimEnd();
    if (text.length <= (view.maxLength ?? 2000)) return { text, alphabet };
  }
  return undefined;
}

export function emojiGrid(puzzle: Puzzle, view: EmojiView): string | null {
  return bestGrid(boardOf(puzzle, view), view)?.text ?? null;
}

/** A sentence on what the emoji of that same grid mean, if they need one. */
export function emojiKey(puzzle: Puzzle, view: EmojiView = {}): string | null {
  return bestGrid(boardOf(puzzle, view), view)?.alphabet.key ?? null;
}

/** Each cell's emoji, for buttons: application emoji if there are enough, or else Unicode. */
export function emojiOfCells(puzzle: Puzzle, view: EmojiView = {}): string[] | null {
  const board = boardOf(puzzle, view);
  for (const alphabet of alphabetsFor(board.symbols, view.emoji)) {
    const emoji = board.cells.map((cell) => alphabet.cell(cell));
    if (emoji.every((each) => each !== undefined)) return emoji;
  }
  return null;
}
