import {
  type Entry,
  type Position,
  type Puzzle,
  PuzzleError,
  puzzleInfo,
  type Reading,
  type ReadOptions,
  readPosition,
} from "@gridwright/core";
import { UsageError } from "../exit.ts";
import { readOptionsOf } from "../flags.ts";
import { isText, nameOf, protectInputs, STANDARD_INPUT } from "./arguments.ts";
import { entriesOf, readInputs, readWhole, whereOf } from "./inputs.ts";
import { assumptionOf, explainError } from "./problems.ts";
import { note } from "./terminal.ts";

async function onlyReading(argument: string, options: ReadOptions): Promise<Reading> {
  const found: [Entry, where: string][] = [];
  for await (const group of readInputs([argument])) {
    for (const input of group.slice(0, 2)) {
      for (const entry of await entriesOf(input, options))
        found.push([entry, whereOf(input, entry)]);
    }
    if (found.length > 1) break;
  }
  const [[entry, where], second] = found;
  if ("error" in entry) throw new UsageError(`${where}: ${explainError(entry.error)}`);
  if (second) throw new UsageError(`${where} holds several puzzles; this command takes one.`);
  return entry.reading;
}

async function positionInPicture(puzzle: Puzzle, bytes: Uint8Array): Promise<Position> {
  const { readImage } = await import("@gridwright/runtime");
  const { puzzle: shown, position } = await readImage(bytes);
  if (shown.kind === puzzle.kind && position?.length === puzzleInfo(puzzle).givens.length)
    return position;
  throw new PuzzleError(
    "invalid-position",
    "The picture shows no marks on a board of this kind and size.",
  );
}

async function positionIn(puzzle: Puzzle, argument: string): Promise<Position> {
  try {
    const contents = await readWhole(argument);
    return typeof contents === "string"
      ? readPosition(puzzle, contents)
      : await positionInPicture(puzzle, contents);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new UsageError(
      `${isText(argument) ? "the answer" : nameOf(argument)}: ${explainError(error)}`,
    );
  }
}

/** One board and a position on it: from the words after it, or else the marks on the board itself. */
export async function readBoard(
  puzzleArgument: string,
  positionWords: readonly string[],
  flags: ReadOptions,
): Promise<{ puzzle: Puzzle; position?: Position }> {
  protectInputs([puzzleArgument, ...positionWords]);
  if (positionWords.length > 1 && !positionWords.every(isText)) {
    throw new UsageError("This command takes one puzzle and one answer.");
  }
  const positionArgument = positionWords.length > 0 ? positionWords.join(" ") : undefined;
  if (puzzleArgument === STANDARD_INPUT && positionArgument === STANDARD_INPUT) {
    throw new UsageError("Only one of the two arguments can be standard input.");
  }
  const reading = await onlyReading(puzzleArgument, readOptionsOf(flags));
  const { puzzle, position } = reading;
  if (puzzle.kind === "colouring")
    throw new UsageError("This command takes a board; a map can only be solved or converted.");
  const assumption = assumptionOf(reading);
  if (assumption) note(assumption);
  return {
    puzzle,
    position:
      positionArgument === undefined ? position : await positionIn(puzzle, positionArgument),
  };
}
