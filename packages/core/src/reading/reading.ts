import type { Position } from "../grid/board.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import type { Attempt } from "../notation/attempt.ts";
import type { Line } from "../notation/lines.ts";
import type { Found } from "../notation/notation.ts";
import type { Choice, PuzzleError } from "../validation/errors.ts";

/** A puzzle, and how it was got from a text. */
export interface Reading {
  readonly puzzle: AnyPuzzle;
  /** A number with more digits than JavaScript can hold is kept as a string of them. */
  readonly id?: string | number;
  /** Set where `id` is such a string, so that it can be written back as the number it was. */
  readonly isIdNumber?: true;
  readonly title?: string;
  /** For a map: what the text calls each node, be it a name or a number from 0 or from 1. */
  readonly nodeNames?: readonly string[];
  /** Marks or an answer that were found on the board. */
  readonly position?: Position;
  /** As a noun phrase: "JSON", "a grid of letters", "a Tatham game ID". */
  readonly notation: string;
  /** What the text left open, in short clauses: "clues run top, bottom, left, right". */
  readonly assumptions: string[];
  /** Readings that were passed over but also have a solution, and the options that select them. */
  readonly alternatives?: readonly Choice[];
}

/** One way to read a record, before it is chosen. */
export interface Proposal extends Found<AnyPuzzle> {
  readonly labels?: Pick<Reading, "id" | "isIdNumber" | "title" | "nodeNames">;
  /** Set where nothing names the kind, so that another kind may be tried in its place. */
  readonly isKindGuessed?: boolean;
  readonly leftover?: Leftover;
}

/** The first text that could be puzzle data but is no part of a reading. */
export interface Leftover extends Line {
  /** How many lines hold such text. */
  readonly count: number;
  /** Set where the text names the fields of rules that the kind does not have. */
  readonly isRule?: true;
}

/** Each attempt gives one kind's readings, its preferred one first. */
export type Proposals = Attempt<Proposal[]>[];

/** One record of a batch. `line` is where it starts, from 1. */
export type Entry = { readonly line: number } & (
  | { readonly reading: Reading }
  | { readonly error: PuzzleError; readonly id?: string | number; readonly isIdNumber?: true }
);

/** The text of one puzzle in a batch, not yet read. Plain data, so it can go to a worker. */
export interface PuzzleRecord {
  readonly line: number;
  readonly text: string;
  /** For a row of a CSV file: the file's header line. */
  readonly header?: string;
}
