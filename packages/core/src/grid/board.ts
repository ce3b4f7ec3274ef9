/** A cell's number in reading order: `row * columns + column`, both counted from 0. */
export type Cell = number;

/**
 * What stands in each cell, in reading order; `null` where nothing does yet.
 * Queens: 1 is a queen and 0 a cross. Binary: 0 (moon) and 1 (sun). Numbers stand for themselves.
 */
export type Position = readonly (number | null)[];

/** A position with every cell decided. */
export type Filled = readonly number[];

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

export interface Move {
  readonly cell: Cell;
  readonly value: number;
}

export type Side = "top" | "bottom" | "left" | "right";

/** A clue outside the grid. `index` is its column (top, bottom) or row (left, right). */
export interface EdgeClue {
  readonly side: Side;
  readonly index: number;
}

/** The side that two neighbouring cells share. The earlier in reading order comes first. */
export type SharedSide = readonly [Cell, Cell];

/** One part of a board that can be pointed at. */
export type Target =
  | { readonly type: "cell"; readonly cell: Cell }
  | ({ readonly type: "clue" } & EdgeClue)
  | { readonly type: "side"; readonly cells: SharedSide };

/** The part of a board that a sentence is about. */
export interface Spot {
  readonly cells: readonly Cell[];
  readonly clues?: readonly EdgeClue[];
  readonly sides?: readonly SharedSide[];
}

export function rowCells({ columns }: Shape, row: number): Cell[] {
  return Array.from({ length: columns }, (_, column) => row * columns + column);
}

export function columnCells({ rows, columns }: Shape, column: number): Cell[] {
  return Array.from({ length: rows }, (_, row) => row * columns + column);
}

export function coordinatesOf({ columns }: Shape, cell: Cell): [row: number, column: number] {
  return [Math.floor(cell / columns), cell % columns];
}

/** The cells that share a side with one, in reading order. */
export function neighboursIn({ rows, columns }: Shape, cell: Cell): Cell[] {
  const column = cell % columns;
  const beside = [
    cell - columns,
    column > 0 ? cell - 1 : -1,
    column < columns - 1 ? cell + 1 : -1,
    cell + columns,
  ];
  return beside.filter((other) => other >= 0 && other < rows * columns);
}

/** Splits values in reading order into rows. */
export function inRows<T>(values: readonly T[], columns: number): T[][] {
  const rows = [];
  for (let end = columns; end <= values.length; end += columns) {
    rows.push(values.slice(end - columns, end));
  }
  return rows;
}

/** The cells, clues and sides of them all, as when every broken rule is shown at once. */
export function spotOfAll(spots: readonly Spot[]): Spot {
  return {
    cells: spots.flatMap(({ cells }) => cells),
    clues: spots.flatMap(({ clues = [] }) => clues),
    sides: spots.flatMap(({ sides = [] }) => sides),
  };
}
