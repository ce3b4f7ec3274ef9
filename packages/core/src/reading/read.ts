// Reading is one pass: split the text into records, propose readings of each, and choose one.
import type { ReadOptions } from "../kinds/read-options.ts";
import { kindOf } from "../kinds/registry.ts";
import { caught, placed } from "../notation/attempt.ts";
import { isComment, splitLines } from "../notation/lines.ts";
import { isProse } from "../notation/prose.ts";
import { SHORTEST_LIST } from "../notation/sheet.ts";
import { commonest, SYMBOL } from "../notation/table.ts";
import { type Choice, PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import { choose, chooseAmong, isSolvable } from "./choose.ts";
import { csvFields } from "./csv.ts";
import {
  boardField,
  dataFields,
  idOf,
  isFields,
  parseJson,
  textOf,
  withLongIdsQuoted,
} from "./json.ts";
import { checkedOptions } from "./kinds.ts";
import { roleOf } from "./line-roles.ts";
import { fromCsvRow, fromPlain, propose } from "./propose.ts";
import type { Entry, PuzzleRecord, Reading } from "./reading.ts";
import { checkText, severalPuzzles, tooLong } from "./refusals.ts";
import { createSplitter } from "./splitter.ts";

/** The first few parts show whether a record is a batch, so the rest of a bad one is not tried. */
const SAMPLED_PARTS = 3;

/** Reads a record as exactly one puzzle. Every error has a line. */
function readEntry(record: PuzzleRecord, options: ReadOptions): Entry {
  const { line, text, header } = record;
  if (text.length > LIMITS.puzzleCharacters) return { line, error: tooLong(line) };
  const row = header === undefined ? undefined : csvFields(header, text);
  const reading = caught(() =>
    choose(row ? fromCsvRow(row, line, options) : propose(text, line, options)),
  );
  if (!(reading instanceof PuzzleError)) return { line, reading };
  const fields = row ?? caught(() => parseJson(text, line));
  return { line, error: placed(reading, { line }), ...(isFields(fields) && idOf(fields)) };
}

const isRead = (entry: Entry) => "reading" in entry || entry.error.code === "ambiguous";
const isSolved = (entry: Entry) =>
  "reading" in entry ? isSolvable(entry.reading.puzzle) : isRead(entry);

/** The items of a JSON list, or the large fields of an object, unless they are the rows of a board. */
function itemsOf({ text, line }: PuzzleRecord): PuzzleRecord[] {
  const json = caught(() => parseJson(withLongIdsQuoted(text), line));
  if (json instanceof PuzzleError) return [];
  const partsOf = (texts: string[]) => texts.map((item) => ({ line, text: item }));
  if (isFields(json) && !boardField(json)) {
    const texts = dataFields(json).map((name) => textOf(json[name]));
    return partsOf(texts.filter((item) => !isProse(item) || /^[[{]/.test(item)));
  }
  const items = Array.isArray(json) ? json.map(textOf) : [];
  return items.length > 3 && items.every(({ length }) => length < 36) ? [] : partsOf(items);
}

/** Whether the long lines of a text are the rows of the board that was read from it. */
function isWideGrid({ puzzle }: Reading, text: string): boolean {
  if (puzzle.kind === "colouring") return true;
  const { rows, columns } = kindOf(puzzle).form.shape(puzzle);
  return columns >= SHORTEST_LIST - 2 && text.split("\n").length >= rows;
}

/** Reads parts as records of their own, if enough of the first few pass a test. */
function readParts(
  parts: readonly PuzzleRecord[],
  least: number,
  test: (entry: Entry) => boolean,
  options: ReadOptions,
): Entry[] | undefined {
  const readPart = (part: PuzzleRecord) => readChecked(part, options);
  const sample = parts.slice(0, SAMPLED_PARTS).flatMap(readPart);
  if (sample.filter(test).length < least) return undefined;
  return [...sample, ...parts.slice(SAMPLED_PARTS).flatMap(readPart)];
}

/** Settles a line that has two readings, where only one of them suits the lines that have one. */
function settled(entries: Entry[], lines: readonly PuzzleRecord[], options: ReadOptions): Entry[] {
  const clear = lines.filter((_, index) => "reading" in entries[index]).slice(0, 2 * SAMPLED_PARTS);
  const readAs = (line: PuzzleRecord, choice: Choice) =>
    readEntry(line, { ...options, ...choice.options });
  const suits = (choice: Choice) =>
    clear.length > 1 && clear.every((line) => isSolved(readAs(line, choice)));
  return entries.map((entry, index) => {
    const [choice, other] = "error" in entry ? entry.error.choices.filter(suits) : [];
    const again = choice && !other ? readAs(lines[index], choice) : entry;
    if (again !== entry && "reading" in again)
      again.reading.assumptions.push(`this is ${choice.label}, like the other lines`);
    return again;
  });
}

/** An entry for each line, where the lines are short puzzles, such as 16 clues, and not rows. */
function readLines(record: PuzzleRecord, whole: Entry, options: ReadOptions): Entry[] | undefined {
  const { text, line } = record;
  if (!text.includes("\n") || /^\s*\{/.test(text)) return undefined;
  const all = splitLines(text, line).filter((each) => each.text.trim() && !isComment(each.text));
  const lines = Number(all[0]?.text) === all.length - 1 ? all.slice(1) : all;
  const sample = lines
    .slice(0, SAMPLED_PARTS * 2)
    .filter((each) => each.text.length >= SHORTEST_LIST);
  const widths = sample
    .map((each) => roleOf(each.text))
    .flatMap((role) => (role.is === "row" && role.width >= SHORTEST_LIST ? role.width : []));
  const width = commonest(widths) ?? 0;
  // A row of a wide binary board would read as a small board of its own.
  const twoSymbols = sample.filter(
    (row) => new Set(row.text.match(SYMBOL)).size <= 3 && !/[2-9]/.test(row.text),
  );
  if (widths.length < 2 || (width < 36 && twoSymbols.length * 2 > widths.length)) return undefined;
  const isBoard = "reading" in whole && isWideGrid(whole.reading, text);
  if (isBoard && isSolved(whole)) return undefined;
  const mayBeRows = isBoard || Math.abs(width - lines.length) <= 2;
  const parts = lines.map(({ number, text }) => ({ line: number, text }));
  const entries = mayBeRows
    ? readParts(parts, Math.min(SAMPLED_PARTS, parts.length), isSolved, options)
    : readParts(parts, 2, isRead, options);
  return entries?.length === parts.length ? settled(entries, parts, options) : entries;
}

function readChecked(record: PuzzleRecord, options: ReadOptions): Entry[] {
  // Bare Sudoku lines come by the million, so they go straight to the kinds' quick paths.
  const plain =
    record.header === undefined && record.text.length === 81 && fromPlain(record.text, options);
  if (plain) return [{ line: record.line, reading: chooseAmong([plain]) }];
  const whole = readEntry(record, options);
  if (record.header !== undefined || record.text.length > LIMITS.puzzleCharacters) return [whole];
  const items = isRead(whole) ? undefined : readParts(itemsOf(record), 1, isRead, options);
  return items ?? readLines(record, whole, options) ?? [whole];
}

/** The options of the last call and their checked form, since a batch passes the same each time. */
let lastOptions: [given: ReadOptions | undefined, checked: ReadOptions] = [undefined, {}];

/** Reads one record of a batch. It gives several entries where the record was several puzzles. */
export function readRecord(record: PuzzleRecord, options?: ReadOptions): Entry[] {
  if (options !== lastOptions[0]) lastOptions = [options, checkedOptions(options)];
  return readChecked(record, lastOptions[1]);
}

function recordsOf(text: string): PuzzleRecord[] {
  const splitter = createSplitter();
  return splitter.push(text).concat(splitter.end());
}

/** Reads every puzzle in a text. A record that cannot be read is an entry with an `error`. */
export function readPuzzles(text: string, options: ReadOptions = {}): Entry[] {
  checkText(text);
  const checked = checkedOptions(options);
  return recordsOf(text).flatMap((record) => readChecked(record, checked));
}

/** Reads a text that holds exactly one puzzle, or throws a `PuzzleError`. */
export function readPuzzle(text: string, options: ReadOptions = {}): Reading {
  checkText(text);
  const checked = checkedOptions(options);
  const records = text.length > LIMITS.gridCharacters ? [] : recordsOf(text);
  const entries = records.slice(0, SAMPLED_PARTS).flatMap((record) => readChecked(record, checked));
  const second = entries.filter(isRead)[1];
  if (second) throw severalPuzzles(second.line);
  const entry = entries.length === 1 ? entries[0] : readEntry({ line: 1, text }, checked);
  if ("error" in entry) throw entry.error;
  return entry.reading;
}
