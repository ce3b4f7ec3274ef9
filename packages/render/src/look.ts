import type { Cell, Puzzle } from "@gridwright/core";
import type { Side } from "@gridwright/core/internal";
import type { Figure } from "./scene/scene.ts";
import type { Theme } from "./theme.ts";

/** How a kind appears. Each part is one file in the kind's folder. */
export interface Look<P extends Puzzle = Puzzle> {
  /** It must cope with a half-edited puzzle. With `steady`, no edit may change a colour. */
  features(puzzle: P, steady?: boolean): Features;
  symbols(puzzle: P): Symbols;
}

export interface Region {
  readonly letter: string;
  readonly colour: string;
  /** Its place in the palette, which also picks its emoji. */
  readonly slot: number;
}

/** Between two neighbours; the upper or left one comes first. */
export interface Sign {
  readonly cells: readonly [Cell, Cell];
  readonly equal: boolean;
}

/** What a board has besides values in cells. */
export interface Features {
  /** For each cell. A thick line parts neighbours in different areas. */
  readonly areas?: readonly number[];
  /** For each cell. */
  readonly regions?: readonly Region[];
  /** Each region by its letter, also those not yet painted. */
  readonly palette?: Readonly<Record<string, Region>>;
  /** The height and width of boxes that tile the board. */
  readonly boxes?: { readonly rows: number; readonly columns: number };
  /** 0 is no clue. */
  readonly clues?: Readonly<Record<Side, readonly number[]>>;
  readonly signs?: readonly Sign[];
  readonly diagonals?: boolean;
  /** A rule that neither the title nor the grid shows. */
  readonly variant?: string;
}

/** What one cell shows. */
export interface Face {
  readonly value: number | null;
  readonly given: boolean;
  readonly region?: Region;
}

export interface Pen {
  readonly ink: string;
  readonly bold: boolean;
  readonly theme: Theme;
}

/** How a kind's values are shown in each medium. */
export interface Symbols {
  /** Figures for a cell 100 units wide, about its centre. */
  draw(value: number, pen: Pen): Figure[];
  /** A symbol and the mark after it, for a terminal. */
  text(face: Face): string;
  /** Absent where Unicode has nothing that would do. */
  emoji(face: Face): string | undefined;
  /** The name of an application emoji, which need not exist. */
  tile(face: Face): string;
  /** Whether keycaps are free to number the lines, since no value looks like one. */
  readonly keycapsFree: boolean;
  /** What the Unicode emoji mean, where that is not plain. */
  readonly key?: string;
  /** The value that shows that a cell is ruled out, where the kind has one. */
  readonly cross?: number;
}
