import type { Position } from "../grid/board.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import type { Choice, PuzzleError } from "../validation/errors.ts";

/** A puzzle, and how it was got from a text. */
export interface Reading {
  readonly puzzle: AnyPuzzle;
  readonly id?: string | number;
  readonly title?: string;
  /** Marks or an answer that were found on the board. */
  readonly position?: Position;
  /** As a noun phrase: "JSON", "a grid of letters", "a Tatham game ID". */
  readonly notation: string;
  /** What the text left open, in short clauses: "clues run top, bottom, left, right". */
  readonly assumptions: string[];
  /** Readings that were passed over but also have a solution, and the options that select them. */
  readonly alternatives?: readonly Choice[];
}

/** One record of a batch. `line` is where it starts, from 1. */
export type Entry = { readonly line: number } & (
  | { readonly reading: Reading }
  | { readonly error: PuzzleError; readonly id?: string | number }
);

/** The text of one puzzle in a batch, not yet read. Plain data, so it can go to a worker. */
export interface PuzzleRecord {
  readonly line: number;
  readonly text: string;
  /** For a row of a CSV file: the file's header line. */
  readonly header?: string;
  /** The text passed its limit, and was not kept. */
  readonly tooLong?: true;
}
