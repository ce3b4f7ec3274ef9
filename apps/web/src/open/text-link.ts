// Runs in the worker. A `#puzzle=` link often ends in full stops, which chat apps leave off.
import { CUT_LINK, type SharedBoard } from "@gridwright/browser";
import {
  PuzzleError,
  readPosition,
  readPuzzle,
  writePosition,
  writePuzzle,
} from "@gridwright/core";

/** A whole row of the widest board. */
const MOST_DOTS = 30;
/** No board that the studio linked to has a longer text. */
const LONGEST_RESTORED = 10_000;

/** Reads text, with the full stops put back if that makes it exactly what `write` gives. */
function withDotsRestored<T>(
  text: string,
  read: (text: string) => T,
  write: (value: T) => string,
): T {
  for (let dots = 0; text.length < LONGEST_RESTORED && dots <= MOST_DOTS; dots++) {
    const whole = text + ".".repeat(dots);
    try {
      const value = read(whole);
      if (write(value) === whole) return value;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  }
  return read(text);
}

export function readTextLink(puzzleText: string, positionText?: string): SharedBoard {
  try {
    const { puzzle, position } = withDotsRestored(puzzleText, readPuzzle, (read) =>
      writePuzzle(read.puzzle),
    );
    if (!positionText || puzzle.kind === "colouring") return { puzzle, position };
    const read = (text: string) => readPosition(puzzle, text);
    return {
      puzzle,
      position: withDotsRestored(positionText, read, (marks) => writePosition(puzzle, marks)),
    };
  } catch (error) {
    if (!(error instanceof PuzzleError) || ["too-large", "ambiguous"].includes(error.code))
      throw error;
    throw new PuzzleError(error.code, `${CUT_LINK}\nAs it stands: ${error.describe()}`);
  }
}
