import type { Key } from "../game/keys.ts";
import type { Shape, Target } from "../grid/board.ts";

/** A way to start a board. */
export interface Template<P> {
  readonly title: string;
  readonly sizes: readonly number[];
  readonly defaultSize: number;
  /** Whether rows and columns may differ in number. */
  readonly oblong?: boolean;
  blank(shape: Shape): P;
}

/** How a board is drawn by hand. Unlike the other parts, it copes with a half-made puzzle. */
export interface Editor<P> {
  readonly templates: readonly Template<P>[];
  /** What a tap does to a cell or a clue. A side always cycles through its brushes. */
  readonly tap: "paints" | "cycles" | "selects";
  /** How to draw this board, in a sentence or two. */
  help(puzzle: P): string;
  templateOf(puzzle: P): Template<P>;
  /** Empty where the board has no such part. */
  brushes(puzzle: P, type: Target["type"]): readonly Key[];
  /** The key of the brush that would paint what is there now. */
  keyAt(puzzle: P, target: Target): string;
  /** `key` is that of one of the target's brushes. */
  paint(puzzle: P, target: Target, key: string): P;
}

export function sizesIn({ min, max }: { min: number; max: number }, stride = 1): number[] {
  return Array.from({ length: (max - min) / stride + 1 }, (_, index) => min + index * stride);
}

/** Rows of one character a cell, with one cell replaced. */
export function withCharacter(rows: readonly string[], cell: number, key: string): string[] {
  const [row, column] = [Math.floor(cell / rows[0].length), cell % rows[0].length];
  return rows.with(row, rows[row].slice(0, column) + key + rows[row].slice(column + 1));
}
