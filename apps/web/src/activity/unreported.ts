import { type Edit, type Game, gameState, type Puzzle, restoreGame } from "@gridwright/core";
import { attempt, forget, load } from "../storage/store.ts";

/**
 * The first release kept a linked game's moves on the device until it was solved. This takes them
 * out of storage, as edits of the cells that have not changed in Discord since.
 */
export function takeUnreportedEdits(gameId: string, puzzle: Puzzle, game: Game): Edit[] {
  const key = `linked.${gameId}`;
  const record = load(key);
  if (!record) return [];
  forget(key);
  const reported = Object(attempt(() => JSON.parse(String(record.reported))));
  const stored = gameState(puzzle, game).position;
  const { position, notes } = gameState(puzzle, restoreGame(puzzle, record.game));
  return position.flatMap((value, cell): Edit[] => {
    if (stored[cell] !== reported[cell]) return [];
    if (value !== stored[cell]) return [{ cell, value }];
    return notes[cell].map((note) => ({ cell, note, on: true }));
  });
}
