import {
  type Attempt,
  caught,
  FAR_FETCHED,
  mapped,
  placed,
  unreadable,
} from "../../../notation/attempt.ts";
import {
  attemptOn,
  cellsOf,
  checkWidths,
  type Fits,
  findBlock,
  isBlank,
  layoutsOf,
  shareOf,
} from "../../../notation/block.ts";
import { fitting, givensAndPosition, markedBlank } from "../../../notation/cells.ts";
import type { Attempts, Found } from "../../../notation/notation.ts";
import { states } from "../../../notation/prose.ts";
import { type Sheet, tablesOf } from "../../../notation/sheet.ts";
import {
  type Row,
  type Table,
  type Token,
  wholeLine,
  widthOf,
  withoutTokens,
} from "../../../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../../../validation/errors.ts";
import { quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { type BinaryPuzzle, form, gridOf } from "../puzzle.ts";
import { solver } from "../solver.ts";
import { type Spelling, spellingOf } from "./alphabets.ts";
import { impliedUniqueLines } from "./fields.ts";
import { type Entry, firstIndexes, listedSigns, signOf } from "./sign-lists.ts";
import {
  isDrawnSign,
  isInterleaved,
  readInterleaved,
  readSpaced,
  type SignedRows,
  signFields,
} from "./signs.ts";

interface Board extends SignedRows {
  readonly spelling: Spelling;
  /** Every cell as written, with any signs among them. */
  readonly written: readonly Token[];
}

const MAY_REPEAT = /(?:(?:rows and )?(?:lines|rows|columns) (?:may|can) repeat)|repeats allowed/;
const MUST_DIFFER =
  /(?:binary )?(?:distinct|unique) (?:lines|rows)(?: and columns)?|no two rows.*|(?:rows and )?(?:lines|rows|columns) must differ/;
const SIGNS_LEFT_OUT =
  "the board has no signs. Were they left out? Type them below it, as in r1c1=r1c2 r2c3×r3c3 (x will do for ×)";

/** An `x` is a sign where something else marks the empty cells, and may be on a full board. */
function signTests(rows: readonly Row[], spelling: Spelling): Fits[] {
  const texts = cellsOf(rows).map(({ text }) => text);
  const isEx = (text: string) => /^x$/i.test(text) && spelling.valueFor(text) === null;
  const withEx = (text: string) => isDrawnSign(text) || isEx(text);
  if (!texts.some(isEx)) return [isDrawnSign];
  return texts.some(isBlank) ? [withEx] : [isDrawnSign, withEx];
}

/** `hasList`: signs are listed beside the board, so that even digits can be no other kind. */
function weightOf(rows: readonly Row[], spelling: Spelling, hasList: boolean): number {
  const cells = cellsOf(rows).filter(({ text }) => !isDrawnSign(text));
  const hasValues = cells.some(({ text }) => typeof spelling.valueFor(text) === "number");
  const isLikely = spelling.areDigits ? hasList : hasValues;
  const wideRows = shareOf(rows, (row) => row.cells.length >= 4);
  const size = Math.min(1, cells.length / 16) * (0.5 + wideRows / 2);
  return size * (isLikely ? 1 : FAR_FETCHED) * (widthOf(rows) === rows.length ? 1 : 0.9);
}

function boardsInTable(table: Table, hasList: boolean): Attempt<Board>[] {
  const spelling = spellingOf(table);
  const block = findBlock(table, (text) => fitting(spelling)(text) || isDrawnSign(text));
  if (!block) return [];
  return signTests(block.rows, spelling).flatMap((isSign) => {
    const hasSigns = cellsOf(block.rows).some(({ text }) => isSign(text));
    return (hasSigns ? [block.rows] : layoutsOf(block, markedBlank(spelling))).map((lines) =>
      attemptOn(block, weightOf(lines, spelling, hasList), () => {
        const board = (isInterleaved(lines, isSign) ? readInterleaved : readSpaced)(lines, isSign);
        checkWidths(board.rows);
        return { ...board, spelling, written: cellsOf(lines) };
      }),
    );
  });
}

/** Every way to see a binary board in the sheet, with and without the lines that look like signs. */
export function boardsIn(sheet: Sheet, listed = listedSigns(sheet.lines)): Attempt<Board>[] {
  const tokens = listed.map(({ token }) => token);
  // A count of the signs may stand above them.
  const above = sheet.lines[(tokens[0]?.index ?? 0) - 1];
  if (Number(above?.text) === listed.length) tokens.push(wholeLine(above));
  const rest = listed.length > 0 ? tablesOf(withoutTokens(sheet.lines, tokens)) : [];
  return [...rest, ...sheet.tables].flatMap((table) => boardsInTable(table, listed.length > 0));
}

/** The name and the rule that the options or a heading state. Asking for binary does not deny Tango. */
function statedIn(sheet: Sheet, options: ReadOptions) {
  const heading = ["tango", "takuzu", "unruly"].find((name) => states(sheet, new RegExp(name)));
  const flag = /unique_?lines\W{1,4}(true|false)/.exec(sheet.prose)?.[1];
  const rule = states(sheet, MAY_REPEAT)
    ? false
    : states(sheet, MUST_DIFFER) || (flag && flag === "true");
  const name = options.kind === undefined || options.kind === "binary" ? heading : options.kind;
  const uniqueLines = options.uniqueLines ?? (typeof rule === "boolean" ? rule : undefined);
  return { name, uniqueLines };
}

/** A tab has no fixed width, so it cannot place a sign under a row that is laid out with spaces. */
function checkTabs({ lines }: Sheet): void {
  const tabbed = lines.filter(({ text }) => text.includes("\t"));
  if (tabbed.length === 0 || !tabbed.every(({ text }) => /^[\s=×x]*[=×x]\s*$/.test(text))) return;
  const message =
    "A tab hides which cell a sign stands under. Use spaces, or list the signs below the board, as in r1c1=r2c1.";
  throw unreadable(message, { line: tabbed[0].number });
}

function countOf(puzzle: BinaryPuzzle): number {
  return solver.search(puzzle, { limit: 2, maxSteps: LIMITS.trialSteps }).count;
}

function readings(board: Board, entries: Entry[], sheet: Sheet, options: ReadOptions) {
  checkTabs(sheet);
  const { rows, signs, spelling, written } = board;
  const isOnBoard = ({ index, column, text }: Token) =>
    written.some(
      (cell) => cell.index === index && cell.column >= column && cell.column < column + text.length,
    );
  const listed = entries.filter(({ token }) => !isOnBoard(token));
  const used = [...written, ...listed.map(({ token }) => token)];
  const { givens, position } = givensAndPosition(cellsOf(rows), spelling);
  const grid = gridOf(givens, widthOf(rows) || 1);
  const stated = statedIn(sheet, options);
  const hasSigns = signs.length + listed.length > 0;
  const isTango = hasSigns || spelling.isTango || stated.name === "tango";
  const rule = stated.uniqueLines ?? impliedUniqueLines(isTango ? "tango" : stated.name);
  const firsts = firstIndexes(listed, Math.max(rows.length, widthOf(rows)));

  function reading(first: number, uniqueLines: boolean, isSwapped = false): Found<BinaryPuzzle> {
    const all = [...signs, ...listed.map((entry) => signOf(entry, first, isSwapped))];
    const fields = { grid, uniqueLines, ...(isTango && signFields(all)) };
    const puzzle = caught(() => form.fromJson(fields));
    if (puzzle instanceof PuzzleError) throw placed(puzzle, { line: rows[0]?.line });
    const assumptions = [
      spelling.assumption,
      spelling.blank && `${quoted(spelling.blank)} is an empty cell`,
      stated.uniqueLines === undefined &&
        `rows and columns ${uniqueLines ? "must differ" : "may repeat"}`,
      firsts.length > 1 && `the signs count rows and columns from ${first}`,
      isSwapped && "the signs give the column before the row",
      rows.length >= 2 * widthOf(rows) && `the ${rows.length} rows are one board, not several`,
      isTango && !hasSigns && countOf(puzzle) > 1 && SIGNS_LEFT_OUT,
    ].filter((each) => typeof each === "string");
    const label = uniqueLines ? "binary with distinct lines" : "binary whose lines may repeat";
    const notation = signs.length > 0 ? "a grid with signs" : "a grid of two symbols";
    return {
      puzzle,
      position,
      used,
      notation,
      assumptions,
      choice: { label, options: { uniqueLines } },
    };
  }

  const rules = rule === undefined ? [true, false] : [rule];
  const found = firsts.flatMap((first) => rules.map((uniqueLines) => reading(first, uniqueLines)));
  // Bare numbers may give the column first, which is believed only if nothing else has a solution.
  const areBare = listed.length > 0 && listed.every(({ token }) => !/r\d|\(/i.test(token.text));
  const maySwap = areBare && rows.length === widthOf(rows);
  if (maySwap && found.every(({ puzzle }) => countOf(puzzle) === 0))
    found.push(...firsts.map((first) => reading(first, rules[0], true)));
  return found.map((each, index) => ({ ...each, isFallback: index > 0 }));
}

export function readSheet(sheet: Sheet, options: ReadOptions): Attempts<BinaryPuzzle> {
  const listed = listedSigns(sheet.lines);
  return mapped(boardsIn(sheet, listed), (board) => readings(board, listed, sheet, options));
}
