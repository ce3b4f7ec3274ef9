import type { Cell, Position, Shape } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import type { Choice, Place } from "../validation/errors.ts";
import type { Fields } from "../validation/fields.ts";
import type { Attempt } from "./attempt.ts";
import type { Line } from "./lines.ts";
import type { Sheet } from "./sheet.ts";
import type { Token } from "./table.ts";

/** One way to read a text as a puzzle. */
export interface Found<P> {
  readonly puzzle: P;
  /** As a noun phrase: "a grid of digits". */
  readonly notation: string;
  /** Every token of the sheet that this reading consumed. The reader accounts for the rest. */
  readonly used?: readonly Token[];
  readonly assumptions?: readonly string[];
  readonly position?: Position;
  /** How to ask for this reading and not another of the same kind. */
  readonly choice?: Choice;
  /** Taken only if it solves better than the kind's first reading, and never asked about. */
  readonly isFallback?: boolean;
}

/** Each attempt gives the readings of one view of a sheet, the preferred one first. */
export type Attempts<P> = Attempt<Found<P>[]>[];

/** A cell that an answer names, as in `r2c3`, with the value written after it, if any. */
export interface WrittenMove {
  readonly cell: Cell;
  readonly value: string | undefined;
  readonly place: Place;
}

/** The puzzle in a game ID, `parameters:description`, of Simon Tatham's collection. */
export interface TathamNotation<P> {
  /** The name of the game there: "towers". */
  readonly game: string;
  /** Matches this game's IDs. Where it matches another game's too, both are tried. */
  readonly pattern: RegExp;
  read(parameters: string, description: string): P;
  /** What reading an ID with these parameters changes, if anything. */
  assumption?(parameters: string): string | undefined;
  write(puzzle: P): string;
}

/** The puzzle in a puzz.link address, `type/columns/rows/data`. */
export interface PuzzlinkNotation<P> {
  /** The first is the one written. */
  readonly types: readonly string[];
  read(shape: Shape, data: string): P;
  /** Reads a saved pzprv3 file, given the words of each line after the board's size. */
  readFile(shape: Shape, lines: readonly (readonly string[])[]): P;
  write(puzzle: P): string;
}

/** How a kind is written down. */
export interface Notation<P> {
  /** What `kind` may say to mean this kind. The first is the kind's own name. */
  readonly names: readonly string[];
  /** Finds the kind's name in lower-case prose. */
  readonly mention: RegExp;
  /** A small board on one line, shown to someone who asked for this kind and was refused. */
  readonly example?: string;
  /** The kind's own `ReadOptions`, each with the values that it may take. */
  readonly options?: Readonly<Record<string, readonly unknown[]>>;

  /** Whether JSON has this kind's own fields. `isNamed`: it is already said to be of this kind. */
  claims(fields: Fields, isNamed: boolean): boolean;
  readFields(fields: Fields, options: ReadOptions): P;
  /** The fields of a record that state rules which this puzzle does not have. */
  otherRules?(fields: Fields, puzzle: P): string[];
  readSheet(sheet: Sheet, options: ReadOptions): Attempts<P>;
  /**
   * Reads the raw text, before any sheet is made: exact file formats, and the plainest grids, which
   * come by the million. It must agree with `readSheet` wherever both read a text.
   */
  readPlain?(text: string, options: ReadOptions): Found<P> | undefined;
  /** Puzzles of this kind that are written like `other`, to try if that lacks a unique solution. */
  fallbacksFor?(other: Puzzle): P[];

  /** `typed` is the text before the sheet took labels out of it, for an answer that is not a grid. */
  readPosition(
    puzzle: P,
    sheet: Sheet,
    start: Position,
    typed: readonly Line[],
  ): Attempt<Position>[];
  /** The value that a move such as `r2c3=4` names; `text` is empty for a bare `r2c3`. */
  readValue?(puzzle: P, text: string): number | undefined;
  /** Starts a value of several words, as in `r1c1 RR DD`. Such a word is refused outside a move. */
  readonly valueWord?: RegExp;
  /** In place of `readValue`, for a kind whose moves are not one value in one cell. */
  playMoves?(puzzle: P, moves: readonly WrittenMove[], start: Position): Position;

  /** The line above the plain text, where the grid alone would leave something open. */
  heading(puzzle: P): string | undefined;
  write(puzzle: P): string;
  writePosition(puzzle: P, position: Position): string;

  readonly tatham?: TathamNotation<P>;
  readonly puzzlink?: PuzzlinkNotation<P>;
}
