import type { Cell, Move, Position, Spot } from "../grid/board.ts";
import type { Key } from "./keys.ts";
import type { Edit, GameState } from "./state.ts";

/** What an app keeps between gestures, besides the game. */
export interface InputState {
  /** The selected cell, at which keys act. */
  readonly cursor?: Cell;
  /** A picked cell that waits for a second one, such as a rectangle's first corner. */
  readonly anchor?: Cell | null;
  /** The `key` of the brush in hand; `null` is the first. */
  readonly brush?: string | null;
  /** Whether gestures make notes, or whatever else `buttons.pencil` names. */
  readonly pencil?: boolean;
  /** Whether the player sees automatic crosses, which a tap then steps on from. */
  readonly automaticCrosses?: boolean;
}

/** What a gesture does. Its edits are absolute, so they mean the same on any copy of the game. */
export interface Outcome {
  readonly edits: readonly Edit[];
  readonly cursor: Cell;
  readonly anchor: Cell | null;
  /** The cells that a drag spans, to be shown while it lasts. */
  readonly selection?: Spot;
}

/** The part of a hint's last stage that changes the board. */
export interface HintMove {
  readonly places: readonly Move[];
  readonly rulesOut: readonly Move[];
  readonly candidates?: readonly { readonly cell: Cell; readonly values: readonly number[] }[];
  readonly takeBack?: readonly Cell[];
}

/** For a board that is played by buttons alone, as in a chat message. */
export interface ButtonControls {
  /** Which cells can be picked. `open` leaves out the givens. */
  readonly cells: "open" | "all" | "none";
  /** One of these is in hand, and a picked cell is painted with it. */
  readonly brushes: readonly Key[];
  /** Each is a button to press. */
  readonly keys: readonly Key[];
  /** Whether the keys act on the selected cell, which must then be shown. */
  readonly cursor: boolean;
  /** The label of the switch for `InputState.pencil`, if there is one. */
  readonly pencil: string | null;
}

/** How to use each sort of control, in whole sentences. */
export interface ControlHelp {
  readonly pointer: string;
  readonly keys: string;
  readonly buttons: string;
  /** For the text that `readPosition` takes. */
  readonly typing: string;
  /** Said while there is an anchor. */
  readonly anchored?: string;
  /** Said while the buttons' pencil is on. */
  readonly pencil?: string;
}

/** All that an app needs to offer a board's controls without knowing its kind. */
export interface Controls {
  /** What can be typed. */
  readonly keys: readonly Key[];
  /** The keys to draw on a touch screen. If there are any, the cursor always shows. */
  readonly keypad: readonly Key[];
  /** Whether each of these means anything on this board. */
  readonly drag: boolean;
  readonly notes: boolean;
  readonly automaticCrosses: boolean;
  readonly lineCounts: boolean;
  readonly buttons: ButtonControls;
  readonly help: ControlHelp;
}

/** A game at the moment of a gesture. For a tap or a pick, the cursor is already on its cell. */
export interface Play<P> extends GameState, Required<InputState> {
  readonly puzzle: P;
  readonly givens: Position;
  /** The position with any automatic crosses. */
  readonly shown: Position;
}

/** What is left out stays as it was, except that the anchor is dropped. */
export type Reply = Partial<Outcome>;

/** How a kind turns each gesture into edits. A gesture without a method does nothing. */
export interface Moves<P> {
  controls(puzzle: P): Controls;
  tap?(play: Play<P>, secondary: boolean): Reply;
  /** There is at least one cell. */
  drag?(play: Play<P>, cells: readonly Cell[]): Reply;
  key?(play: Play<P>, key: Key): Reply;
  pick?(play: Play<P>): Reply;
  press?(play: Play<P>, key: Key): Reply;
  /** `edits` are those that take a hint on most kinds, for this one to change. */
  hint?(play: Play<P>, edits: readonly Edit[], move: HintMove): Reply;
}

/** Writes a value at the cursor, or takes it off if it is there already. */
export function toggleValue({ cursor: cell, position }: Play<unknown>, value?: number): Reply {
  return { edits: [{ cell, value: value === position[cell] ? null : (value ?? null) }] };
}

/** A key at the cursor: it toggles its value or, with the pencil, its note. The eraser has neither. */
export function enterKey(play: Play<unknown>, { value }: Pick<Key, "value">): Reply {
  const { cursor: cell, pencil, notes } = play;
  if (!pencil || value === undefined) return toggleValue(play, value);
  return { edits: [{ cell, note: value, on: !notes[cell].includes(value) }] };
}

/** The value after this one in the cycle of empty, 0 and 1. */
export function nextOfTwo(value: number | null, backwards = false): number | null {
  const cycle = [null, 0, 1];
  return cycle[(cycle.indexOf(value) + (backwards ? 2 : 1)) % cycle.length];
}
