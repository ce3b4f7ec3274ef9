import type { Cell, EdgeClue, Shape } from "../grid/board.ts";

/** A part of a board that can be edited. A side lies between two neighbours, the earlier first. */
export type Target =
  | { readonly type: "cell"; readonly cell: Cell }
  | ({ readonly type: "clue" } & EdgeClue)
  | { readonly type: "side"; readonly cells: readonly [Cell, Cell] };

export interface Brush {
  /** The character that types it, in capitals. */
  readonly key: string;
  readonly name: string;
  /** What it writes, where that is one of the kind's values. */
  readonly value?: number;
}

/** A way to start a board. */
export interface Template<P> {
  readonly title: string;
  readonly sizes: readonly number[];
  readonly defaultSize: number;
  /** Whether rows and columns may differ in number. */
  readonly oblong?: boolean;
  blank(shape: Shape): P;
}

/** A rule that a board may have or lack. */
export interface Flag<P> {
  readonly label: string;
  isOn(puzzle: P): boolean;
  set(puzzle: P, on: boolean): P;
}

/** How a board is drawn by hand. Unlike the other parts, it copes with a half-made puzzle. */
export interface Editor<P> {
  readonly templates: readonly Template<P>[];
  readonly flags: readonly Flag<P>[];
  templateOf(puzzle: P): Template<P>;
  /** Empty where the board has no such part. */
  brushes(puzzle: P, type: Target["type"]): readonly Brush[];
  /** The key of the brush that would paint what is there now. */
  keyAt(puzzle: P, target: Target): string;
  /** `key` is that of one of the target's brushes. */
  paint(puzzle: P, target: Target, key: string): P;
}
