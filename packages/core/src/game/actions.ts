import type { Position } from "../grid/board.ts";
import { playableOf } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { badOption } from "../validation/options.ts";
import { withGivens } from "./position.ts";
import { type Edit, type Game, NEW_GAME, Replay } from "./state.ts";

/** All that can be done to a game, as JSON that a client can send to a server. */
export type GameAction =
  | { readonly type: "turn"; readonly edits: readonly Edit[] }
  /** Makes the board show a position, in one turn. Notes in the cells that stay empty are kept. */
  | { readonly type: "position"; readonly position: Position }
  /** `restart` empties the board in one turn, so it can be undone. */
  | { readonly type: "undo" | "redo" | "checkpoint" | "back" | "restart" };

/** A test of whether anything at all is a well-formed edit of this board. */
function editTest(puzzle: Puzzle): (edit: unknown) => edit is Edit {
  const { form, rules } = playableOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  const values = new Set<unknown>(rules.values(puzzle).map(({ value }) => value));
  return (edit): edit is Edit => {
    const fields = Object(edit);
    const { cell, value, note, ruledOut, on = true } = fields;
    if (!Number.isInteger(cell) || cell < 0 || cell >= rows * columns) return false;
    if ("value" in fields) return value === null || values.has(value);
    return values.has("ruledOut" in fields ? ruledOut : note) && typeof on === "boolean";
  };
}

/**
 * Adds the turn that leads to `after`. A checkpoint among the turns that were undone is kept: those
 * turns stay, and the undoing becomes a turn of its own.
 */
function withBoard(puzzle: Puzzle, game: Game, after: Replay): Game {
  const { played, checkpoint } = game;
  const before = new Replay(puzzle, game, played);
  const turn = before.turnTo(after);
  if (turn.length === 0) return game;
  const kept = Math.max(played, checkpoint ?? 0);
  const undoing = kept > played ? [new Replay(puzzle, game, kept).turnTo(before)] : [];
  const turns = [...game.turns.slice(0, kept), ...undoing, turn];
  return { turns, played: turns.length, checkpoint };
}

function withEdits(puzzle: Puzzle, game: Game, edits: readonly Edit[]): Game {
  if (!Array.isArray(edits)) throw badOption("edits", "a list", edits);
  const { form, rules } = playableOf(puzzle);
  const givens = form.givens(puzzle);
  const isEdit = editTest(puzzle);
  const board = new Replay(puzzle, game, game.played);
  for (const [index, edit] of edits.entries()) {
    if (!isEdit(edit)) {
      throw badOption(`edits[${index}]`, "a cell of this board with one of its values", edit);
    }
    if (givens[edit.cell] !== null) continue;
    if ("value" in edit && edit.value !== null && edit.value !== board.position[edit.cell]) {
      const move = { cell: edit.cell, value: edit.value };
      for (const cell of rules.rivals(puzzle, move)) {
        board.apply({ cell, note: move.value, on: false });
      }
    }
    board.apply(edit);
  }
  return withBoard(puzzle, game, board);
}

function withPosition(puzzle: Puzzle, game: Game, position: Position): Game {
  const now = new Replay(puzzle, game, game.played).position;
  const edits = withGivens(puzzle, position ?? []).map((value, cell) => ({ cell, value }));
  const changes = edits.filter(({ cell, value }) => value !== now[cell]);
  return withEdits(puzzle, game, changes);
}

function movedTo(game: Game, played: number): Game {
  const isMove = played !== game.played && played >= 0 && played <= game.turns.length;
  return isMove ? { ...game, played } : game;
}

/**
 * The game after an action, or the same object if nothing changed. The action may come from anyone:
 * a malformed one is refused, and edits to givens are dropped. A value that is written takes itself
 * out of its rivals' notes.
 */
export function applyAction(puzzle: Puzzle, game: Game, action: GameAction): Game {
  switch (action?.type) {
    case "turn":
      return withEdits(puzzle, game, action.edits);
    case "position":
      return withPosition(puzzle, game, action.position);
    case "restart":
      return withBoard(puzzle, game, new Replay(puzzle, game, 0));
    case "undo":
      return movedTo(game, game.played - 1);
    case "redo":
      return movedTo(game, game.played + 1);
    case "back":
      return movedTo(game, game.checkpoint ?? game.played);
    case "checkpoint":
      return game.checkpoint === game.played ? game : { ...game, checkpoint: game.played };
    default: {
      const expected = "turn, position, undo, redo, checkpoint, back or restart";
      throw badOption("type", expected, Object(action).type);
    }
  }
}

/** A stored game with every edit that is sound, however damaged the others are. */
export function restoreGame(puzzle: Puzzle, stored: unknown): Game {
  const { turns, played, checkpoint } = Object(stored);
  if (!Array.isArray(turns)) return NEW_GAME;
  const givens = playableOf(puzzle).form.givens(puzzle);
  const isEdit = editTest(puzzle);
  const isSound = (edit: unknown) => isEdit(edit) && givens[edit.cell] === null;
  const isMoment = (count: number) =>
    Number.isInteger(count) && count >= 0 && count <= turns.length;
  return {
    turns: turns.map((turn) => (Array.isArray(turn) ? turn.filter(isSound) : [])),
    played: isMoment(played) ? played : turns.length,
    checkpoint: isMoment(checkpoint) ? checkpoint : null,
  };
}

/** The same board and checkpoint, with only the last `keep` turns left to undo one by one. */
export function compactGame(puzzle: Puzzle, game: Game, keep: number): Game {
  const { played, checkpoint } = game;
  const end = Math.max(played - keep, 0);
  if (end === 0) return game;
  const isInside = checkpoint !== null && checkpoint > 0 && checkpoint < end;
  const moments = isInside ? [0, checkpoint, end] : [0, end];
  const boards = moments.map((moment) => new Replay(puzzle, game, moment));
  const folded = boards.slice(1).map((board, index) => boards[index].turnTo(board));
  const renumbered = (moment: number) =>
    moment < end ? moments.indexOf(moment) : moment - end + folded.length;
  return {
    turns: [...folded, ...game.turns.slice(end)],
    played: renumbered(played),
    checkpoint: checkpoint === null ? null : renumbered(checkpoint),
  };
}
