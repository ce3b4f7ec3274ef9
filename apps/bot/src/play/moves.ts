import {
  type Cell,
  controlsOf,
  coordinatesOf,
  ERASER,
  type Gesture,
  gameState,
  interpret,
  type Puzzle,
  puzzleInfo,
} from "@gridwright/core";
import { type Play, positionIn, withAction } from "./play.ts";

/** What a button does to the board. `detail` is its row, column, cell or key. */
type Move = (puzzle: Puzzle, play: Play, detail: string) => Play;

/** The kind decides what a gesture means. */
export function withGesture(puzzle: Puzzle, play: Play, gesture: Gesture): Play {
  const { game, brush, pencil } = play;
  const input = { cursor: play.cursor, anchor: play.anchor, brush, pencil };
  const { edits, cursor, anchor } = interpret(puzzle, gameState(puzzle, game), gesture, input);
  return { ...withAction(puzzle, play, { type: "turn", edits }), cursor, anchor };
}

function isIndex(detail: string, count: number): boolean {
  return /^\d+$/.test(detail) && Number(detail) < count;
}

/** Selects the row's first empty cell. */
const pickRow: Move = (puzzle, play, row) => {
  const { rows, columns } = puzzleInfo(puzzle);
  if (!isIndex(row, rows)) return play;
  const start = Number(row) * columns;
  const values = positionIn(puzzle, play).slice(start, start + columns);
  return { ...play, cursor: start + Math.max(values.indexOf(null), 0) };
};

const pickCell: Move = (puzzle, play, cell) =>
  isIndex(cell, puzzleInfo(puzzle).givens.length)
    ? withGesture(puzzle, play, { type: "pick", cell: Number(cell) })
    : play;

/** The row comes from the stored cursor, since a quick second tap is made on a stale message. */
const pickColumn: Move = (puzzle, play, column) => {
  const shape = puzzleInfo(puzzle);
  if (!isIndex(column, shape.columns)) return play;
  const [row] = coordinatesOf(shape, play.cursor);
  return withGesture(puzzle, play, { type: "pick", cell: row * shape.columns + Number(column) });
};

const pressKey: Move = (puzzle, play, key) => withGesture(puzzle, play, { type: "press", key });

const takeBrush: Move = (puzzle, play, brush) =>
  controlsOf(puzzle).buttons.brushes.some(({ key }) => key === brush) ? { ...play, brush } : play;

/** An undone move takes the cursor back with it. */
const undo: Move = (puzzle, play) => {
  const undone = withAction(puzzle, play, { type: "undo" });
  const cell: Cell | undefined = play.game.turns[play.game.played - 1]?.[0]?.cell;
  return { ...undone, cursor: cell ?? play.cursor, anchor: null };
};

/** Every tap that needs nothing but the board, by the name in its `custom_id`. */
export const MOVES: Record<string, Move> = {
  row: pickRow,
  column: pickColumn,
  cell: pickCell,
  value: pressKey,
  erase: (puzzle, play) => pressKey(puzzle, play, ERASER.key),
  brush: takeBrush,
  undo,
  redo: (puzzle, play) => withAction(puzzle, play, { type: "redo" }),
  clear: (puzzle, play) => ({ ...withAction(puzzle, play, { type: "restart" }), menuOpen: false }),
  pencil: (_, play) => ({ ...play, pencil: !play.pencil }),
  menu: (_, play) => ({ ...play, menuOpen: true }),
  back: (_, play) => ({ ...play, menuOpen: false }),
};
