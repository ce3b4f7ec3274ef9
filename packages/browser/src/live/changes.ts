import {
  applyAction,
  type Edit,
  type Game,
  type GameAction,
  type GameState,
  gameState,
  type Puzzle,
} from "@gridwright/core";

/** An edit that, if it writes a value, also names the value that it replaced. */
type Effect = Edit & { readonly was?: number | null };

/** One action of a page, in a form that can be sent twice and applied to a game that has moved on. */
export interface Change {
  /** The page that made it. */
  readonly sender: string;
  /** It rises with each of that page's changes. */
  readonly serial: number;
  readonly action: GameAction;
  /** What the action did on that page. A turn needs none, since it names its own cells. */
  readonly effects?: readonly Effect[];
}

/** For each page that has lately changed a game, the serial of its last change. */
export type Stored = Readonly<Record<string, number>>;

export function isStored({ sender, serial }: Change, stored: Stored): boolean {
  return Object.hasOwn(stored, sender) && serial <= stored[sender];
}

function switched(before: readonly number[], after: readonly number[]): [number, boolean][] {
  const changed = [...before, ...after].filter(
    (mark) => before.includes(mark) !== after.includes(mark),
  );
  return changed.toSorted((a, b) => a - b).map((mark) => [mark, after.includes(mark)]);
}

function effectsBetween(before: GameState, after: GameState): Effect[] {
  const ruledOut = (state: GameState, cell: number) =>
    state.ruledOut.filter((move) => move.cell === cell).map(({ value }) => value);
  const values = after.position.flatMap((value, cell) => {
    const was = before.position[cell];
    return value === was ? [] : { cell, value, was };
  });
  const marks = after.notes.flatMap((notes, cell) => [
    ...switched(before.notes[cell], notes).map(([note, on]) => ({ cell, note, on })),
    ...switched(ruledOut(before, cell), ruledOut(after, cell)).map(([value, on]) => ({
      cell,
      ruledOut: value,
      on,
    })),
  ]);
  return [...values, ...marks];
}

function effectsOf(puzzle: Puzzle, before: Game, after: Game): Effect[] {
  return effectsBetween(gameState(puzzle, before), gameState(puzzle, after));
}

/** The part of a change that says what the player did to `game`. */
export function describeAction(
  puzzle: Puzzle,
  game: Game,
  action: GameAction,
): Pick<Change, "action" | "effects"> {
  if (action.type === "turn") return { action };
  return { action, effects: effectsOf(puzzle, game, applyAction(puzzle, game, action)) };
}

/**
 * Applies a change to a game that another screen may have changed meanwhile. There, Undo could
 * take back a move that the player never saw. So an action that would now do something else is
 * replaced by what it did on its own page, less any cell that has been written since.
 */
export function applyChange(puzzle: Puzzle, game: Game, { action, effects }: Change): Game {
  const next = applyAction(puzzle, game, action);
  if (!effects || JSON.stringify(effectsOf(puzzle, game, next)) === JSON.stringify(effects)) {
    return next;
  }
  const { position } = gameState(puzzle, game);
  const edits = effects.flatMap(({ was, ...edit }) =>
    was === undefined || was === position[edit.cell] ? edit : [],
  );
  return applyAction(puzzle, game, { type: "turn", edits });
}
