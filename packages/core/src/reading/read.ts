import { kindOf } from "../kinds/registry.ts";
import { caught, checkText, placed, unreadable } from "../notation/attempt.ts";
import { isComment, type Line, splitLines } from "../notation/lines.ts";
import { SHORTEST_LIST } from "../notation/sheet.ts";
import { commonest, SYMBOL } from "../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import { csvFields } from "./csv.ts";
import { boardField, idOf, isFields, parseJson } from "./json.ts";
import { checkedOptions } from "./kinds.ts";
import { roleOf } from "./line-roles.ts";
import type { Entry, PuzzleRecord, Reading } from "./reading.ts";
import { createSplitter } from "./splitter.ts";
import { readField, readText, severalPuzzles, tooLong } from "./text.ts";

function readEntry(text: string, line: number, options: ReadOptions): Entry {
  const reading = caught(() => readText(text, line, options));
  if (!(reading instanceof PuzzleError)) return { line, reading };
  const json = caught(() => parseJson(text, line));
  return { line, error: reading, ...(isFields(json) && idOf(json)) };
}

function readCsvRow({ line, text }: PuzzleRecord, header: string, options: ReadOptions): Entry {
  const fields = csvFields(header, text);
  const reading = caught(() => {
    const field = boardField(fields);
    if (!field) throw unreadable("This row holds no puzzle.");
    if (!/^\d[.,]\d+E\+\d+$/i.test(String(fields[field]))) return readField(fields, field, options);
    throw unreadable(
      "A spreadsheet has rounded this puzzle as a number. Import the column as text.",
    );
  });
  if (!(reading instanceof PuzzleError)) return { line, reading };
  return { line, error: placed(reading, { line }), ...idOf(fields) };
}

const isRead = (entry: Entry) => "reading" in entry || entry.error.code === "ambiguous";

/** A batch shows itself in its first few parts, so junk need not be tried to its end. */
const SAMPLED_PARTS = 3;

/** The items of a JSON list, which may be puzzles or may be the rows of one. */
function itemsOf({ text, line }: PuzzleRecord): Line[] {
  const json = caught(() => parseJson(text, line));
  const list = isFields(json) ? (json.puzzles ?? json.boards ?? json.levels) : json;
  if (!Array.isArray(list)) return [];
  return list.map((item) => ({
    number: line,
    text: typeof item === "string" ? item : JSON.stringify(item),
  }));
}

/** The lines that could each be a short puzzle, such as 16 clues, unless they make a wide grid. */
function shortPuzzles({ text, line }: PuzzleRecord): Line[] {
  if (!text.includes("\n") || /^\s*\{/.test(text)) return [];
  const lines = splitLines(text, line).filter((each) => each.text.trim() && !isComment(each.text));
  if (lines.every((each) => each.text.length < SHORTEST_LIST)) return [];
  const rows = lines.slice(0, SAMPLED_PARTS * 2).flatMap((each) => {
    const role = roleOf(each.text);
    return role.is === "row" && role.width >= SHORTEST_LIST ? { ...each, ...role } : [];
  });
  const isSquare = Math.abs(commonest(rows.map(({ width }) => width)) - lines.length) <= 2;
  // A row of a wide binary board would read as a small board of its own.
  const isBinary =
    rows.filter((row) => new Set(row.text.match(SYMBOL)).size <= 3 && !/[2-9]/.test(row.text))
      .length *
      2 >
    rows.length;
  return rows.length < 2 || isSquare || isBinary ? [] : lines;
}

/** Whether the long lines of a text are accounted for, as the rows of the board that was read. */
function isWideGrid({ puzzle }: Reading, text: string): boolean {
  if (puzzle.kind === "colouring") return true;
  const { rows, columns } = kindOf(puzzle).form.shape(puzzle);
  return columns >= SHORTEST_LIST - 2 && text.split("\n").length >= rows;
}

/** An entry for each part, if the parts are puzzles. */
function readParts(
  parts: readonly Line[],
  least: number,
  options: ReadOptions,
): Entry[] | undefined {
  const readPart = ({ text, number }: Line) => readEntry(text, number, options);
  const sample = parts.slice(0, SAMPLED_PARTS).map(readPart);
  if (sample.filter(isRead).length < least) return undefined;
  return [...sample, ...parts.slice(SAMPLED_PARTS).map(readPart)];
}

/** Reads one record of a batch. It gives several entries where the record was several puzzles. */
export function readRecord(record: PuzzleRecord, input: ReadOptions = {}): Entry[] {
  const { line, text, header } = record;
  const options = checkedOptions(input);
  if (record.tooLong) return [{ line, error: tooLong(line) }];
  if (header !== undefined) return [readCsvRow(record, header, options)];
  const whole = readEntry(text, line, options);
  if ("reading" in whole && (!text.includes("\n") || isWideGrid(whole.reading, text)))
    return [whole];
  const items = isRead(whole) ? [] : itemsOf(record);
  const isRowList = items.length > 3 && items.every((item) => item.text.length < 36);
  return (
    readParts(isRowList ? [] : items, 1, options) ??
    readParts(shortPuzzles(record), 2, options) ?? [whole]
  );
}

function recordsOf(text: string): PuzzleRecord[] {
  const splitter = createSplitter();
  return [...splitter.push(text), ...splitter.end()];
}

/** Reads every puzzle in a text. A record that cannot be read is an entry with an `error`. */
export function readPuzzles(text: string, options: ReadOptions = {}): Entry[] {
  checkText(text);
  checkedOptions(options);
  return recordsOf(text).flatMap((record) => readRecord(record, options));
}

/** Reads a text that holds exactly one puzzle, or throws a `PuzzleError`. */
export function readPuzzle(text: string, options: ReadOptions = {}): Reading {
  checkText(text);
  if (text.length > LIMITS.gridCharacters) return readText(text, 1, checkedOptions(options));
  const records = recordsOf(text);
  const entries = records.slice(0, SAMPLED_PARTS).flatMap((record) => readRecord(record, options));
  const second = entries.filter(isRead)[1];
  if (second) throw severalPuzzles(second.line);
  if (entries.length !== 1) return readText(text, 1, checkedOptions(options));
  if ("error" in entries[0]) throw entries[0].error;
  return entries[0].reading;
}
