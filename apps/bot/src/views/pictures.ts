import { type Position, type Puzzle, writePosition, writePuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { altText, renderEmoji, type View } from "@gridwright/render";
import { emojiOfCells } from "@gridwright/render/internal";
import { codeBlock } from "discord.js";
import type { Bot } from "../bot.ts";
import { MAX_CONTENT, type Upload } from "../discord/message.ts";

/** Leaves room in a message for a heading. */
const MAX_GRID = MAX_CONTENT - 200;

/** Only a paste is larger, and drawing one must not hold up a hint. */
const LARGEST_QUICK_PICTURE = 12;

const REGION_LIST = /\b[Rr]egions? [A-Z]\b(?:(?:,| and| or) [A-Z]\b)*/g;

export async function picture(
  { workers }: Bot,
  puzzle: Puzzle,
  view: View,
  name = "board.png",
): Promise<Upload> {
  const pool = puzzle.size > LARGEST_QUICK_PICTURE ? workers.slow : workers.quick;
  const bytes = await pool.run("renderPng", [puzzle, view]);
  return { name, bytes, description: altText(puzzle, view) };
}

/** Pieces are written as a list of columns, which means little without the board above it. */
function plainGrid(puzzle: Puzzle, position?: Position): string {
  if (!position) return writePuzzle(puzzle);
  const written = writePosition(puzzle, position);
  return kindOf(puzzle).rules.input === "mark" ? `${writePuzzle(puzzle)}\n\n${written}` : written;
}

/**
 * A board that can be copied and pasted back: Unicode emoji, or letters where those cannot show
 * it. It is never cut short; where even letters are too long, the picture must do.
 */
export function gridText(puzzle: Puzzle, position?: Position): string | null {
  const emoji = renderEmoji(puzzle, { position, maxLength: MAX_GRID });
  if (emoji) return emoji;
  const letters = codeBlock(plainGrid(puzzle, position));
  return letters.length <= MAX_GRID ? letters : null;
}

/** Sentences name regions by letter, which a grid of Unicode squares does not show. */
export function withColours(puzzle: Puzzle, words: string): string {
  if (!("regions" in puzzle)) return words;
  const coloured = (letter: string) =>
    `${letter} ${emojiOfCells(puzzle)?.[puzzle.regions.join("").indexOf(letter)] ?? ""}`.trim();
  return words.replace(REGION_LIST, (list) => list.replace(/\b[A-Z]\b/g, coloured));
}
