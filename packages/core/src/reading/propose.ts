import { proposeMaps } from "../colouring/notation.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import { caught, hasSuccess, LIKELY, moved, PLAUSIBLE, unreadable } from "../notation/attempt.ts";
import { cleanLines, isTag, joinLines, type Line, withPlainSymbols } from "../notation/lines.ts";
import { isShareText } from "../notation/prose.ts";
import { indexed, sheetOf, sheetWith } from "../notation/sheet.ts";
import { PuzzleError } from "../validation/errors.ts";
import type { Fields } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { fromAddress } from "./addresses.ts";
import {
  boardField,
  dataFields,
  fromOwnFields,
  isDataField,
  isFields,
  isObjectEnd,
  labelled,
  parseJson,
  textOf,
} from "./json.ts";
import { allowedKinds, COLOURING, kindNamed, optionsIn } from "./kinds.ts";
import { withRulesLeft } from "./leftovers.ts";
import { roleOf } from "./line-roles.ts";
import { parseSource, plainFields } from "./literals.ts";
import { matricesIn, withListsFolded } from "./matrix.ts";
import type { Proposal, Proposals } from "./reading.ts";
import { gridTooLong, severalPuzzles } from "./refusals.ts";
import { fromSheet } from "./sheets.ts";

/** An object with more large fields than this is not searched for a board. */
const MOST_FIELDS = 20;

/** A comment that only numbers a board, or is the one that Gridwright puts above those it makes. */
const CAPTION = /^# ?(?:\d+|\w+ \d\d?×\d\d?, \w+; seed \d+, board \d+)\n/;
const PART_OF_BOARD = /(?<![a-z])(?:sign|equal|same|opposite|diff(?!ic)|constraint|wall)/i;

const SHARE_TEXT = "This is a share text, which holds no board. Paste the grid, or a screenshot.";
const ROUNDED = "A spreadsheet has rounded this puzzle as a number. Import the column as text.";
const MARKUP =
  "Of XML and HTML, only OpenSudoku files are read. Write the board one row a line, as in AABB or 1..0, or send a screenshot.";
const NO_FIELD =
  'No field holds a puzzle. Write its rows in one, as in {"grid": ["1..0", "...1", ".0..", "11.."]}.';

/** The proposals for the one place, among several, that holds a puzzle. An answer beside it is not one. */
function onlyPuzzle(places: readonly Proposals[]): Proposals {
  const holding = (test: (proposal: Proposal) => boolean) =>
    places.filter((place) =>
      place.some((each) => "value" in each && each.likelihood >= PLAUSIBLE && test(each.value[0])),
    );
  const grids = holding(({ puzzle }) => puzzle.kind !== "colouring");
  const unsolved = holding(({ puzzle, position }) => puzzle.kind !== "colouring" && !position);
  const read = places.filter((place) => hasSuccess(place));
  const boards = [unsolved, grids, read].find(({ length }) => length > 0) ?? [];
  if (boards.length > 1) throw severalPuzzles();
  return boards[0] ?? places.flat();
}

/** Whether a field may hold more of the board. A short, flat list is a size, a date or some tags. */
function isBeside(name: string, value: unknown): boolean {
  if (typeof value === "string") return PART_OF_BOARD.test(name) && /\d\D+\d/.test(value);
  return isDataField(name, value) && /[[{].*[[{]|[[{].{24}/.test(textOf(value));
}

const isGroup = (value: unknown): value is Fields =>
  isFields(value) && Object.values(value).every(Array.isArray);

/** Reads one field as a text of its own, with the object's other lists beside it to be accounted for. */
function fromField(fields: Fields, field: string, options: ReadOptions): Proposals {
  const lists = Object.entries(fields)
    .filter(([name, other]) => name !== field && isBeside(name, other))
    .flatMap(([name, other]) => (isGroup(other) ? Object.entries(other) : [[name, other]]))
    .slice(0, MOST_FIELDS)
    .map(([name, other]) => `${name} = ${textOf(other)}`.slice(0, LIMITS.gridCharacters));
  const beside = lists.map((text) => ({ number: 1, text }));
  const stated = { ...optionsIn(fields), ...options };
  const found = caught(() => propose(textOf(fields[field]), 1, stated, beside));
  const proposals =
    found instanceof PuzzleError ? [{ likelihood: PLAUSIBLE, error: found }] : found;
  return labelled(proposals, fields).map((each) =>
    "error" in each ? { ...each, error: moved(each.error, { field }) } : each,
  );
}

function isBatch(value: unknown): boolean {
  if (!Array.isArray(value) || value.length < 2) return false;
  const [first] = value;
  return isFields(first)
    ? boardField(first) !== undefined
    : typeof first === "string" && roleOf(first).is === "puzzle";
}

function boardsIn(fields: Fields, options: ReadOptions): Proposals {
  const own = fromOwnFields(fields, options, "JSON");
  if (own.length > 0) return own;
  const field = boardField(fields);
  if (field) return fromField(fields, field, options);
  const names = dataFields(fields);
  if (names.length > MOST_FIELDS || names.some((name) => isBatch(fields[name])))
    throw severalPuzzles();
  const proposals = onlyPuzzle(names.map((name) => fromField(fields, name, options)));
  if (hasSuccess(proposals) || proposals.some(({ likelihood }) => likelihood >= LIKELY))
    return proposals;
  throw unreadable(NO_FIELD);
}

function fromObject(fields: Fields, line: number, options: ReadOptions): Proposals {
  return withRulesLeft(boardsIn(fields, options), fields, line);
}

export function fromCsvRow(fields: Fields, line: number, options: ReadOptions): Proposals {
  const field = boardField(fields);
  if (!field) throw unreadable("This row holds no puzzle.");
  if (/^\d[.,]\d+E\+\d+$/i.test(String(fields[field]))) throw unreadable(ROUNDED);
  return withRulesLeft(fromField(fields, field, options), fields, line);
}

/** Python or JavaScript, or JSON with a slip in it. With no proposals, it is tried as a grid. */
function fromSource(written: Line[], beside: readonly Line[], options: ReadOptions): Proposals {
  const text = joinLines(written);
  if (!/[[{(]/.test(text)) return [];
  const isData = /^[\s[]*\{\s*["']/.test(text);
  if (!isData && text.length > LIMITS.gridCharacters) return [];
  const lines = indexed(isData ? written : withPlainSymbols(written));
  const source = caught(() => parseSource(lines, isData));
  if (source instanceof PuzzleError) {
    if (isData || source.code === "too-large" || /\[\s*\[|\{\s*"/.test(text)) throw source;
    return [];
  }
  const objects = source.values.filter((value) => value instanceof Map);
  const line = written[0].number;
  if (isData && objects.length > 1) throw severalPuzzles();
  if (isData && objects.length === 1) return fromObject(plainFields(objects[0]), line, options);
  for (const fields of [...objects, source.named].map(plainFields)) {
    const isClaimed =
      Object.values(fields).some(Array.isArray) &&
      caught(() => fromOwnFields(fields, {}, "").length) !== 0;
    const own = isClaimed ? fromOwnFields(fields, options, "source code") : [];
    if (own.length > 0) return withRulesLeft(own, fields, line);
  }
  if (text.length > LIMITS.gridCharacters) return [];
  const named = new Map([source.named, ...objects].flatMap((names) => [...names]));
  const fields = plainFields(named);
  const all = [...withListsFolded(lines, named), ...beside];
  const stated = { ...optionsIn(fields), ...options };
  const places = matricesIn(source).map((tables) => fromSheet(sheetWith(all, tables), stated));
  const proposals = withRulesLeft(onlyPuzzle(places), fields, line);
  if (isData && !hasSuccess(proposals)) throw unreadable(NO_FIELD);
  const isOnlyCode = /^\s*\[|=\s*\[/.test(text) && !/"{3}|'{3}/.test(text);
  return isOnlyCode || hasSuccess(proposals) ? proposals : [];
}

/** A plain grid, or the reason why a text that is known to hold none was refused. */
function fromGrid(lines: Line[], beside: readonly Line[], options: ReadOptions): Proposals {
  const text = joinLines(lines);
  if (text.length > LIMITS.gridCharacters) return [{ likelihood: PLAUSIBLE, error: gridTooLong() }];
  const sheet = sheetOf(lines);
  const proposals = fromSheet(sheetWith([...sheet.lines, ...beside], sheet.tables), options);
  if (hasSuccess(proposals, PLAUSIBLE)) return proposals;
  if (isShareText(text) && lines.length <= 12) throw new PuzzleError("no-board", SHARE_TEXT);
  if (isTag(text) && !hasSuccess(proposals)) throw unreadable(MARKUP);
  return proposals;
}

/** Only a map or JSON has reason to be long, so that anything else can be refused at a glance. */
function mayBeLong(text: string): boolean {
  const start = text.slice(0, LIMITS.gridCharacters);
  if (/\bp\s{1,9}(?:edge|col)|^(?:e )?\w{1,30}[ ,\t]\w{1,30}\r?$/m.test(start)) return true;
  const mostLists = 8 * LIMITS.graphNodes;
  return /:|->|→/.test(start) && text.split(/[\n:/>→]/, mostLists).length < mostLists;
}

/** The reading of a text in a kind's exact format or plainest form, which needs no sheet. */
export function fromPlain(text: string, options: ReadOptions): Proposal | undefined {
  const plain = text.startsWith("#") ? text.replace(CAPTION, "") : text;
  const isKindGuessed = options.kind === undefined;
  for (const kind of allowedKinds(options)) {
    const found = kind.notation.readPlain?.(plain, options);
    if (!found) continue;
    const { puzzle, notation, assumptions, position } = found;
    return { puzzle, notation, assumptions, position, isKindGuessed };
  }
  return undefined;
}

/** Every way to read the text of one record. `beside` holds lists that came with it in other fields. */
export function propose(
  text: string,
  line: number,
  options: ReadOptions,
  beside: readonly Line[] = [],
): Proposals {
  const json = parseJson(text, line);
  if (isFields(json)) return fromObject(json, line, options);
  if (isObjectEnd(text)) throw unreadable("This is only the end of a JSON object.");
  const plain = beside.length === 0 ? fromPlain(text, options) : undefined;
  if (plain) return [{ likelihood: 1, value: [plain] }];
  if (text.length > LIMITS.gridCharacters && !mayBeLong(text)) throw gridTooLong();

  const lines = cleanLines(text, line);
  const cleaned = joinLines(lines);
  if (cleaned.trim() === "") throw new PuzzleError("no-board", "The text is empty.");
  const unwrapped = parseJson(cleaned, line);
  if (isFields(unwrapped)) return fromObject(unwrapped, line, options);
  const address = fromAddress(lines, options);
  if (address.length > 0) return address;

  const isMapAsked = kindNamed(options.kind) === COLOURING;
  const maps = isMapAsked || options.kind === undefined ? proposeMaps(lines, isMapAsked) : [];
  if (maps.some(({ likelihood }) => likelihood === 1)) return maps;
  const source = fromSource(lines, beside, options);
  if (source.length > 0) return [...maps, ...source];
  if (!isMapAsked) return [...maps, ...fromGrid(lines, beside, options)];
  const advice = "List each node with its neighbours, as in WA: NT SA, or one edge a line.";
  return [...maps, { likelihood: 0, error: unreadable(`No map was found. ${advice}`) }];
}
