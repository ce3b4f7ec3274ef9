import type { Cell, Filled, Move, Position, Shape, Spot } from "./board.ts";
import type { Model } from "./csp/model.ts";
import type { Editor } from "./editing/editor.ts";
import type { Fields } from "./fields.ts";
import type { Difficulty, Ladder } from "./grade.ts";
import type { Puzzle, Solution } from "./puzzle.ts";
import type { Notation } from "./reading/notation.ts";

/** All that the rest of the product knows of a kind. Each part is one file in the kind's folder. */
export interface Kind<P extends Puzzle = Puzzle> {
  readonly form: Form<P>;
  readonly rules: Rules<P>;
  readonly solver: Solver<P>;
  readonly reasoner: Reasoner<P>;
  readonly diagnosis: Diagnoser<P>;
  readonly symmetry: Symmetry<P>;
  readonly notation: Notation<P>;
  readonly model: Model<P>;
  readonly editor: Editor<P>;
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

/**
 * How a player fills a board, which decides the controls. `mark`: place a few pieces (1) and cross
 * out cells (0) at will. `toggle`: cycle each cell through two symbols. `number`: pick a value.
 */
export type InputStyle = "mark" | "toggle" | "number";

export interface Violation extends Spot {
  /** Stable, in kebab case. */
  readonly rule: string;
  /** A clause without a full stop: "row 2 shows 3 towers from the left; its clue is 2". */
  readonly text: string;
}

export interface Rules<P extends Puzzle> {
  readonly input: InputStyle;
  /** "Queens", "Tango", "Diagonal Sudoku". */
  title(puzzle: P): string;
  /** This board's rules, in short sentences. */
  describe(puzzle: P): readonly string[];
  /** The values that a cell can take, each with its name in a sentence: "queen", "sun", "7". */
  values(puzzle: P): readonly { readonly value: number; readonly name: string }[];
  /** The rules that a position has already broken. Empty cells break none. */
  violations(puzzle: P, position: Position): Violation[];
  /** How many moves a position lacks: queens for Queens, empty cells otherwise. */
  remaining(puzzle: P, position: Position): number;
  /** The cells that cannot hold the value of `move` as well, for automatic crosses and notes. */
  rivals(puzzle: P, move: Move): readonly Cell[];
}

export interface SearchOptions {
  /** Stop at this many solutions. */
  readonly limit: number;
  readonly maxSteps: number;
  /** Count only solutions that agree with this position, as well as with the givens. */
  readonly from?: Position;
}

export interface Search {
  readonly count: number;
  /** The first two at most. */
  readonly solutions: readonly Filled[];
  /** The steps ran out before the limit was reached or the search was complete. */
  readonly gaveUp: boolean;
  readonly steps: number;
}

export interface Solver<P extends Puzzle> {
  search(puzzle: P, options: SearchOptions): Search;
}

/** One use of one technique. `cells` holds every cell whose value or candidates it relies on. */
export interface Deduction extends Spot {
  readonly technique: string;
  /** Where to look, as a noun phrase: "region B and row 3". */
  readonly focus: string;
  /** Why, as a clause that does not give the move away: "region B lies wholly in row 3". */
  readonly reason: string;
  /** The clause after "so": "r3c1 and r3c2 cannot hold a queen". */
  readonly conclusion: string;
  readonly places: readonly Move[];
  /** For Queens, ruling out the value 1 is a cross. */
  readonly rulesOut: readonly Move[];
  /** For a what-if: the forced moves from the supposition to the contradiction. */
  readonly chain?: readonly Deduction[];
}

export interface Reasoner<P extends Puzzle> {
  readonly ladder: Ladder;
  /**
   * Always the easiest step available, lazily, until the board is full or no technique applies.
   * It never reads a solution or assumes that there is only one. `position` includes the givens.
   */
  deductions(puzzle: P, position: Position): Iterable<Deduction>;
  /** The grade of those same steps, without their words; `null` if they do not solve the board. */
  grade(puzzle: P): Difficulty | null;
}

export interface Finding extends Spot {
  /** A clause without a full stop: "regions A, C and F lie within two rows". */
  readonly text: string;
}

export interface Repair<P extends Puzzle = Puzzle> extends Finding {
  /** The board after the change that `text` asks for: "move r2c3 to region B". */
  readonly puzzle: P;
}

export interface Diagnoser<P extends Puzzle> {
  /** For a board without a solution: a few clues or regions that cannot hold together. */
  conflict(puzzle: P, maxSteps: number): Finding;
  /** For a board with several: one change that leaves exactly one, if the steps find any. */
  repair(puzzle: P, solutions: readonly Filled[], maxSteps: number): Repair<P> | null;
}

export interface Symmetry<P extends Puzzle> {
  /** Text that two boards share exactly when one is the other turned, mirrored or relabelled. */
  fingerprint(puzzle: P): string;
}
