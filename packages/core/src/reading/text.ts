import { readGraph } from "../colouring/notation.ts";
import { caught, placed, unreadable } from "../notation/attempt.ts";
import {
  joinLines,
  type Line,
  splitLines,
  withoutMarkup,
  withPlainSymbols,
} from "../notation/lines.ts";
import { withoutCaption } from "../notation/plain.ts";
import { isShareText } from "../notation/prose.ts";
import { checkGridLength, gridTooLong, sheetOf } from "../notation/sheet.ts";
import { PuzzleError, type ReadOptions } from "../validation/errors.ts";
import type { Fields } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { readAddress } from "./addresses.ts";
import { readingOf } from "./choose.ts";
import { readGrid } from "./grids.ts";
import {
  boardField,
  isFields,
  isObjectEnd,
  labelled,
  parseJson,
  puzzleIn,
  statedIn,
} from "./json.ts";
import { allowedKinds, COLOURING, kindNamed } from "./kinds.ts";
import { parseSource, plainFields, type Source } from "./literals.ts";
import { matricesIn } from "./matrix.ts";
import type { Reading } from "./reading.ts";

export function tooLong(line: number): PuzzleError {
  const message = `One puzzle's text may have at most ${LIMITS.puzzleCharacters} characters.`;
  return new PuzzleError("too-large", message, { line });
}

export function cleanLines(text: string, firstLine: number): Line[] {
  return splitLines(text, firstLine).map((line) => ({ ...line, text: withoutMarkup(line.text) }));
}

/** Reads the value of one field as a text of its own. A slip in it is placed by the field's name. */
export function readField(fields: Fields, field: string, options: ReadOptions): Reading {
  const value = fields[field];
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const reading = caught(() => readText(text, 1, statedIn(fields, options)));
  if (!(reading instanceof PuzzleError)) return labelled(reading, fields);
  throw new PuzzleError(reading.code, reading.message, { field }, reading.choices);
}

function readOwnFields(
  fields: Fields,
  options: ReadOptions,
  notation: string,
): Reading | undefined {
  const puzzle = puzzleIn(fields, options);
  return puzzle && labelled({ puzzle, notation, assumptions: [] }, fields);
}

function readObject(fields: Fields, options: ReadOptions): Reading {
  const own = readOwnFields(fields, options, "JSON");
  if (own) return own;
  const field = boardField(fields);
  if (field) return readField(fields, field, options);
  throw unreadable("Expected a field that holds a puzzle: regions, grid, top or edges.");
}

/** Python or JavaScript, or JSON with a slip in it. */
function readData(source: Source, options: ReadOptions): Reading | undefined {
  const objects = source.values.filter((value) => value instanceof Map);
  if (objects.length > 1) throw severalPuzzles();
  const fields = objects.map(plainFields).at(0);
  return fields && (boardField(fields) || isOwn(fields)) ? readObject(fields, options) : undefined;
}

function isOwn(fields: Fields): boolean {
  return (
    Object.values(fields).some(Array.isArray) && caught(() => puzzleIn(fields, {})) !== undefined
  );
}

/** The one matrix that is a board. `undefined` leaves the text to be read as a plain grid. */
function readMatrix(
  source: Source,
  lines: readonly Line[],
  options: ReadOptions,
): Reading | undefined {
  const results = matricesIn(source.values, source.named).map((tables) =>
    caught(() => readGrid({ lines, tables }, options)),
  );
  const readings = results.filter((each): each is Reading => !(each instanceof PuzzleError));
  if (readings.length > 1) throw severalPuzzles();
  const text = joinLines(lines);
  const isOnlyCode = /^\s*\[|=\s*\[/.test(text) && !/"""|'''/.test(text);
  if (readings.length === 0 && results.length > 0 && isOnlyCode) throw results[0];
  return readings[0];
}

/** Python or JavaScript, or JSON with a slip in it. */
function readSource(lines: readonly Line[], options: ReadOptions): Reading | undefined {
  const text = joinLines(lines);
  if (!/[[{(]/.test(text)) return undefined;
  const isData = /^[\s[]*\{\s*["']/.test(text);
  if (!isData) checkGridLength(lines);
  const source = caught(() => parseSource(isData ? lines : withPlainSymbols(lines), isData));
  if (source instanceof PuzzleError) {
    if (isData || source.code === "too-large" || /\[\s*\[|\{\s*"/.test(text)) throw source;
    return undefined;
  }
  const data = isData ? readData(source, options) : undefined;
  if (data) return data;
  checkGridLength(lines);
  const own = [...source.values.filter((value) => value instanceof Map), source.named]
    .map(plainFields)
    .find(isOwn);
  return own ? readOwnFields(own, options, "source code") : readMatrix(source, lines, options);
}

export function severalPuzzles(line?: number): PuzzleError {
  return unreadable("The text holds more than one puzzle. Give one at a time.", { line });
}

function readLines(lines: readonly Line[], options: ReadOptions): Reading {
  const text = joinLines(lines);
  if (text.trim() === "") throw new PuzzleError("no-board", "The text is empty.");
  const isColouring = kindNamed(options.kind) === COLOURING;
  const special =
    readAddress(lines, options) ??
    (isColouring || options.kind === undefined ? readGraph(lines, isColouring) : undefined) ??
    readSource(lines, options);
  if (special) return special;
  if (isColouring) throw unreadable("Expected a map: JSON, DIMACS, or lines such as WA: NT SA.");
  const reading = caught(() => readGrid(sheetOf(lines), options));
  if (!(reading instanceof PuzzleError)) return reading;
  if (reading.code === "ambiguous" || !isShareText(text) || lines.length > 12) throw reading;
  const message = "This is a share text, which holds no board. Paste the grid, or a screenshot.";
  throw new PuzzleError("no-board", message);
}

/** Only a map or JSON has reason to be long, so that anything else can be refused at a glance. */
function mayBeLong(text: string): boolean {
  const start = text.slice(0, LIMITS.gridCharacters);
  if (/\bp\s{1,9}(?:edge|col)/.test(start)) return true;
  const mostLists = 8 * LIMITS.graphNodes;
  return /:|->|→/.test(start) && text.split(/[\n:/>→]/, mostLists).length < mostLists;
}

function readAnyText(text: string, firstLine: number, options: ReadOptions): Reading {
  if (text.length > LIMITS.puzzleCharacters) throw tooLong(firstLine);
  const json = parseJson(text, firstLine);
  if (isFields(json)) return readObject(json, options);
  if (isObjectEnd(text)) throw unreadable("This is only the end of a JSON object.");
  const plain = withoutCaption(text);
  for (const { notation } of allowedKinds(options)) {
    const found = notation.readPlain?.(plain, options);
    if (found) return readingOf(found);
  }
  if (text.length > LIMITS.gridCharacters && !mayBeLong(text)) throw gridTooLong(firstLine);
  const lines = cleanLines(text, firstLine);
  const unwrapped = parseJson(joinLines(lines), firstLine);
  return isFields(unwrapped) ? readObject(unwrapped, options) : readLines(lines, options);
}

/** Reads a text as exactly one puzzle. Every error has a line. */
export function readText(text: string, firstLine: number, options: ReadOptions): Reading {
  const reading = caught(() => readAnyText(text, firstLine, options));
  if (reading instanceof PuzzleError) throw placed(reading, { line: firstLine });
  return reading;
}
