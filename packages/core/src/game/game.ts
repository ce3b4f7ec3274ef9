import type { Cell, Position } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";

/** Writes a value (`null` erases), or switches one pencil mark on or off. */
export type Edit =
  | { readonly cell: Cell; readonly value: number | null }
  | { readonly cell: Cell; readonly note: number };

/** A game in progress, as JSON that can be stored. Loading it replays its turns. */
export interface Game {
  /** Each turn is undone as a whole: one tap, one drag or one typed board. */
  readonly turns: readonly (readonly Edit[])[];
  /** How many turns are in force; the rest can be redone. */
  readonly played: number;
  /** The value of `played` to go back to. */
  readonly checkpoint: number | null;
}

export interface GameState {
  /** The givens and the player's own values. */
  readonly position: Position;
  /** For each cell, its pencil marks in rising order. */
  readonly notes: readonly (readonly number[])[];
}

export const NEW_GAME: Game = { turns: [], played: 0, checkpoint: null };

export function gameState(puzzle: Puzzle, { turns, played }: Game): GameState {
  const position = [...kindOf(puzzle).form.givens(puzzle)];
  const notes: number[][] = position.map(() => []);
  for (const edit of turns.slice(0, played).flat()) {
    const marks = notes[edit.cell];
    if (!("note" in edit)) {
      position[edit.cell] = edit.value;
      notes[edit.cell] = [];
    } else if (marks.includes(edit.note)) {
      notes[edit.cell] = marks.filter((mark) => mark !== edit.note);
    } else {
      notes[edit.cell] = [...marks, edit.note].sort((a, b) => a - b);
    }
  }
  return { position, notes };
}

/** Adds a turn. Edits to givens, off the board or without effect are dropped. */
export function playTurn(puzzle: Puzzle, game: Game, edits: readonly Edit[]): Game {
  const { form, rules } = kindOf(puzzle);
  const givens = form.givens(puzzle);
  const allowed = rules.values(puzzle).map(({ value }) => value);
  const { position, notes } = gameState(puzzle, game);
  const turn = edits.filter((edit) => {
    if (givens[edit.cell] !== null) return false;
    if ("note" in edit) return position[edit.cell] === null && allowed.includes(edit.note);
    if (edit.value !== null && !allowed.includes(edit.value)) return false;
    return edit.value !== position[edit.cell] || notes[edit.cell].length > 0;
  });
  if (turn.length === 0) return game;
  const checkpointSurvives = game.checkpoint !== null && game.checkpoint <= game.played;
  return {
    turns: [...game.turns.slice(0, game.played), turn],
    played: game.played + 1,
    checkpoint: checkpointSurvives ? game.checkpoint : null,
  };
}

/** Makes the board show `position`, in one turn. */
export function playPosition(puzzle: Puzzle, game: Game, position: Position): Game {
  const edits = position.map((value, cell) => ({ cell, value }));
  return playTurn(puzzle, game, edits);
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

/** Crosses out what the pieces rule out. They are derived, so they go when their piece goes. */
export function withAutomaticCrosses(puzzle: Puzzle, position: Position): Position {
  const { rules } = kindOf(puzzle);
  if (rules.input !== "mark") return position;
  const crossed = [...position];
  position.forEach((value, cell) => {
    if (value === 1)
      for (const rival of rules.rivals(puzzle, { cell, value })) crossed[rival] ??= 0;
  });
  return crossed;
}
