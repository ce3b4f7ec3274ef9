// What a kind gives the shared technique loop: a state to reason on, and strategies that act on it.
import type { Cell, EdgeClue, Move, Shape, Spot } from "../grid/board.ts";
import type { Technique } from "./grade.ts";

/** The mask of a step that relies on everything known about its cells. */
export const ANY_VALUE = -1;

/** How one step is told. All are clauses without a capital or a full stop. */
export interface Words {
  /** Where to look, as a noun phrase: "region B and row 3". */
  readonly focus: string;
  /** Why, without the move: "region B lies wholly in row 3". */
  readonly reason: string;
  /** A shorter reason, for when the full one would make a hint too long. */
  readonly brief?: string;
  /** The reason in a few words, for the brackets after a forced move: "the last cell of row 2". */
  readonly aside?: string;
  /** The conclusion in a few words, for when it has too many cells to list. */
  readonly summary?: string;
  /** Each placement follows from the one before, so a what-if must show them all. */
  readonly isRun?: boolean;
  /** The cells to highlight, if they are not the ones that the step relies on. */
  readonly cells?: readonly Cell[];
  readonly clues?: readonly EdgeClue[];
  readonly sides?: Spot["sides"];
}

/** Watches steps as they are taken. Grading has no observer, and so builds no words. */
export interface Observer {
  /**
   * A strategy calls this once, before it changes the state. Apart from the clues, the step may
   * rely only on which of `values` (a mask made by `maskOf`) are gone from `cells`.
   * `words` is called at once or never.
   */
  because(cells: readonly Cell[], values: number, words: () => Words): void;
  /** The state calls these two. It reports a placement before the eliminations that it causes. */
  placed(cell: Cell, value: number): void;
  ruledOut(cell: Cell, value: number): void;
}

/** A board with all that has been deduced about it so far. */
export interface ReasoningState {
  readonly shape: Shape;
  observer: Observer | null;
  /** How many houses (lines, regions, clues) a strategy of scope `house` is tried on. */
  readonly houseCount: number;
  /** The house to try first, if not 0. */
  readonly firstHouse?: number;
  /**
   * An optional speed-up: for each house, one bit for each strategy that has not looked at it since
   * it changed. The state sets every bit when a house changes, and the loop clears them.
   */
  readonly unread?: Int32Array;
  place(cell: Cell, value: number): void;
  ruleOut(cell: Cell, value: number): void;
  isSolved(): boolean;
  /** A quick test for a contradiction, which may miss some. */
  isBroken(): boolean;
  /** The full test. When it finds one, it tells the observer why, as a strategy would. */
  findContradiction(): boolean;
  /** Returns a function that puts the state back as it is now, as often as it is called. */
  checkpoint(): () => void;
  /** Some placements, or else some eliminations, as a clause: "r2c5 is 7". */
  describe(places: readonly Move[], rulesOut: readonly Move[]): string;
}

/** A technique, with the code that finds and makes one use of it. */
export interface Strategy<State extends ReasoningState = ReasoningState> extends Technique {
  /** Two or three sentences that teach it to a newcomer. */
  readonly lesson: string;
  /** The one variation of the kind that has a use for it, such as "tango". */
  readonly only?: string;
  /** `house`: it is tried on each house in turn. `board`: it is tried once, with house 0. */
  readonly scope: "house" | "board";
  /** Set by a what-if: the forced moves of its latest use. */
  chainLength?: number;
  /** An optional speed-up: whether it can have no use on this board at all. */
  isIdle?(state: State): boolean;
  /**
   * Makes one use and returns true, or changes nothing and returns false. A use calls
   * `state.observer?.because(…)` and then changes the state. It must be sound in any state.
   */
  apply(state: State, house: number): boolean;
}

/** The mask that holds just this value. Values that are 32 apart share a bit, which is harmless. */
export function maskOf(value: number): number {
  return 1 << (value - 1);
}
