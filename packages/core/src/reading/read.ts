import { PuzzleError, type ReadOptions } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { caught, placed, unreadable } from "./attempt.ts";
import { csvFields } from "./csv.ts";
import { boardField, idOf, isFields, parseJson } from "./json.ts";
import { checkedOptions } from "./kinds.ts";
import { isComment, type Line, splitLines } from "./lines.ts";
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

/** The smaller texts that a record may be made of: the items of a list, or its lines. */
function partsOf({ text, line }: PuzzleRecord): Line[] {
  const json = caught(() => parseJson(text, line));
  const list = isFields(json) ? (json.puzzles ?? json.boards ?? json.levels) : json;
  if (!Array.isArray(list)) {
    return splitLines(text, line).filter((part) => part.text.trim() && !isComment(part.text));
  }
  return list.map((item) => ({
    number: line,
    text: typeof item === "string" ? item : JSON.stringify(item),
  }));
}

/** More parts than this are a batch if the first few are: junk need not be tried to its end. */
const SAMPLED_PARTS = 3;

/** Reads one record of a batch. It gives several entries where the record was several puzzles. */
export function readRecord(record: PuzzleRecord, input: ReadOptions = {}): Entry[] {
  const { line, text, header } = record;
  const options = checkedOptions(input);
  if (record.tooLong) return [{ line, error: tooLong(line) }];
  if (header !== undefined) return [readCsvRow(record, header, options)];
  const whole = readEntry(text, line, options);
  if (isRead(whole)) return [whole];
  const parts = partsOf(record);
  const readPart = (part: Line) => readEntry(part.text, part.number, options);
  const sample =
    parts.length === 1 && parts[0].text === text ? [] : parts.slice(0, SAMPLED_PARTS).map(readPart);
  const isBatch = sample.filter(isRead).length * 2 >= sample.length && sample.some(isRead);
  const isBigGrid =
    parts.length > 11 &&
    parts.length < 31 &&
    !sample.every((entry) => "reading" in entry && entry.reading.assumptions.length > 0);
  return isBatch && !isBigGrid ? [...sample, ...parts.slice(SAMPLED_PARTS).map(readPart)] : [whole];
}

function recordsOf(text: string): PuzzleRecord[] {
  const splitter = createSplitter();
  return [...splitter.push(text), ...splitter.end()];
}

/** Reads every puzzle in a text. A record that cannot be read is an entry with an `error`. */
export function readPuzzles(text: string, options: ReadOptions = {}): Entry[] {
  checkedOptions(options);
  return recordsOf(text).flatMap((record) => readRecord(record, options));
}

/** Reads a text that holds exactly one puzzle, or throws a `PuzzleError`. */
export function readPuzzle(text: string, options: ReadOptions = {}): Reading {
  if (text.length > LIMITS.puzzleCharacters) throw tooLong(1);
  const records = recordsOf(text);
  const entries = records.slice(0, SAMPLED_PARTS).flatMap((record) => readRecord(record, options));
  const second = entries.filter(isRead)[1];
  if (second) throw severalPuzzles(second.line);
  if (entries.length !== 1) return readText(text, 1, checkedOptions(options));
  if ("error" in entries[0]) throw entries[0].error;
  return entries[0].reading;
}
