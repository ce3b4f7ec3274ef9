import { inRows, type Position, type Shape } from "../grid/board.ts";
import { counted } from "../grid/wording.ts";
import { PuzzleError } from "../validation/errors.ts";
import type { Attempt } from "./attempt.ts";
import {
  attemptOn,
  blocksIn,
  cellsOf,
  checkCells,
  checkWidths,
  type Fits,
  isBlank,
  layoutsOf,
  listIn,
} from "./block.ts";
import type { Sheet } from "./sheet.ts";
import { commonest, type Row, type Token, widthOf } from "./table.ts";

/** How a kind's values are written. */
export interface Alphabet {
  /** `null` for an empty cell, `undefined` for a text that is not in the alphabet. */
  valueFor(text: string): number | null | undefined;
  /** For a message: "1 to 9 or a dot". */
  readonly expected: string;
}

export function fitting({ valueFor }: Alphabet): Fits {
  return (text) => valueFor(text) !== undefined;
}

/** Written for an empty cell, as against left as a gap. */
export function markedBlank({ valueFor }: Alphabet): Fits {
  return (text) => text !== "" && valueFor(text) === null;
}

/** The symbol that stands for an empty cell, if one outside the alphabet fills a fifth of the cells. */
export function foreignBlank(texts: readonly string[], fits: Fits): string | undefined {
  const foreign = texts.filter((text) => !fits(text));
  const blank = commonest(foreign);
  const count = foreign.filter((text) => text === blank).length;
  const hasOthers = texts.filter(isBlank).length * 4 > count;
  // One symbol all the way is a line between boards.
  const isCommon = count > 2 && count * 5 >= texts.length && count < texts.length;
  return isCommon && !hasOthers ? blank : undefined;
}

export function valuesOf(cells: readonly Token[], alphabet: Alphabet): Position {
  checkCells(cells, fitting(alphabet), alphabet.expected);
  return cells.map(({ text }) => alphabet.valueFor(text) ?? null);
}

/** The givens among the cells, and the position too if the board is full or has been played on. */
export function givensAndPosition(cells: readonly Token[], alphabet: Alphabet) {
  const position = valuesOf(cells, alphabet);
  const givens = position.map((value, cell) => (cells[cell].isPlayed ? null : value));
  const isStarted = cells.some(({ isPlayed }) => isPlayed) || !position.includes(null);
  return { givens, position: isStarted ? position : undefined };
}

/** The cells of rows that must have the shape of a board. */
export function cellsIn(rows: readonly Row[], shape: Shape): Token[] {
  if (widthOf(rows) === shape.columns) checkWidths(rows, shape.columns);
  if (rows.length === shape.rows && widthOf(rows) === shape.columns) return cellsOf(rows);
  const found = `${counted(rows.length, "row")} of ${widthOf(rows)}`;
  const message = `The board has ${shape.rows} rows of ${shape.columns} cells, but this has ${found}.`;
  throw new PuzzleError("invalid-position", message, { line: rows[0].line });
}

/** From 0 to 1: how near the number of cells is to the board's. */
export function nearness(rows: readonly Row[], shape: Shape): number {
  const counts = [cellsOf(rows).length, shape.rows * shape.columns];
  return Math.min(...counts) / Math.max(...counts);
}

/** Every way to read a sheet as the cells of a board whose shape is known. */
export function readCells(sheet: Sheet, shape: Shape, alphabet: Alphabet): Attempt<Position>[] {
  return blocksIn(sheet, fitting(alphabet)).flatMap((block) => {
    const list = block.isLoose ? listIn(block) : undefined;
    if (list?.length === shape.rows * shape.columns && block.rows.length !== shape.rows)
      return attemptOn(block, 1, () => valuesOf(list, alphabet));
    const layouts = layoutsOf(block, markedBlank(alphabet));
    return (layouts.length > 0 ? layouts : [block.rows]).map((rows) =>
      attemptOn(block, nearness(rows, shape), () => valuesOf(cellsIn(rows, shape), alphabet)),
    );
  });
}

/** One line a row, with a dot for an empty cell. */
export function writeCells(
  position: Position,
  columns: number,
  gap: string,
  nameOf: (value: number) => string = String,
): string {
  const names = position.map((value) => (value === null ? "." : nameOf(value)));
  const width = Math.max(...names.map((name) => name.length));
  const cells = names.map((name) => name.padStart(width));
  return inRows(cells, columns)
    .map((row) => row.join(gap))
    .join("\n");
}
