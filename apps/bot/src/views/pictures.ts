import { type Position, type Puzzle, writePosition, writePuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { altText, renderEmoji, type View } from "@gridwright/render";
import { codeBlock } from "discord.js";
import type { Bot } from "../bot.ts";
import { MAX_CONTENT, type Upload } from "../discord/message.ts";

/** Leaves room in a message for a heading. */
const MAX_GRID = MAX_CONTENT - 200;

export async function picture(
  { workers }: Bot,
  puzzle: Puzzle,
  view: View,
  name = "board.png",
): Promise<Upload> {
  const bytes = await workers.quick.run("renderPng", [puzzle, view]);
  return { name, bytes, description: altText(puzzle, view) };
}

/**
 * A board that can be copied and pasted back: Unicode emoji, or letters where those cannot show
 * it. It is never cut short; where even letters are too long, the picture must do.
 */
export function gridText(puzzle: Puzzle, position?: Position): string | null {
  const emoji = renderEmoji(puzzle, { position, maxLength: MAX_GRID });
  if (emoji) return emoji;
  const letters = codeBlock(position ? writePosition(puzzle, position) : writePuzzle(puzzle));
  return letters.length <= MAX_GRID ? letters : null;
}

/** A solution as people draw it: the pieces alone. */
export function withoutCrosses(puzzle: Puzzle, position: Position): Position {
  if (kindOf(puzzle).rules.input !== "mark") return position;
  return position.map((value) => value || null);
}
