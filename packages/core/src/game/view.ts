import { type Cell, type Move, type Position, type Spot, spotOfAll } from "../grid/board.ts";
import { playableOf } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { checkOptions } from "../validation/options.ts";
import { check, type Verdict } from "./check.ts";
import { type Game, type GameState, gameState } from "./state.ts";

export interface GameViewOptions {
  readonly automaticCrosses?: boolean;
  /** Whether to mark the rules that are broken. On by default. */
  readonly errorMarks?: boolean;
}

export interface GameView {
  readonly state: GameState;
  readonly verdict: Verdict;
  /** The share of the moves that are made, from 0 to 1. Only a solved board has 1. */
  readonly progress: number;
  /** What to draw, as the render package takes it. A solved board has no crosses or notes. */
  readonly view: {
    readonly position: Position;
    readonly notes: GameState["notes"];
    readonly ruledOut?: GameState["ruledOut"];
    readonly errors: Spot;
  };
}

/** The cells that cannot hold the value of `move` as well. */
export function rivalsOf(puzzle: Puzzle, move: Move): readonly Cell[] {
  return playableOf(puzzle).rules.rivals(puzzle, move);
}

/** Crosses out what the pieces rule out. They are derived, so they go when their piece goes. */
export function withAutomaticCrosses(puzzle: Puzzle, position: Position): Position {
  const { rules } = playableOf(puzzle);
  if (rules.cross === undefined) return position;
  const excluded =
    rules.excluded?.(puzzle, position) ??
    position.flatMap((value, cell) =>
      value === null ? [] : rules.rivals(puzzle, { cell, value }),
    );
  const crossed = [...position];
  for (const cell of excluded) crossed[cell] ??= rules.cross;
  return crossed;
}

/** All that a screen shows of a game. */
export function viewGame(puzzle: Puzzle, game: Game, options?: GameViewOptions): GameView {
  checkOptions(options, ["automaticCrosses", "errorMarks"]);
  const { automaticCrosses = false, errorMarks = true } = options ?? {};
  const { form, rules } = playableOf(puzzle);
  const state = gameState(puzzle, game);
  const verdict = check(puzzle, state.position);
  const errors = spotOfAll(errorMarks ? verdict.violations : []);
  if (verdict.status === "solved") {
    const position = state.position.map((value) => (value === rules.cross ? null : value));
    return { state, verdict, progress: 1, view: { position, notes: [], errors } };
  }
  const moves = Math.max(rules.remaining(puzzle, form.givens(puzzle)), 1);
  const progress = Math.max(moves - Math.max(verdict.remaining, 1), 0) / moves;
  const position = automaticCrosses ? withAutomaticCrosses(puzzle, state.position) : state.position;
  return { state, verdict, progress, view: { ...state, position, errors } };
}
