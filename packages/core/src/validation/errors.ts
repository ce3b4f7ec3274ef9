import type { Spot } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { ReadOptions } from "../kinds/read-options.ts";

export type { ReadOptions };

export type ErrorCode =
  /** Text that is in no notation, or has a slip in one. */
  | "unreadable"
  /** Text that holds no board at all, such as a share text. */
  | "no-board"
  /** Text with two readings that give different answers; see `choices`. */
  | "ambiguous"
  /** A board that breaks its kind's form: a wrong size, a clue out of range. */
  | "invalid-puzzle"
  /** An answer or position that does not fit its board. */
  | "invalid-position"
  /** Options that cannot be met, such as a grade that a size does not have. */
  | "invalid-request"
  /** A notation that cannot hold all of this puzzle. */
  | "lossy"
  /** Input past one of `LIMITS`. */
  | "too-large"
  /** A search that spent its steps. It says nothing of whether an answer exists. */
  | "gave-up";

/** Where the cause is. Lines and columns count from 1; `field` is a path such as `regions[2]`. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  readonly field?: string;
  /** For a picture: the parts of the error's `draft` that may have been misread. */
  readonly spot?: Spot;
}

/** One reading of an ambiguous text, with the options that select it. */
export interface Choice {
  readonly label: string;
  readonly options: ReadOptions;
}

/** The one error that bad input raises. `message` is a whole sentence, without the place. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly code: ErrorCode;
  readonly place: Place;
  readonly choices: readonly Choice[];
  /** A board that is well formed but for this error, to be mended in an editor. It may not be valid. */
  readonly draft?: Puzzle;

  constructor(
    code: ErrorCode,
    message: string,
    place: Place = {},
    choices: readonly Choice[] = [],
    draft?: Puzzle,
  ) {
    super(message);
    this.code = code;
    this.place = place;
    this.choices = choices;
    this.draft = draft;
  }

  /** The message after its place: "line 3, column 2: …". */
  describe(): string {
    const { line, column, field } = this.place;
    const parts = [line && `line ${line}`, column && `column ${column}`, field].filter(Boolean);
    return parts.length > 0 ? `${parts.join(", ")}: ${this.message}` : this.message;
  }
}
