import type { Puzzle, SharedSide, Side } from "@gridwright/core";
import type { BoardView } from "./board.ts";
import type { Tile } from "./emoji/tile.ts";
import type { Geometry } from "./picture/geometry.ts";
import type { Figure } from "./scene/scene.ts";
import type { Theme } from "./theme.ts";
import type { View } from "./view.ts";

/** How a kind appears. It must cope with a half-made puzzle. */
export interface Look<P extends Puzzle = Puzzle> {
  /** The view's position is the one that shows, with the givens and a hint's moves. */
  features(puzzle: P, view: View): Features;
  symbols(puzzle: P): Symbols;
  /** What a picture has across its cells, such as a path or rectangles. */
  layers?(puzzle: P, board: BoardView, geometry: Geometry, theme: Theme): Layers;
  /** The application emoji that only this kind needs. */
  tiles?(): Tile[];
}

export interface Layers {
  /** On the cells' grounds, under their contents and the grid's lines. */
  readonly under?: readonly Figure[];
  /** Over the grid's lines, under the cursor. */
  readonly over?: readonly Figure[];
}

/** A clue that stands in a cell and is not its value. The kind's layers draw it in a picture. */
interface CellClue {
  /** For a terminal: three characters at most. */
  readonly text: string;
  /** For a screen reader: "clue 6, wide". */
  readonly name: string;
}

export interface Region {
  readonly letter: string;
  readonly colour: string;
  /** Its place in the palette, which also picks its emoji. */
  readonly slot: number;
}

/** Between two neighbours; the upper or left one comes first. */
export interface Sign {
  readonly cells: SharedSide;
  readonly equal: boolean;
}

/** What a board has besides values in cells. */
export interface Features {
  /** For each cell. A thick line parts neighbours in different areas. */
  readonly areas?: readonly number[];
  /** Like `areas`, but for a terminal only, where a picture's layers would show them. */
  readonly outlines?: readonly number[];
  /** For each cell. */
  readonly regions?: readonly Region[];
  /** Each region by its letter, also those not yet painted. */
  readonly palette?: Readonly<Record<string, Region>>;
  /** The height and width of boxes that tile the board. */
  readonly boxes?: { readonly rows: number; readonly columns: number };
  /** 0 is no clue. */
  readonly clues?: Readonly<Record<Side, readonly number[]>>;
  readonly signs?: readonly Sign[];
  /** Sides with a thick line of their own. */
  readonly walls?: readonly SharedSide[];
  /** For each cell. */
  readonly cellClues?: readonly (CellClue | undefined)[];
  /** The position in sentences, where rows of values would not tell it. */
  readonly sentences?: readonly string[];
  /** A rule that neither the title nor the grid shows. */
  readonly variant?: string;
}

/** What one cell shows. */
export interface Face {
  readonly value: number | null;
  readonly given: boolean;
  readonly region?: Region;
  readonly clue?: CellClue;
}

export interface Pen {
  readonly ink: string;
  readonly bold: boolean;
  readonly theme: Theme;
}

/** How a kind's values are shown in each medium. */
export interface Symbols {
  /** Figures for a cell 100 units wide, about its centre. Absent where the layers show the values. */
  draw?(value: number, pen: Pen): Figure[];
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
}
