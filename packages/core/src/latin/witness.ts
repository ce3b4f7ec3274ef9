import type { Cell, EdgeClue } from "../grid/board.ts";

/** The words of one step; see `Deduction`. */
export interface Words {
  readonly focus: string;
  readonly reason: string;
  /** By default it is made from what the step places or rules out. */
  readonly conclusion?: string;
  /** The reason in a few words, for the brackets after a move of a what-if: "its last candidate". */
  readonly aside?: string;
  readonly clues?: readonly EdgeClue[];
}

/** Watches steps as they are taken. A wordless run has none, and so builds nothing. */
export interface Witness {
  /**
   * A technique calls this once, before it changes the grid. The step may rest only on the clues
   * and on which of `values` (a mask) are gone from `cells`. `words` is called at once or never.
   */
  because(cells: readonly Cell[], values: number, words: () => Words): void;
  /** The grid calls these two. A placement is reported before the removals that it causes. */
  placed(cell: Cell, value: number): void;
  removed(cell: Cell, values: number): void;
}
