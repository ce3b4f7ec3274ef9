import { inRows } from "../../../grid/board.ts";
import { type Attempt, attempt, caught, unreadable } from "../../../notation/attempt.ts";
import {
  type Block,
  cellsOf,
  checkAlone,
  checkWidths,
  findBlock,
  folded,
  listIn,
} from "../../../notation/block.ts";
import {
  fitting,
  givensAndPosition,
  markedBlank,
  valuesOf,
  writeCells,
} from "../../../notation/cells.ts";
import type { Found } from "../../../notation/notation.ts";
import { plainSquare, under } from "../../../notation/plain.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Row, type Table, type Token, widthOf } from "../../../notation/table.ts";
import { PuzzleError } from "../../../validation/errors.ts";
import { form, type SkyscrapersPuzzle } from "../puzzle.ts";
import { ANY_HEIGHT, heights, weightOf } from "./heights.ts";

interface Frame {
  readonly sides: readonly (readonly Token[])[];
  readonly inner: readonly Row[];
  readonly corners: readonly Token[];
}

export const HEADING = "Skyscrapers";
const NOTATION = "a grid in a frame of clues";
/** Well past the largest board, so that one too large is still told so. */
const MOST_ROWS = 60;

const isMarkedBlank = ({ text }: Token) => markedBlank(ANY_HEIGHT)(text);
const isGap = ({ text }: Token) => text === "";
const gapIn = ({ line }: Row): Token => ({ text: "", line, column: 1 });

function withCorners(rows: readonly Row[]): Row[] {
  return rows.map((row, index) => {
    const isBare =
      (index === 0 || index === rows.length - 1) && row.cells.length === rows.length - 2;
    return isBare ? { ...row, cells: [gapIn(row), ...row.cells, gapIn(row)] } : row;
  });
}

function cornersOf(rows: readonly Row[]): Token[] {
  return [rows[0], rows[rows.length - 1]].flatMap(({ cells }) => [
    cells[0],
    cells[cells.length - 1],
  ]);
}

function frameOf(rows: readonly Row[]): Frame {
  checkWidths(rows, widthOf(rows.slice(1, -1)));
  if (widthOf(rows) !== rows.length) {
    const message = `With its clues the board has ${rows.length} rows of ${widthOf(rows)}, but should be square.`;
    throw unreadable(message, rows[rows.length - 1].cells[0]);
  }
  const corner = cornersOf(rows).find(({ text }) => ANY_HEIGHT.valueFor(text) !== null);
  if (corner) throw unreadable("A corner of the frame holds no clue. Write a dot there.", corner);
  const middle = rows.slice(1, -1);
  const [top, bottom] = [rows[0], rows[rows.length - 1]].map(({ cells }) => cells.slice(1, -1));
  const [left, right] = [0, rows.length - 1].map((at) => middle.map(({ cells }) => cells[at]));
  const inner = middle.map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  return { sides: [top, bottom, left, right], inner, corners: cornersOf(rows) };
}

/** A side that has no clue at all leaves no trace, but the dots show where the board is. */
function withEverySide(rows: readonly Row[]): readonly Row[] {
  const dotted = rows.filter(({ cells }) => cells.some(isMarkedBlank));
  const first = Math.min(...dotted.map(({ cells }) => cells.findIndex(isMarkedBlank)));
  const last = Math.max(...dotted.map(({ cells }) => cells.findLastIndex(isMarkedBlank)));
  if (dotted.length !== last - first + 1 || !cellsOf(rows).some(isGap)) return rows;
  const start = rows.indexOf(dotted[0]);
  if (first > 1 || start > 1 || rows.length > start + dotted.length + 1 || widthOf(rows) > last + 2)
    return rows;
  return Array.from({ length: dotted.length + 2 }, (_, index) => {
    const row = rows[start - 1 + index] ?? { ...rows[0], cells: [] };
    return {
      ...row,
      cells: Array.from(
        { length: dotted.length + 2 },
        (_, at) => row.cells[first - 1 + at] ?? gapIn(row),
      ),
    };
  });
}

/** Places the cells by their columns in the text, where spaces stand for missing clues. */
function spacedOut(rows: readonly Row[]): readonly Row[] | undefined {
  const endOf = ({ column, text }: Token) => column + text.length;
  const columns = [...new Set(cellsOf(rows).map(endOf))].sort((first, second) => first - second);
  if (columns.length > rows.length + 2) return undefined;
  const placed = withEverySide(
    rows.map((row) => ({
      ...row,
      cells: columns.map((end) => row.cells.find((cell) => endOf(cell) === end) ?? gapIn(row)),
    })),
  );
  if (widthOf(placed) !== placed.length) return undefined;
  const middle = placed.slice(1, -1);
  const inside = middle.flatMap(({ cells }) => cells.slice(1, -1));
  const border = cellsOf(placed).filter(
    (cell) => !inside.includes(cell) && !cornersOf(placed).includes(cell),
  );
  // Dots beside gaps mean that a cell was left out by mistake.
  const isMixed = (cells: Token[]) => cells.some(isGap) && cells.some(isMarkedBlank);
  return isMixed(inside) || isMixed(border) ? undefined : placed;
}

/** A frame without its corners, whose line breaks were lost. */
function foldedWithoutCorners(cells: readonly Token[] = []): Row[] | undefined {
  const size = Math.sqrt(cells.length + 4) - 2;
  if (!Number.isInteger(size) || size < 3) return undefined;
  const gap = { ...cells[0], text: "" };
  return folded([
    gap,
    ...cells.slice(0, size),
    gap,
    ...cells.slice(size, -size),
    gap,
    ...cells.slice(-size),
    gap,
  ]);
}

function layoutOf(table: Table, block: Block): readonly Row[] | undefined {
  if (table.isLoose) return folded(listIn(block)) ?? foldedWithoutCorners(listIn(block));
  const rows = withCorners(block.rows);
  if (rows.every(({ cells }) => cells.length === rows.length)) return rows;
  return (table.cut === "fields" ? withEverySide(block.rows) : spacedOut(block.rows)) ?? rows;
}

/** A side of nothing but gaps counts against a frame, since its clues may be line numbers. */
function likelihoodOf(rows: readonly Row[]): number {
  const hasCorners = cornersOf(rows).every(({ text }) => ANY_HEIGHT.valueFor(text) === null);
  const shape = Math.min(widthOf(rows), rows.length) / Math.max(widthOf(rows), rows.length);
  const ends = [0, -1].flatMap((at) => [
    (rows.at(at) as Row).cells,
    rows.flatMap(({ cells }) => cells.at(at) ?? []),
  ]);
  const unwritten = ends.filter((cells) => cells.every(isGap)).length;
  // One side alone is more likely a row with a cell too many.
  // Nine rows with so few clues around them are a sparse Sudoku.
  const clues = ends.flat().filter(({ text }) => ANY_HEIGHT.valueFor(text)).length;
  const isFramed = hasCorners && unwritten < 3 && (rows.length !== 9 || clues > 5);
  return shape * weightOf(cellsOf(rows)) * (isFramed ? 0.85 : 0.15) * 0.98 ** unwritten;
}

/** Every way to see a frame of clues in the sheet. */
export function frames({ tables }: Sheet): { likelihood: number; read: () => Frame }[] {
  return tables.flatMap((table) => {
    const block = findBlock(table, fitting(ANY_HEIGHT));
    const mostRows = table.isLoose ? MOST_ROWS ** 2 : MOST_ROWS;
    const rows = block && block.rows.length <= mostRows ? layoutOf(table, block) : undefined;
    if (!block || !rows || rows.length < 5) return [];
    const read = () => {
      checkAlone(block);
      return frameOf(rows);
    };
    return [{ likelihood: block.likeness * likelihoodOf(rows), read }];
  });
}

export function readFramed(sheet: Sheet): Attempt<Found<SkyscrapersPuzzle>[]>[] {
  return frames(sheet).map(({ likelihood, read }) =>
    attempt(likelihood, () => {
      const { sides, inner, corners } = read();
      const alphabet = heights(inner.length);
      const [top, bottom, left, right] = sides.map((cells) => valuesOf(cells, alphabet));
      const { givens, position } = givensAndPosition(cellsOf(inner), alphabet);
      const puzzle = form.fromJson({
        top,
        bottom,
        left,
        right,
        grid: inRows(givens, inner.length),
      });
      return [
        {
          puzzle,
          position,
          notation: NOTATION,
          used: [...sides.flat(), ...cellsOf(inner), ...corners],
        },
      ];
    }),
  );
}

/** An unfinished board in its frame, just as it is written here. */
export function readPlainFrame(text: string): Found<SkyscrapersPuzzle> | undefined {
  const rows =
    text.startsWith(HEADING) &&
    plainSquare(under(HEADING, text).replaceAll(" ", ""), /^[1-9.]{5,11}$/);
  if (!rows) return undefined;
  const [above, below, middle] = [rows[0], rows[rows.length - 1], rows.slice(1, -1)];
  const inside = (row: string) => row.slice(1, -1);
  const [top, bottom, grid] = [inside(above), inside(below), middle.map(inside)];
  const isFramed = above === `.${top}.` && below === `.${bottom}.`;
  if (!isFramed || !grid.join("").includes(".")) return undefined;
  const [left, right] = [0, -1].map((at) => middle.map((row) => row.at(at)));
  const puzzle = caught(() => form.fromJson({ top, bottom, left, right, grid }));
  return puzzle instanceof PuzzleError ? undefined : { puzzle, notation: NOTATION };
}

export function writeFramed({ size, top, bottom, left, right, grid }: SkyscrapersPuzzle): string {
  const middle = grid.flatMap((row, index) => [left[index], ...row, right[index]]);
  const cells = [0, ...top, 0, ...middle, 0, ...bottom, 0];
  return writeCells(
    cells.map((value) => value || null),
    size + 2,
    " ",
  );
}
