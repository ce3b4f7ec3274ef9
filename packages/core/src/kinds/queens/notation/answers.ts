import { inRows, type Position } from "../../../grid/board.ts";
import { counted } from "../../../grid/wording.ts";
import { type Attempt, attempt, unreadable } from "../../../notation/attempt.ts";
import { isBlank } from "../../../notation/block.ts";
import { cellsIn, nearness, writeCells } from "../../../notation/cells.ts";
import { blanked, isComment } from "../../../notation/lines.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Row, SYMBOL, type Token, tokensOf, WORD } from "../../../notation/table.ts";
import type { RegionBoard } from "../../../regions/board.ts";
import { PuzzleError } from "../../../validation/errors.ts";
import { quoted } from "../../../validation/fields.ts";
import { CROSS, QUEEN, type QueensPuzzle } from "../puzzle.ts";
import { regionRows } from "./block.ts";
import { drawnCells, markOf } from "./marks.ts";

/** The words before a list, as in "my answer: 2 4 1 3". */
const LEAD_IN = /^.{0,200}[a-z]{3}(?: #\d+| is)?(?=[:\s]{1,9}[[(]?[\d._?-])/i;
/** The words after one, as in "2 4 1 3, thanks". */
const SIGN_OFF = /(?<=\d[\])]?[,.]? )(?!null|none)[a-z]{2}\D{0,200}$/i;
/** The dashes of "2-4-1-3" and a closing full stop, which are not undecided rows. */
const PUNCTUATION = /(?<=\d)(?:-(?=\d)|(?<= \d\d?)\.$)/g;

function fromColumns(entries: readonly Token[], size: number): Position {
  if (entries.length !== size) {
    const message = `Expected a column for each of the ${size} rows, found ${counted(entries.length, "entry", "entries")}. Write a dot for an undecided row.`;
    throw new PuzzleError("invalid-position", message, { line: entries[0].line });
  }
  const first = entries.some(({ text }) => text === "0") ? 0 : 1;
  const range =
    first === 0 ? `from 0 to ${size - 1}, since the list holds a 0` : `from 1 to ${size}`;
  const position = new Array<number | null>(size * size).fill(null);
  entries.forEach(({ text, line, column }, row) => {
    if (!/^\d/.test(text)) return;
    const message = `Expected a column ${range}, found ${text}.`;
    if (Number(text) - first >= size)
      throw new PuzzleError("invalid-position", message, { line, column });
    position[row * size + Number(text) - first] = QUEEN;
  });
  return position;
}

/** The queen's column in each row, after any words that introduce them. */
function readColumns({ size }: QueensPuzzle, { lines }: Sheet): Attempt<Position>[] {
  const lists = lines
    .filter(({ text }) => !isComment(text))
    .map(({ number, text }) => ({
      number,
      text: text.replace(LEAD_IN, blanked).replace(SIGN_OFF, blanked).replace(PUNCTUATION, blanked),
    }))
    .filter(({ text }) => !/[a-z]{3}/i.test(text.replace(/null|none/gi, "")));
  const words = lists.flatMap((line) => tokensOf(line, WORD));
  const isEntry = ({ text }: Token) => /^(?:\d\d?|x)$/i.test(text) || isBlank(text);
  const symbols = lists.flatMap((line) => tokensOf(line, SYMBOL));
  const entries = words.length === size || size > 9 ? words : symbols;
  if (entries.length === 0 || entries.length > 2 * size || !entries.every(isEntry)) return [];
  return [attempt(1, () => fromColumns(entries, size))];
}

/** The marks of a board that shows nothing else: `.Q..`, `0100`, or a crown among white squares. */
function bareMarks(cells: readonly Token[]): Position | undefined {
  const texts = cells.map(({ text }) => text);
  const markIn = (text: string) => (text === "1" ? QUEEN : markOf(text));
  if (!texts.every((text) => markIn(text) !== undefined || isBlank(text) || /^[0o]$/i.test(text)))
    return undefined;
  const marks = texts.map((text) => markIn(text) ?? null);
  if (marks.includes(QUEEN)) return marks;
  // With no other sign for a queen, one X in every row is the queens.
  const rows = inRows(marks, Math.sqrt(marks.length));
  const areQueens =
    rows.every((row) => row.filter((mark) => mark === CROSS).length === 1) && texts.includes("X");
  return areQueens ? marks.map((mark) => (mark === CROSS ? QUEEN : null)) : marks;
}

/** The marks on the board itself. The rest of it must be this board, in whatever symbols. */
function marksOn({ regions }: RegionBoard, rows: readonly Row[]): Position {
  const letters = regions.join("");
  const labels = new Map<string, string>();
  return drawnCells(rows).map(({ token, region, mark }, cell) => {
    const letterMark = token.text.toUpperCase() === letters[cell] ? undefined : markOf(token.text);
    if (region === undefined || letterMark !== undefined) return letterMark ?? mark ?? null;
    const label = region.toUpperCase();
    if (!labels.has(letters[cell])) labels.set(letters[cell], label);
    if (labels.get(letters[cell]) === label || isBlank(label)) return mark ?? null;
    const message = `Expected a mark or region ${letters[cell]}, found ${quoted(token.text)}.`;
    throw unreadable(message, token);
  });
}

/** A whole board of marks, with or without its regions. */
export function readMarks(puzzle: RegionBoard, sheet: Sheet): Attempt<Position>[] {
  const shape = { rows: puzzle.size, columns: puzzle.size };
  return sheet.tables
    .flatMap(regionRows)
    .map((rows) =>
      attempt(
        0.9 * nearness(rows, shape),
        () => bareMarks(cellsIn(rows, shape)) ?? marksOn(puzzle, rows),
      ),
    );
}

export function readAnswer(puzzle: QueensPuzzle, sheet: Sheet): Attempt<Position>[] {
  return [...readColumns(puzzle, sheet), ...readMarks(puzzle, sheet)];
}

/** Column numbers if they describe the position fully, and otherwise the board of marks. */
export function writeAnswer({ size }: QueensPuzzle, position: Position): string {
  const rows = inRows(position, size);
  const isTold = (row: Position) =>
    row.includes(QUEEN) ? row.indexOf(QUEEN) === row.lastIndexOf(QUEEN) : !row.includes(CROSS);
  if (rows.every(isTold)) return rows.map((row) => row.indexOf(QUEEN) + 1 || ".").join(" ");
  return writeCells(position, size, "", (mark) => (mark === QUEEN ? "Q" : "x"));
}
