import {
  type Attempt,
  attempt,
  caught,
  FAR_FETCHED,
  placed,
  unreadable,
} from "../../../notation/attempt.ts";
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
import { states } from "../../../notation/prose.ts";
import { type Sheet, tablesOf } from "../../../notation/sheet.ts";
import { type Row, type Table, widthOf } from "../../../notation/table.ts";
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

interface Board {
  readonly likelihood: number;
  readonly spelling: Spelling;
  /** The rows as written, with any signs among the cells. */
  readonly lines: readonly Row[];
  read(): SignedRows;
}

const MAY_REPEAT = /(?:(?:rows and )?(?:lines|rows|columns) (?:may|can) repeat)|repeats allowed/;
const MUST_DIFFER =
  /(?:binary )?(?:distinct|unique) (?:lines|rows)(?: and columns)?|no two rows.*|(?:rows and )?(?:lines|rows|columns) must differ/;
const SIGNS_LEFT_OUT =
  "the board has no signs. Were they left out? Type them below it, as in r1c1=r1c2 r2c3×r3c3 (x will do for ×)";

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
  return size * (hasValues && !spelling.areDigits ? 1 : FAR_FETCHED) * (isSquare ? 1 : 0.9);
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
      lines,
      read() {
        checkAlone(block);
        const board = (isInterleaved(lines, isSign) ? readInterleaved : readSpaced)(lines, isSign);
        checkWidths(board.rows);
        return board;
      },
    }));
  });
}

/** Every way to see a binary board in the sheet, with and without the lines that look like signs. */
export function boardsIn(sheet: Sheet, listed = listedSigns(sheet.lines)): Board[] {
  const texts = sheet.lines.map(({ text }) => text);
  for (const {
    token: { text, index = 0 },
  } of listed)
    texts[index] = texts[index].replace(text, " ".repeat(text.length));
  // A count of the signs may stand above them.
  const above = (listed[0]?.token.index ?? 0) - 1;
  if (Number(texts[above]) === listed.length) texts[above] = "";
  const rest =
    listed.length > 0
      ? tablesOf(sheet.lines.map((line) => ({ ...line, text: texts[line.index] })))
      : [];
  return [...rest, ...sheet.tables].flatMap(boardsInTable);
}

/** The name and the rule that the options or a heading state. Asking for binary does not deny Tango. */
function statedIn(sheet: Sheet, options: ReadOptions) {
  const heading = ["tango", "takuzu", "unruly"].find((name) => states(sheet, new RegExp(name)));
  const flag = /unique_?lines\W{1,4}(true|false)/.exec(sheet.prose)?.[1];
  const rule = states(sheet, MAY_REPEAT)
    ? false
    : states(sheet, MUST_DIFFER) || (flag && flag === "true");
  const name = options.kind === undefined || options.kind === "binary" ? heading : options.kind;
  return {
    name,
    uniqueLines: options.uniqueLines ?? (typeof rule === "boolean" ? rule : undefined),
  };
}

/** A tab has no fixed width, so it cannot place a sign under a row that is laid out with spaces. */
function checkTabs({ lines }: Sheet): void {
  const tabbed = lines.filter(({ text }) => text.includes("\t"));
  if (tabbed.length === 0 || !tabbed.every(({ text }) => /^[\s=×x]*[=×x]\s*$/.test(text))) return;
  const message =
    "A tab hides which cell a sign stands under. Use spaces, or list the signs below the board, as in r1c1=r2c1.";
  throw unreadable(message, { line: tabbed[0].number });
}

function readings(
  board: Board,
  entries: readonly Entry[],
  sheet: Sheet,
  options: ReadOptions,
): Found<BinaryPuzzle>[] {
  const { spelling } = board;
  const { rows, signs } = board.read();
  checkTabs(sheet);
  const cells = cellsOf(board.lines);
  const listed = entries.filter(
    ({ token }) =>
      !cells.some(
        ({ index, column }) =>
          index === token.index &&
          column >= token.column &&
          column < token.column + token.text.length,
      ),
  );
  const used = [...cells, ...listed.map(({ token }) => token)];
  const { givens, position } = givensAndPosition(cellsOf(rows), spelling);
  const stated = statedIn(sheet, options);
  const hasSigns = signs.length + listed.length > 0;
  const isTango = hasSigns || spelling.isTango || stated.name === "tango";
  const rule = stated.uniqueLines ?? impliedUniqueLines(isTango ? "tango" : stated.name);
  const grid = gridOf(givens, widthOf(rows) || 1);
  const firsts = firstIndexes(listed, Math.max(rows.length, widthOf(rows)));
  const ways = firsts.flatMap((first) =>
    (rule === undefined ? [true, false] : [rule]).map((uniqueLines) => ({ first, uniqueLines })),
  );
  return ways.map(({ first, uniqueLines }, index) => {
    const all = [...signs, ...listed.map((entry) => signOf(entry, first))];
    const puzzle = caught(() =>
      form.fromJson({ grid, uniqueLines, ...(isTango && signFields(all)) }),
    );
    if (puzzle instanceof PuzzleError) throw placed(puzzle, { line: rows[0]?.line });
    const lacksSigns =
      isTango &&
      !hasSigns &&
      solver.search(puzzle, { limit: 2, maxSteps: LIMITS.trialSteps }).count > 1;
    const assumptions = [
      spelling.assumption,
      spelling.blank && `${quoted(spelling.blank)} is an empty cell`,
      stated.uniqueLines === undefined &&
        `rows and columns ${uniqueLines ? "must differ" : "may repeat"}`,
      firsts.length > 1 && `the signs count rows and columns from ${first}`,
      rows.length >= 2 * widthOf(rows) && `the ${rows.length} rows are one board, not several`,
      lacksSigns && SIGNS_LEFT_OUT,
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
      isFallback: index > 0,
    };
  });
}

export function readSheet(sheet: Sheet, options: ReadOptions): Attempt<Found<BinaryPuzzle>[]>[] {
  const listed = listedSigns(sheet.lines);
  // Digits with signs listed beside them can be no other kind.
  const likelihoodOf = ({ likelihood, spelling }: Board) =>
    spelling.areDigits && listed.length > 0 ? likelihood / FAR_FETCHED : likelihood;
  return boardsIn(sheet, listed).map((board) =>
    attempt(likelihoodOf(board), () => readings(board, listed, sheet, options)),
  );
}
