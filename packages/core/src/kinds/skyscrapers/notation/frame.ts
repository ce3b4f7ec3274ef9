import { inRows } from "../../../grid/board.ts";
import { type Attempt, caught, FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import {
  attemptOn,
  type Block,
  blocksIn,
  cellsOf,
  checkWidths,
  folded,
  isBlank,
  listIn,
} from "../../../notation/block.ts";
import {
  type Alphabet,
  fitting,
  givensAndPosition,
  valuesOf,
  writeCells,
} from "../../../notation/cells.ts";
import { plainSquare } from "../../../notation/lines.ts";
import type { Found } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Row, type Token, widthOf } from "../../../notation/table.ts";
import { PuzzleError } from "../../../validation/errors.ts";
import { form, type SkyscrapersPuzzle } from "../puzzle.ts";

export function heights(size: number): Alphabet {
  return {
    expected: `1 to ${size}, or a dot or 0 for none`,
    valueFor(text) {
      if (isBlank(text) || text === "x" || text === "X") return null;
      return /^\d\d?$/.test(text) && Number(text) <= size ? Number(text) || null : undefined;
    },
  };
}

/** For finding a board, before its size is known. */
export const ANY_HEIGHT = heights(99);

/** Nothing but 0 and 1 is far more likely a binary board. */
export function weightOf(cells: readonly Token[]): number {
  return cells.some(({ text }) => Number(text) > 1) ? 1 : FAR_FETCHED;
}

interface Frame {
  readonly sides: readonly (readonly Token[])[];
  readonly inner: readonly Row[];
  readonly corners: readonly Token[];
}

export const HEADING = "Skyscrapers";
const NOTATION = "a grid in a frame of clues";
/** Well past the largest board, so that a board that is too large gets an error about its size. */
const MOST_ROWS = 60;

const isEmpty = ({ text }: Token) => ANY_HEIGHT.valueFor(text) === null;
const isGap = ({ text }: Token) => text === "";
const isMarkedBlank = (cell: Token) => isEmpty(cell) && !isGap(cell);
const gapIn = ({ line }: Row): Token => ({ text: "", line, column: 1 });

function withCorners(rows: readonly Row[]): Row[] {
  return rows.map((row, index) => {
    const isBare =
      (index === 0 || index === rows.length - 1) && row.cells.length === rows.length - 2;
    return isBare ? { ...row, cells: [gapIn(row), ...row.cells, gapIn(row)] } : row;
  });
}

function partsOfFrame(rows: readonly Row[]): Frame {
  const [middle, ends] = [rows.slice(1, -1), [rows[0], rows[rows.length - 1]]];
  const [top, bottom] = ends.map(({ cells }) => cells.slice(1, -1));
  const [left, right] = [0, -1].map((at) => middle.flatMap(({ cells }) => cells.at(at) ?? []));
  const inner = middle.map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  const corners = ends.flatMap(({ cells }) => [cells[0], cells[cells.length - 1]]);
  return { sides: [top, bottom, left, right], inner, corners };
}

function checkedFrame(rows: readonly Row[]): Frame {
  checkWidths(rows, widthOf(rows.slice(1, -1)));
  const message = `With its clues the board has ${rows.length} rows of ${widthOf(rows)}, but should be square.`;
  if (widthOf(rows) !== rows.length) throw unreadable(message, rows[rows.length - 1].cells[0]);
  const frame = partsOfFrame(rows);
  const corner = frame.corners.find((cell) => !isEmpty(cell));
  if (corner) throw unreadable("A corner of the frame holds no clue. Write a dot there.", corner);
  return frame;
}

/** Adds any side that was left out because it has no clue. The dots show where the board is. */
function withEverySide(rows: readonly Row[]): readonly Row[] {
  const dotted = rows.filter(({ cells }) => cells.some(isMarkedBlank));
  const first = Math.min(...dotted.map(({ cells }) => cells.findIndex(isMarkedBlank)));
  const last = Math.max(...dotted.map(({ cells }) => cells.findLastIndex(isMarkedBlank)));
  if (dotted.length !== last - first + 1 || !cellsOf(rows).some(isGap)) return rows;
  const start = rows.indexOf(dotted[0]);
  if (first > 1 || start > 1 || rows.length > start + dotted.length + 1 || widthOf(rows) > last + 2)
    return rows;
  const steps = Array.from({ length: dotted.length + 2 }, (_, step) => step - 1);
  return steps.map((down) => {
    const row = rows[start + down] ?? { ...rows[0], cells: [] };
    return { ...row, cells: steps.map((across) => row.cells[first + across] ?? gapIn(row)) };
  });
}

/** Places the cells by their columns in the text, where spaces stand for missing clues. */
function spacedOut(rows: readonly Row[]): readonly Row[] | undefined {
  const endOf = ({ column, text }: Token) => column + text.length;
  const columns = [...new Set(cellsOf(rows).map(endOf))].sort((first, second) => first - second);
  if (columns.length > rows.length + 2) return undefined;
  const cellAt = (row: Row, end: number) =>
    row.cells.find((cell) => endOf(cell) === end) ?? gapIn(row);
  const spaced = rows.map((row) => ({ ...row, cells: columns.map((end) => cellAt(row, end)) }));
  const placed = withEverySide(spaced);
  if (widthOf(placed) !== placed.length) return undefined;
  const { sides, inner } = partsOfFrame(placed);
  // Dots beside gaps mean that a cell was left out by mistake.
  const isMixed = (cells: Token[]) => cells.some(isGap) && cells.some(isMarkedBlank);
  return isMixed(cellsOf(inner)) || isMixed(sides.flat()) ? undefined : placed;
}

/** A frame without its corners, whose line breaks were lost. */
function foldedWithoutCorners(cells: readonly Token[] = []): Row[] | undefined {
  const size = Math.sqrt(cells.length + 4) - 2;
  if (!Number.isInteger(size) || size < 3) return undefined;
  const gap = { ...cells[0], text: "" };
  const [top, middle, bottom] = [
    cells.slice(0, size),
    cells.slice(size, -size),
    cells.slice(-size),
  ];
  return folded([gap, ...top, gap, ...middle, gap, ...bottom, gap]);
}

function layoutOf(block: Block): readonly Row[] | undefined {
  if (block.rows.length > (block.isLoose ? MOST_ROWS ** 2 : MOST_ROWS)) return undefined;
  if (block.isLoose) return folded(listIn(block)) ?? foldedWithoutCorners(listIn(block));
  const rows = withCorners(block.rows);
  if (rows.every(({ cells }) => cells.length === rows.length)) return rows;
  return (block.cut === "fields" ? withEverySide(block.rows) : spacedOut(block.rows)) ?? rows;
}

/** A side of nothing but gaps counts against a frame, since its clues may be line numbers. */
function likelihoodOf(rows: readonly Row[]): number {
  const hasCorners = partsOfFrame(rows).corners.every(isEmpty);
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
export function frames(sheet: Sheet): Attempt<Frame>[] {
  return blocksIn(sheet, fitting(ANY_HEIGHT)).flatMap((block) => {
    const rows = layoutOf(block) ?? [];
    return rows.length < 5 ? [] : attemptOn(block, likelihoodOf(rows), () => checkedFrame(rows));
  });
}

export function readFrame({ sides, inner, corners }: Frame): Found<SkyscrapersPuzzle>[] {
  const [cells, alphabet] = [cellsOf(inner), heights(inner.length)];
  const [top, bottom, left, right] = sides.map((side) => valuesOf(side, alphabet));
  const { givens, position } = givensAndPosition(cells, alphabet);
  const puzzle = form.fromJson({ top, bottom, left, right, grid: inRows(givens, inner.length) });
  return [{ puzzle, position, notation: NOTATION, used: [...sides.flat(), ...cells, ...corners] }];
}

/** An unfinished board in its frame, just as it is written here. */
export function readPlainFrame(text: string): Found<SkyscrapersPuzzle> | undefined {
  const tight = text.startsWith(HEADING) ? text.replaceAll(" ", "") : "";
  const rows = plainSquare(tight, /^[1-9.]{5,11}$/, `${HEADING}\n`);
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
  const position = cells.map((value) => value || null);
  return writeCells(position, size + 2, " ");
}
