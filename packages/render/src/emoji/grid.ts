import type { Key, Puzzle } from "@gridwright/core";
import { type BoardView, boardOf } from "../board.ts";
import { indexes, signBetween } from "../grid.ts";
import { lookOf } from "../registry.ts";
import { plainText } from "../scene/type.ts";
import type { EmojiView } from "../view.ts";
import { type Alphabet, alphabetsFor } from "./alphabet.ts";
import { SPACER } from "./unicode.ts";

/** A board in emoji, for a message that has its own heading. */
export interface EmojiBoard {
  readonly grid: string;
  /** A sentence on what this grid's emoji mean, if they need one. */
  readonly key: string | null;
  /** Whether regions show their letters, and not only their colours. */
  readonly letters: boolean;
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

function tracksOf({ clues, signs }: BoardView, length: number, boxLength = length): Track[] {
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

function clueAt({ clues }: BoardView, row: Track, column: Track): number | undefined {
  if (row.holds === "cells") {
    return clues?.[column.holds === "first clues" ? "left" : "right"][row.index];
  }
  return clues?.[row.holds === "first clues" ? "top" : "bottom"][column.index];
}

function emojiAt(
  board: BoardView,
  alphabet: Alphabet,
  row: Track,
  column: Track,
): string | undefined {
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
function remarks(board: BoardView, alphabet: Alphabet, { holds, index }: Track): string {
  if (holds !== "cells") return "";
  const cells = board.cells.slice(index * board.columns, (index + 1) * board.columns);
  return [
    alphabet.label ? "" : ` r${index + 1}`,
    cells.some(({ underCursor }) => underCursor) ? " ←" : "",
    cells.some(({ wrong }) => wrong) ? " !" : "",
  ].join("");
}

/** The grid as its elements, each an emoji or a run of text. */
function elementsOf(board: BoardView, alphabet: Alphabet): (string | undefined)[] {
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

/** The grid in the first alphabet in which it fits, together with the words around it. */
function bestGrid(board: BoardView, view: EmojiView, words: (alphabet: Alphabet) => string) {
  for (const alphabet of alphabetsFor(board, view.emoji)) {
    const elements = elementsOf(board, alphabet);
    if (elements.length >= MAX_ELEMENTS || elements.includes(undefined)) continue;
    const grid = elements.join("").trimEnd();
    if (grid.length + words(alphabet).length <= (view.maxLength ?? 2000)) return { grid, alphabet };
  }
  return undefined;
}

export function emojiGrid(puzzle: Puzzle, view: EmojiView): string | null {
  const board = boardOf(puzzle, view);
  const heading = `${[literal(view.title ?? ""), board.caption].filter(Boolean).join("\n")}\n`;
  const best = bestGrid(board, view, () => heading);
  return best ? heading + best.grid : null;
}

/** The grid and its key, which fit in `maxLength` together; `null` if emoji cannot show the board. */
export function emojiBoard(puzzle: Puzzle, view: EmojiView = {}): EmojiBoard | null {
  const best = bestGrid(boardOf(puzzle, view), view, ({ key }) => (key ? `\n${key}` : ""));
  if (!best) return null;
  const { key = null, letters } = best.alphabet;
  return { grid: best.grid, key, letters };
}

/** Each key's emoji, for its button: that of its value as the player would write it. */
export function emojiOfKeys(
  puzzle: Puzzle,
  keys: readonly Key[],
  view: EmojiView = {},
): (string | null)[] {
  const symbols = lookOf(puzzle).symbols(puzzle);
  return keys.map(({ value }) => {
    if (value === undefined) return null;
    const face = { value, given: false };
    return view.emoji?.[symbols.tile(face)] ?? symbols.emoji(face) ?? null;
  });
}

/** Each cell's emoji, for buttons: application emoji if there are enough, or else Unicode. */
export function emojiOfCells(puzzle: Puzzle, view: EmojiView = {}): string[] | null {
  const board = boardOf(puzzle, view);
  for (const alphabet of alphabetsFor(board, view.emoji)) {
    const emoji = board.cells.map((cell) => alphabet.cell(cell));
    if (emoji.every((each) => each !== undefined)) return emoji;
  }
  return null;
}
