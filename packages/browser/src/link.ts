// A board in a link: deflated JSON in URL-safe base 64, and then a check letter. A chat app drops
// punctuation from the end of a link, so a link must end in a letter.
import {
  type AnyPuzzle,
  DIFFICULTIES,
  type Difficulty,
  type Position,
  PuzzleError,
} from "@gridwright/core";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export interface SharedBoard {
  readonly puzzle: AnyPuzzle;
  readonly position?: Position;
  readonly difficulty?: Difficulty;
}

/** Text that boards often contain. Every link depends on it, so it must never change. */
const dictionary = strToU8(
  [
    '"colours":{"A":"#","B":"#","C":"#","D":"#","E":"#","F":"#","G":"#","H":"#","I":"#',
    '[{"kind":"colouring","nodes":,"edges":[[0,1],"diagonal":true},null,[null,null,0,0,null,1,',
    '[{"kind":"patches","rows":7,"columns":7,"clues":[{"cell":[0,0],"shape":"square"},{"cell":[1,1],"area":2},{"cell":[2,2],"shape":"tall"},{"cell":[3,3],"area":4,"shape":"wide"}]},"expert"]',
    '[{"kind":"zip","size":6,"numbers":[[0,0]],"walls":[]}[{"kind":"stars","size":10,"stars":2,"regions":["',
    '[{"kind":"skyscrapers","size":5,"top":[0,0,0],"bottom":[0,0],"left":[0,0],"right":[0,0],"grid":[[0,0,0,0,0],[0,0,0,0,0]]},"hard"]',
    '[{"kind":"binary","size":6,"grid":["......","......"],"uniqueLines":true,"uniqueLines":false,"equal":[[[0,0]]],"opposite":[[[0,0],[0,0]]]},"medium"]',
    '[{"kind":"sudoku","size":9,"grid":"...[{"kind":"queens","size":8,"regions":["AAA"]},"easy"]',
  ].join(""),
);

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
