// A board in a link: deflated JSON in URL-safe base 64, and then a check letter. A chat app drops
// punctuation from the end of a link, so a link must end in a letter.
import {
  type AnyPuzzle,
  DIFFICULTIES,
  type Difficulty,
  type Position,
  PuzzleError,
} from "@gridwright/core";
import { LINK_DICTIONARY } from "@gridwright/core/internal";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export interface SharedBoard {
  readonly puzzle: AnyPuzzle;
  readonly position?: Position;
  readonly difficulty?: Difficulty;
}

const dictionary = strToU8(LINK_DICTIONARY);

const LONGEST_LINK = 100_000;

export const CUT_LINK =
  "This link was cut short or changed on its way here. Ask for it again, and open the whole of it.";

function checkLetter(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 7 + character.charCodeAt(0)) % 26;
  return String.fromCharCode(97 + sum);
}

/** The part of a studio address that holds a board, such as `b=…`. */
export function boardParameter({ puzzle, difficulty, position }: SharedBoard): string {
  const parts = [puzzle, difficulty, position];
  const json = JSON.stringify(parts.slice(0, parts.findLastIndex(Boolean) + 1));
  const bytes = deflateSync(strToU8(json), { level: 9, mem: 2, dictionary });
  const text = btoa(strFromU8(bytes, true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `b=${text}${checkLetter(text)}`;
}

/** Reads the value of `b`. The puzzle and the position have yet to be checked. */
export function readBoardParameter(value: string): SharedBoard {
  if (value.length > LONGEST_LINK)
    throw new PuzzleError("too-large", "This link is too long to hold a board.");
  // A link at the end of a sentence may be copied with the punctuation after it.
  const [, text = "", letter] = value.match(/^([\w-]+)([a-z])\W*$/) ?? [];
  try {
    if (letter === checkLetter(text)) {
      const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
      const [puzzle, grade, position] = JSON.parse(strFromU8(inflateSync(bytes, { dictionary })));
      const difficulty = DIFFICULTIES.find((name) => name === grade);
      if (typeof puzzle.kind === "string") return { puzzle, position, difficulty };
    }
  } catch {
    // One cut link in 26 has the right check letter, and fails here.
  }
  throw new PuzzleError("unreadable", CUT_LINK);
}
