import { type Attempt, attempt, caught, FAR_FETCHED, placed } from "../../../notation/attempt.ts";
import {
  cellsOf,
  checkAlone,
  checkWidths,
  findBlock,
  isBlank,
  layoutsOf,
  shareOf,
} from "../../../notation/block.ts";
import { fitting, givensAndPosition, markedBlank } from "../../../notation/cells.ts";
import type { Found } from "../../../notation/notation.ts";
import { type Sheet, sheetOf } from "../../../notation/sheet.ts";
import { type Row, type Table, widthOf } from "../../../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../../../validation/errors.ts";
import { type BinaryPuzzle, form, gridOf } from "../puzzle.ts";
import { type Spelling, spellingOf } from "./alphabets.ts";
import { impliedUniqueLines } from "./fields.ts";
import {
  isDrawnSign,
  isInterleaved,
  listedSigns,
  readInterleaved,
  readSpaced,
  type Sign,
  type SignedRows,
  signFields,
  withoutListedSigns,
} from "./signs.ts";

interface Board {
  readonly likelihood: number;
  readonly spelling: Spelling;
  read(): SignedRows;
}

/** An `x` is a sign where something else marks the empty cells, and may be on a full board. */
function signTests(rows: readonly Row[], spelling: Spelling): ((text: string) => boolean)[] {
  const texts = cellsOf(rows).map(({ text }) => text);
  const isEx = (text: string) => /^x$/i.test(text) && spelling.valueFor(text) === null;
  const withEx = (text: string) => isDrawnSign(text) || isEx(text);
  if (!texts.some(isEx)) return [isDrawnSign];
  return texts.some(isBlank) ? [withEx] : [isDrawnSign, withEx];
}

function weightOf(rows: readonly Row[], spelling: Spelling): number {
  const cells = cellsOf(rows).filter(({ text }) => !isDrawnSign(text));
  const hasValues = cells.some(({ text }) => typeof spelling.valueFor(text) === "number");
  const isSquare = widthOf(rows) === rows.length;
  const size =
    Math.min(1, cells.length / 16) * (0.5 + shareOf(rows, (row) => row.cells.length >= 4) / 2);
  return size * (hasValues ? 1 : FAR_FETCHED) * (isSquare ? 1 : 0.9);
}

function boardsInTable(table: Table): Board[] {
  const spelling = spellingOf(table);
  const block = findBlock(table, (text) => fitting(spelling)(text) || isDrawnSign(text));
  if (!block) return [];
  return signTests(block.rows, spelling).flatMap((isSign) => {
    const hasSigns = cellsOf(block.rows).some(({ text }) => isSign(text));
    const layouts = hasSigns ? [block.rows] : layoutsOf(table, block, markedBlank(spelling));
    return layouts.map((lines) => ({
      likelihood: block.likeness * weightOf(lines, spelling),
      spelling,
      read() {
        checkAlone(block);
        const board = (isInterleaved(lines, isSign) ? readInterleaved : readSpaced)(lines, isSign);
        checkWidths(board.rows);
        return board;
      },
    }));
  });
}

/** Every way to see a binary board in the sheet. */
export function boardsIn(sheet: Sheet): Board[] {
  const lines = sheet.lines.map(({ number, text }) => ({ number, text: withoutListedSigns(text) }));
  const hasList = lines.some(({ text }, index) => text !== sheet.lines[index].text);
  return (hasList ? sheetOf(lines) : sheet).tables.flatMap(boardsInTable);
}

function readings(
  board: Board,
  listed: readonly Sign[],
  options: ReadOptions,
): Found<BinaryPuzzle>[] {
  const { spelling } = board;
  const { rows, signs } = board.read();
  const { givens, position } = givensAndPosition(cellsOf(rows), spelling);
  const isTango = signs.length + listed.length > 0 || spelling.isTango || options.kind === "tango";
  const fields = {
    grid: gridOf(givens, widthOf(rows) || 1),
    ...(isTango && signFields([...signs, ...listed])),
  };
  const stated = options.uniqueLines ?? impliedUniqueLines(isTango ? "tango" : options.kind);
  return (stated === undefined ? [true, false] : [stated]).map((uniqueLines, index) => {
    const puzzle = caught(() => form.fromJson({ ...fields, uniqueLines }));
    if (puzzle instanceof PuzzleError) throw placed(puzzle, { line: rows[0]?.line });
    const rule = uniqueLines ? "rows and columns must differ" : "rows and columns may repeat";
    const label = uniqueLines ? "binary with distinct lines" : "binary whose lines may repeat";
    return {
      puzzle,
      position,
      notation: signs.length > 0 ? "a grid with signs" : "a grid of two symbols",
      assumptions: [
        spelling.assumption ?? [],
        options.uniqueLines === undefined ? rule : [],
      ].flat(),
      choice: { label, options: { uniqueLines } },
      isFallback: index > 0,
    };
  });
}

export function readSheet(sheet: Sheet, options: ReadOptions): Attempt<Found<BinaryPuzzle>[]>[] {
  const listed = listedSigns(sheet.lines);
  return boardsIn(sheet).map((board) =>
    attempt(board.likelihood, () => readings(board, listed, options)),
  );
}
