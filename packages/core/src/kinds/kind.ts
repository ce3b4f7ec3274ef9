import type { Model } from "../csp/model.ts";
import type { Editor } from "../editing/editor.ts";
import type { Moves } from "../game/moves.ts";
import type { Cell, Filled, Move, Position, Shape, Spot } from "../grid/board.ts";
import type { Notation } from "../notation/notation.ts";
import type { Reasoner } from "../reasoning/reasoner.ts";
import type { Diagnoser, Solver } from "../solving/solver.ts";
import type { Fields } from "../validation/fields.ts";
import type { Puzzle, Solution } from "./puzzle.ts";

/** The parts of a kind that play and draw a board. They load no solver. */
export interface Playable<P extends Puzzle = Puzzle> {
  readonly form: Form<P>;
  readonly rules: Rules<P>;
  readonly moves: Moves<P>;
  readonly editor?: Editor<P>;
}

/** The parts of a kind that read, solve and explain a board. */
export interface Kind<P extends Puzzle = Puzzle> {
  readonly form: Form<P>;
  readonly rules: Rules<P>;
  /** `solverOf(form, model)` makes one from the model. */
  readonly solver: Solver<P>;
  readonly reasoner: Reasoner<P>;
  /** Without it, `diagnose` still counts solutions and shows where two differ. */
  readonly diagnosis?: Diagnoser<P>;
  readonly symmetry: Symmetry<P>;
  readonly notation: Notation<P>;
  readonly model: Model<P>;
}

/** The puzzle as data. Every other part may assume a puzzle that came through `fromJson`. */
export interface Form<P extends Puzzle> {
  /** A fresh puzzle with only this kind's fields, or a `PuzzleError` that names the bad one. */
  fromJson(fields: Fields): P;
  shape(puzzle: P): Shape;
  givens(puzzle: P): Position;
  toSolution(puzzle: P, filled: Filled): Solution<P>;
  /** Raises a `PuzzleError` for anything that has not the form of this board's solutions. */
  fromSolution(puzzle: P, solution: unknown): Filled;
}

export interface Violation extends Spot {
  /** Stable, in kebab case. */
  readonly rule: string;
  /** A clause without a full stop: "row 2 shows 3 towers from the left; its clue is 2". */
  readonly text: string;
}

/** A rule that a board may have or lack. It is the puzzle's boolean field `name`. */
export interface Variation {
  readonly name: string;
  /** For a switch: "Diagonals hold each digit once". */
  readonly label: string;
}

export interface Rules<P extends Puzzle> {
  readonly variations?: readonly Variation[];
  /** The value that marks a cell as ruled out, in a kind where only a few cells hold a piece. */
  readonly cross?: number;
  /** "Queens", "Tango", "Diagonal Sudoku". */
  title(puzzle: P): string;
  /** This board's rules, in short sentences. */
  describe(puzzle: P): readonly string[];
  /** The values that a cell can take, each with its name in a sentence: "queen", "sun", "7". */
  values(puzzle: P): readonly { readonly value: number; readonly name: string }[];
  /** The rules that a position has already broken. Empty cells break none. */
  violations(puzzle: P, position: Position): Violation[];
  /** How many moves a position lacks, such as queens to place, links to draw or cells to fill. */
  remaining(puzzle: P, position: Position): number;
  /** The cells that cannot hold the value of `move` as well, for automatic crosses and notes. */
  rivals(puzzle: P, move: Move): readonly Cell[];
  /** The cells for automatic crosses, where those are more than the rivals of each piece. */
  excluded?(puzzle: P, position: Position): readonly Cell[];
}

export interface Symmetry<P extends Puzzle> {
  /** Text that two boards share exactly when one is the other turned, mirrored or relabelled. */
  fingerprint(puzzle: P): string;
  /** Whether `copy` is nearly `original`, turned so that each cell comes from its source. */
  resembles(copy: P, original: P, sources: readonly Cell[]): boolean;
}
