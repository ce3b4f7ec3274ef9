// The older, one-function-an-action form of `applyAction`, until the apps have moved to it.
import type { Position } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { applyAction, restoreGame } from "./actions.ts";
import type { Edit, Game } from "./state.ts";

export function playTurn(puzzle: Puzzle, game: Game, edits: readonly Edit[]): Game {
  const [sound] = restoreGame(puzzle, { turns: [edits] }).turns;
  return applyAction(puzzle, game, { type: "turn", edits: sound });
}

export function playPosition(puzzle: Puzzle, game: Game, position: Position): Game {
  return applyAction(puzzle, game, { type: "position", position });
}

export function undo(game: Game): Game {
  return { ...game, played: Math.max(game.played - 1, 0) };
}

export function redo(game: Game): Game {
  return { ...game, played: Math.min(game.played + 1, game.turns.length) };
}

export function setCheckpoint(game: Game): Game {
  return { ...game, checkpoint: game.played };
}

export function backToCheckpoint(game: Game): Game {
  return { ...game, played: game.checkpoint ?? game.played };
}
