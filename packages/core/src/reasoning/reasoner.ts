import type { Cell, Move, Position } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { Difficulty, Ladder } from "./grade.ts";
import type { TechniqueLoop } from "./loop.ts";
import type { ReasoningState } from "./strategy.ts";

/** How far a player has come. A game's state is one. */
export interface Progress {
  readonly position: Position;
  /** The eliminations of earlier hints. */
  readonly ruledOut?: readonly Move[];
}

interface ReasonerParts<P extends Puzzle, State extends ReasoningState> {
  readonly loop: TechniqueLoop<State>;
  /** Whether its steps are shown with pencil marks. */
  readonly usesCandidates?: boolean;
  /** A new state for a position, which includes the givens. */
  load(puzzle: P, position: Position): State;
  /** The state of the givens alone. For speed, it may be one that the next call overwrites. */
  loadGivens(puzzle: P): State;
  /** Cells that are played in order, as a path is. Taking one back takes back those after it. */
  sequence?(puzzle: P, position: Position): readonly Cell[];
}

/** A kind's reasoning. It never reads a solution or assumes that there is only one. */
export interface Reasoner<P extends Puzzle> extends ReasonerParts<P, ReasoningState> {
  readonly ladder: Ladder;
  /** The grade of a solve without words; `null` if reasoning does not finish the board. */
  grade(puzzle: P): Difficulty | null;
}

export function createReasoner<P extends Puzzle, State extends ReasoningState>(
  parts: ReasonerParts<P, State>,
): Reasoner<P> {
  const { loop, loadGivens } = parts;
  return { ...parts, ladder: loop.ladder, grade: (puzzle) => loop.grade(loadGivens(puzzle)) };
}
