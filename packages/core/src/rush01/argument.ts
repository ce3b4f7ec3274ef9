import { inRows } from "../grid/board.ts";
import { counted, listOf } from "../grid/wording.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../kinds/skyscrapers/puzzle.ts";
import { PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";

const SIZES = [4, 5, 6, 7, 8, 9];
const CLUE_COUNTS = SIZES.map((size) => 4 * size);
const MOST_CLUES = Math.max(...CLUE_COUNTS);

interface Word {
  readonly text: string;
  /** Where it starts in the argument, from 1. */
  readonly column: number;
}

function wordsOf(argument: string): Word[] {
  const words: Word[] = [];
  for (const { 0: text, index } of argument.matchAll(/\S+/g)) {
    const word = { text, column: index + 1 };
    if (!/^\d$/.test(text)) {
      const message = `Expected single digits with spaces between them, found ${quoted(text)}.`;
      throw new PuzzleError("unreadable", message, { column: word.column });
    }
    if (words.push(word) > MOST_CLUES) throw wrongCount(`more than ${MOST_CLUES}`);
  }
  return words;
}

function wrongCount(found: string): PuzzleError {
  const expected = `${listOf(CLUE_COUNTS, "or")} clues, four for each row of the board`;
  return new PuzzleError("unreadable", `Expected ${expected}, found ${found}.`);
}

function clueOf({ text, column }: Word, slot: number, size: number): number {
  const clue = Number(text);
  if (clue >= 1 && clue <= size) return clue;
  const name = `Clue ${slot + 1} (${SIDES[Math.floor(slot / size)]})`;
  const message = `${name} is ${clue}; on a ${size}×${size} board a clue is 1 to ${size}.`;
  throw new PuzzleError("invalid-puzzle", message, { column });
}

export function readArgument(argument: string): SkyscrapersPuzzle {
  if (typeof argument !== "string") {
    throw new PuzzleError("unreadable", `Expected the clues as text, found ${quoted(argument)}.`);
  }
  const words = wordsOf(argument);
  if (!CLUE_COUNTS.includes(words.length)) throw wrongCount(counted(words.length, "clue"));
  const size = words.length / 4;
  const clues = words.map((word, slot) => clueOf(word, slot, size));
  const [top, bottom, left, right] = inRows(clues, size);
  return form.fromJson({ top, bottom, left, right });
}

/** A board as the exercise's argument, which has room for every clue and for nothing else. */
export function writeArgument(puzzle: AnyPuzzle): string {
  if (puzzle.kind === "skyscrapers" && SIZES.includes(puzzle.size)) {
    const clues = SIDES.flatMap((side) => puzzle[side]);
    if (clues.every(Boolean) && !puzzle.grid.flat().some(Boolean)) return clues.join(" ");
  }
  const message =
    "The rush01 form is for skyscrapers of size 4 to 9 with every clue and no given cell.";
  throw new PuzzleError("lossy", message);
}
