import { unreadable } from "../notation/attempt.ts";
import { PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";

export function tooLong(line: number): PuzzleError {
  const message = `One puzzle's text may have at most ${LIMITS.puzzleCharacters} characters.`;
  return new PuzzleError("too-large", message, { line });
}

export function gridTooLong(): PuzzleError {
  const message = `A board as plain text may have at most ${LIMITS.gridCharacters} characters.`;
  return new PuzzleError("too-large", message);
}

export function tooDeep(line: number): PuzzleError {
  return new PuzzleError("too-large", `Brackets may be at most ${LIMITS.nesting} deep.`, { line });
}

export function severalPuzzles(line?: number): PuzzleError {
  return unreadable("The text holds more than one puzzle. Give one at a time.", { line });
}

/** For callers without types, who may pass a file's bytes or parsed JSON. */
export function checkText(text: string): void {
  if (typeof text !== "string") throw unreadable(`Expected text, found ${quoted(text)}.`);
}
