import type { Move, Position, Spot } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { Difficulty, Ladder } from "./grade.ts";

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
