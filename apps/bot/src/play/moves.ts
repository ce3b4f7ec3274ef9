import type { Cell, HintStage, Puzzle } from "@gridwright/core";
import { coordinatesOf, type Edit, kindOf, redo, undo } from "@gridwright/core/internal";
import { type Play, positionIn, withGame, withTurn } from "./play.ts";

// The two values of a board whose input is `mark`.
const PIECE = 1;
const CROSS = 0;

/** The first empty cell from `start` on, going round to the top. */
function nextEmpty(puzzle: Puzzle, play: Play, start: Cell): Cell {
  const position = positionIn(puzzle, play);
  const cell = position.indexOf(null, start);
  return cell >= 0 ? cell : Math.max(position.indexOf(null), 0);
}

function pickRow(puzzle: Puzzle, play: Play, row: number): Play {
  const { rows, columns } = kindOf(puzzle).form.shape(puzzle);
  if (row >= rows) return play;
  const empty = nextEmpty(puzzle, play, row * columns);
  return { ...play, cursor: Math.floor(empty / columns) === row ? empty : row * columns };
}

/** Places or lifts a piece, cycles a symbol, or only selects the cell that awaits a number. */
function tapCell(puzzle: Puzzle, play: Play, cell: Cell): Play {
  const { rules } = kindOf(puzzle);
  const present = positionIn(puzzle, play).at(cell);
  if (present === undefined) return play;
  const selected = { ...play, cursor: cell };
  if (rules.input === "number") return selected;
  const symbols = rules.values(puzzle).map(({ value }) => value);
  const cycle = rules.input === "toggle" ? symbols : [play.pencil ? CROSS : PIECE];
  const value = cycle.at(present === null ? 0 : cycle.indexOf(present) + 1) ?? null;
  return withTurn(puzzle, selected, [{ cell, value }]);
}

/** The row comes from the stored cursor, since a quick second tap is made on a stale message. */
function tapColumn(puzzle: Puzzle, play: Play, column: number): Play {
  const shape = kindOf(puzzle).form.shape(puzzle);
  const [row] = coordinatesOf(shape, play.cursor);
  return column < shape.columns ? tapCell(puzzle, play, row * shape.columns + column) : play;
}

function enterValue(puzzle: Puzzle, play: Play, value: number): Play {
  const cell = play.cursor;
  if (play.pencil) return withTurn(puzzle, play, [{ cell, note: value }]);
  const entered = withTurn(puzzle, play, [{ cell, value }]);
  const isFull = !positionIn(puzzle, entered).includes(null);
  return isFull ? entered : { ...entered, cursor: nextEmpty(puzzle, entered, cell + 1) };
}

function clear(puzzle: Puzzle, play: Play): Play {
  const edits = positionIn(puzzle, play).map((_, cell) => ({ cell, value: null }));
  return { ...withTurn(puzzle, play, edits), menuOpen: false };
}

/** An undone turn takes the cursor back with it. */
function takeBack(puzzle: Puzzle, play: Play): Play {
  const turn = play.game.turns[play.game.played - 1];
  const cursor = turn?.length === 1 ? turn[0].cell : play.cursor;
  return { ...withGame(puzzle, play, undo(play.game)), cursor };
}

/** Makes the move that a hint's last stage shows. */
export function followHint(puzzle: Puzzle, play: Play, { places, rulesOut }: HintStage): Play {
  const crosses = kindOf(puzzle).rules.input === "mark" && places.length === 0 ? rulesOut : [];
  const edits: Edit[] = [...places, ...crosses.map(({ cell }) => ({ cell, value: CROSS }))];
  return { ...withTurn(puzzle, play, edits), cursor: edits[0]?.cell ?? play.cursor, hint: null };
}

/** Every tap that needs nothing but the board. `number` is the row, column, cell or value. */
export const MOVES: Record<string, (puzzle: Puzzle, play: Play, number: number) => Play> = {
  row: pickRow,
  column: tapColumn,
  cell: tapCell,
  value: enterValue,
  erase: (puzzle, play) => withTurn(puzzle, play, [{ cell: play.cursor, value: null }]),
  undo: takeBack,
  redo: (puzzle, play) => withGame(puzzle, play, redo(play.game)),
  clear,
  pencil: (_, play) => ({ ...play, pencil: !play.pencil }),
  menu: (_, play) => ({ ...play, menuOpen: true }),
  back: (_, play) => ({ ...play, menuOpen: false }),
};
