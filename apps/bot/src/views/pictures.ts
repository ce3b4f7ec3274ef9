import {
  type Position,
  type Puzzle,
  puzzleInfo,
  writePosition,
  writePuzzle,
} from "@gridwright/core";
import { altText, emojiBoard, renderEmoji, type View } from "@gridwright/render";
import { codeBlock } from "discord.js";
import type { Bot } from "../bot.ts";
import { MAX_CONTENT, type Upload } from "../discord/message.ts";

/** Leaves room in a message for a heading. */
const MAX_GRID = MAX_CONTENT - 200;

/** Only a paste is larger, and drawing one must not hold up a hint. */
const LARGEST_QUICK_PICTURE = 12;

export async function picture(
  { workers }: Bot,
  puzzle: Puzzle,
  view: View,
  name = "board.png",
): Promise<Upload> {
  const { rows, columns } = puzzleInfo(puzzle);
  const pool = Math.max(rows, columns) > LARGEST_QUICK_PICTURE ? workers.slow : workers.quick;
  const bytes = await pool.run("renderPng", [puzzle, view]);
  return { name, bytes, description: altText(puzzle, view) };
}

/** A position that is written on one line means little without the board above it. */
function plainGrid(puzzle: Puzzle, position?: Position): string {
  if (!position) return writePuzzle(puzzle);
  const written = writePosition(puzzle, position);
  return written.includes("\n") ? written : `${writePuzzle(puzzle)}\n\n${written}`;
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

/** What the emoji of `gridText` stand for, where that needs saying. */
export function gridKey(puzzle: Puzzle, position?: Position): string | null {
  return emojiBoard(puzzle, { position, maxLength: MAX_GRID })?.key ?? null;
}
