import type { Position } from "../grid/board.ts";
import type { Choice, ReadOptions } from "../validation/errors.ts";
import type { Fields } from "../validation/fields.ts";
import type { Attempt } from "./attempt.ts";
import type { Sheet } from "./sheet.ts";

/** One way to read a text as a puzzle. */
export interface Found<P> {
  readonly puzzle: P;
  readonly notation: string;
  readonly assumptions?: readonly string[];
  readonly position?: Position;
  /** How to ask for this reading and not another of the same kind. */
  readonly choice?: Choice;
  /** Taken only if it solves better than the kind's first reading, and never asked about. */
  readonly isFallback?: boolean;
}

/** The puzzle in a game ID, `parameters:description`, of Simon Tatham's collection. */
export interface TathamNotation<P> {
  /** The name of the game there: "towers". */
  readonly game: string;
  /** Matches the start of this game's IDs, and of no other's. */
  readonly pattern: RegExp;
  read(parameters: string, description: string): P;
  write(puzzle: P): string;
}

/** The puzzle in a puzz.link address, `type/columns/rows/data`. */
export interface PuzzlinkNotation<P> {
  /** The first is the one written. */
  readonly types: readonly string[];
  read(size: number, data: string): P;
  write(puzzle: P): string;
}

/** How a kind is written down. `options` holds the caller's, over those that a heading states. */
export interface Notation<P> {
  /** What `kind` may say to mean this kind. */
  readonly names: readonly string[];
  /** Finds the kind's name in lower-case prose. */
  readonly mention: RegExp;
  /** The rules that lower-case prose around a board states. */
  statedRules?(prose: string): ReadOptions;

  /** Whether JSON has this kind's own fields. `isNamed`: it is already said to be of this kind. */
  claims(fields: Fields, isNamed: boolean): boolean;
  readFields(fields: Fields, options: ReadOptions): P;
  /** A short cut for the plainest forms, which come by the million. It must agree with `readSheet`. */
  readPlain?(text: string, options: ReadOptions): Found<P> | undefined;
  readSheet(sheet: Sheet, options: ReadOptions): Attempt<Found<P>[]>[];
  readPosition(puzzle: P, sheet: Sheet): Attempt<Position>[];
  /** The value that a move such as `r2c3=4` names; `text` is empty for a bare `r2c3`. */
  readValue(puzzle: P, text: string): number | undefined;

  /** The line above the plain text, where the grid alone would leave something open. */
  heading(puzzle: P): string | undefined;
  write(puzzle: P): string;
  writePosition(puzzle: P, position: Position): string;

  readonly tatham?: TathamNotation<P>;
  readonly puzzlink?: PuzzlinkNotation<P>;
}
