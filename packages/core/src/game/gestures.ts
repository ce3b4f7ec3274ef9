import type { Cell } from "../grid/board.ts";
import { playableOf } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { badOption, checkOptions } from "../validation/options.ts";
import { findKey } from "./keys.ts";
import type { Controls, HintMove, InputState, Outcome, Play, Reply } from "./moves.ts";
import type { Edit, GameState } from "./state.ts";
import { withAutomaticCrosses } from "./view.ts";

export type Gesture =
  /** `secondary` is the right mouse button. */
  | { readonly type: "tap"; readonly cell: Cell; readonly secondary?: boolean }
  /** The cells passed so far, in order, with any that were passed again. */
  | { readonly type: "drag"; readonly cells: readonly Cell[] }
  /** A key at the cursor. `press` is its button, on a board that is played by buttons alone. */
  | { readonly type: "key" | "press"; readonly key: string }
  /** A cell's button, on such a board. */
  | { readonly type: "pick"; readonly cell: Cell }
  | { readonly type: "hint"; readonly stage: HintMove };

export function controlsOf(puzzle: Puzzle): Controls {
  return playableOf(puzzle).moves.controls(puzzle);
}

/** An elimination is a cross where the kind has those; elsewhere it is remembered and pencilled in. */
function hintEdits({ puzzle, shown, notes }: Play<Puzzle>, move: HintMove): Edit[] {
  const { places, rulesOut, candidates = [], takeBack = [] } = move;
  const { cross } = playableOf(puzzle).rules;
  const written = [...takeBack.map((cell) => ({ cell, value: null })), ...places];
  if (cross !== undefined) {
    const open = rulesOut.filter(({ cell }) => shown[cell] === null);
    return [...open.map(({ cell }) => ({ cell, value: cross })), ...written];
  }
  const pencilled = candidates
    .filter(({ cell }) => rulesOut.some((out) => out.cell === cell))
    .flatMap(({ cell, values }) =>
      [...notes[cell], ...values].map((note) => ({ cell, note, on: values.includes(note) })),
    );
  const struck = rulesOut.flatMap(({ cell, value }) => [
    { cell, note: value, on: false },
    { cell, ruledOut: value, on: true },
  ]);
  return [...pencilled, ...struck, ...written];
}

function replyTo(play: Play<Puzzle>, gesture: Gesture): Reply | undefined {
  const { moves } = playableOf(play.puzzle);
  switch (gesture?.type) {
    case "tap":
      return moves.tap?.(play, gesture.secondary ?? false);
    case "pick":
      return moves.pick?.(play);
    case "drag":
      return gesture.cells.length > 0 ? moves.drag?.(play, gesture.cells) : undefined;
    case "key":
    case "press": {
      const { keys, buttons } = moves.controls(play.puzzle);
      const key = findKey(gesture.type === "key" ? keys : buttons.keys, gesture.key);
      return key && moves[gesture.type]?.(play, key);
    }
    case "hint": {
      const { stage } = gesture;
      const edits = hintEdits(play, stage);
      const cursor = (stage.places[0] ?? edits[0])?.cell;
      return { edits, cursor, ...moves.hint?.(play, edits, stage) };
    }
    default:
      throw badOption("type", "tap, drag, key, pick, press or hint", Object(gesture).type);
  }
}

/** What a gesture does to a game. It changes nothing, so it can preview a drag at every step. */
export function interpret(
  puzzle: Puzzle,
  state: GameState,
  gesture: Gesture,
  input?: InputState,
): Outcome {
  checkOptions(input, ["cursor", "anchor", "brush", "pencil", "automaticCrosses"]);
  const { anchor = null, brush = null, pencil = false, automaticCrosses = false } = input ?? {};
  const givens = playableOf(puzzle).form.givens(puzzle);
  const { cell = input?.cursor ?? Math.max(givens.indexOf(null), 0), cells = [] } = Object(gesture);
  for (const named of [cell, anchor ?? cell, ...cells]) {
    if (!Number.isInteger(named) || givens[named] === undefined) {
      throw badOption("cell", `a cell from 0 to ${givens.length - 1}`, named);
    }
  }
  const shown = automaticCrosses ? withAutomaticCrosses(puzzle, state.position) : state.position;
  const settings = { cursor: cell, anchor, brush, pencil, automaticCrosses };
  const reply = replyTo({ ...state, ...settings, puzzle, givens, shown }, gesture) ?? {};
  return {
    ...reply,
    edits: reply.edits?.filter((edit) => givens[edit.cell] === null) ?? [],
    cursor: reply.cursor ?? cells.at(-1) ?? cell,
    anchor: reply.anchor ?? null,
  };
}
