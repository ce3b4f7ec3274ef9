import { listOf } from "../grid/wording.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import { attempt, placed, unreadable } from "../notation/attempt.ts";
import { isComment, joinLines, type Line } from "../notation/lines.ts";
import { type Place, PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";
import { allowedKinds, GRID_KINDS } from "./kinds.ts";
import type { Proposals } from "./reading.ts";

/** A puzzle in one of the forms of puzz.link or of Tatham's collection, not yet read. */
interface Address {
  readonly text: string;
  readonly place: Place;
  readonly notation: string;
  /** Throws if no kind knows the address. Otherwise gives a way to read it for each that may. */
  readers(): { kind: Kind; read(): Puzzle; assumption?: string }[];
}

/** The first line of a saved file. */
export const SAVED_FILE = /^\W{0,3}(?:pzprv3|SAVEFILE:41:)/;
const PUZZLINK =
  /(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)\/p(?:\.html)?\?(?:type=\w{1,12}&)?([^\s<>()"'|&#]*)/gi;
/** Bare, or after the `#` of an address of the collection's web version. */
const TATHAM =
  /(?<=^|[\s#"'(<])(\d\d?(?:x\d\d?)?[a-z\d]{0,8})(?::|%3A)((?=[\d_]{0,9}[a-z/_%])[\w/,%]+)(?=$|[\s"')>]|\.(?:\s|$))/gi;
const TATHAM_SEED = /^\s*\d\d?(?:x\d\d?)?[a-z]{1,5}#\w+\s*$/;

/** "1:AABB" is a numbered row, and "4:2/1/3…" is a game. */
function tathamIds(text: string): RegExpExecArray[] {
  const isId = ([, parameters, description]: RegExpExecArray) =>
    parameters.includes("x") || /\/.*\/.*\/|%2F/i.test(description) || /^\d+j/.test(parameters);
  return text.includes(":") || text.includes("%3") ? [...text.matchAll(TATHAM)].filter(isId) : [];
}

export function hasAddress(text: string): boolean {
  return text.search(PUZZLINK) >= 0 || tathamIds(text).length > 0;
}

function linksOf(name: string) {
  const type = name.toLowerCase().replace(/_(?:edit|play)$/, "");
  const links = GRID_KINDS.flatMap((kind) =>
    kind.notation.puzzlink ? { kind, ...kind.notation.puzzlink } : [],
  );
  const found = links.filter(({ types }) => types.includes(type));
  if (found.length > 0) return found;
  const known = [...new Set(links.map(({ types }) => types[0]))];
  throw unreadable(
    `Expected a puzz.link address of ${listOf(known, "or")}, found ${quoted(type)}.`,
  );
}

function shapeOf(rows?: string, columns?: string) {
  if (/^\d\d?,\d\d?$/.test(`${rows},${columns}`))
    return { rows: Number(rows), columns: Number(columns) };
  throw unreadable("Expected the numbers of columns and rows after the type, as in sudoku/9/9.");
}

function puzzlinkReaders(path: string): ReturnType<Address["readers"]> {
  const [name, ...parts] = path
    .replace(/%2F/gi, "/")
    .replace(/%3A/gi, ":")
    .replace(/[.,;!?]$/, "")
    .split("/");
  if (SAVED_FILE.test(name)) return pzprReaders([name, ...parts].join("/").replaceAll("%20", " "));
  // A variant's name and a flag may stand before the size.
  const isVariant = /^\D/.test(parts[0] ?? "");
  const [columns, rows, ...data] = parts.slice(parts.findIndex((part) => /^\d/.test(part)));
  const assumption = isVariant
    ? "the usual rules hold, though the address is marked as a variant"
    : undefined;
  return linksOf(name).map(({ kind, read }) => ({
    kind,
    assumption,
    read: () => read(shapeOf(rows, columns), data.join("/").replace(/\/$/, "")),
  }));
}

/** `game` is its name in a saved file. An ID alone does not say which game it is for. */
function tathamReaders(parameters: string, escaped: string, game?: string) {
  if (/^\d+x\d+n\d/.test(parameters)) {
    throw unreadable(
      "Tatham's map is not read. Write a map as DIMACS, or lines such as WA: NT SA.",
    );
  }
  const description = escaped.replace(/%2F/gi, "/").replace(/%2C/gi, ",");
  const games = GRID_KINDS.flatMap((kind) =>
    kind.notation.tatham ? { kind, ...kind.notation.tatham } : [],
  );
  const found = games.filter((each) =>
    game
      ? game.toLowerCase().startsWith(each.game.slice(0, 4))
      : each.pattern.test(`${parameters}:${description}`),
  );
  if (found.length === 0 || !/^\d/.test(parameters)) {
    const names = listOf(
      games.map((each) => each.game),
      "or",
    );
    throw unreadable(
      `Expected a game ID of ${names}, found one that starts ${quoted(game ?? parameters)}.`,
    );
  }
  return found.map(({ kind, read, assumption }) => ({
    kind,
    assumption: assumption?.(parameters),
    read: () => read(parameters, description),
  }));
}

/** After `pzprv3`: the type, the rows, the columns unless the board is always square, and the cells. */
function pzprReaders(text: string) {
  const [, [name] = [""], [rows] = [], ...rest] = text
    .split(/[\n/]/)
    .filter((line) => line.trim())
    .map((line) => line.trim().split(/\s+/));
  const hasColumns = rest[0]?.length === 1;
  return linksOf(name).map(({ kind, readFile }) => ({
    kind,
    assumption: "any marks saved with the puzzle are left out",
    read() {
      if (!readFile)
        throw unreadable(`A saved ${name} file is not read. Copy its address instead.`);
      return readFile(
        shapeOf(rows, hasColumns ? rest[0][0] : rows),
        rest.slice(hasColumns ? 1 : 0),
      );
    },
  }));
}

function saveReaders(text: string) {
  const field = (name: string) =>
    new RegExp(`(?:^|\\s)${name} {0,4}:\\d+:(\\S*)`).exec(text)?.[1] ?? "";
  const readers = tathamReaders(field("PARAMS"), field("DESC"), field("GAME") || "?");
  const moves = field("MOVE") ? "the moves saved with the puzzle are left out" : undefined;
  return readers.map((each) => ({
    ...each,
    assumption: [each.assumption, moves].filter(Boolean).join("; "),
  }));
}

function addressesIn(lines: readonly Line[]): Address[] {
  const start = lines.findIndex(({ text }) => SAVED_FILE.test(text));
  if (start >= 0) {
    const [text, place] = [joinLines(lines.slice(start)), { line: lines[start].number }];
    return lines[start].text.includes("pzprv3")
      ? [{ text, place, notation: "a pzprv3 file", readers: () => pzprReaders(text) }]
      : [{ text, place, notation: "a saved game of Tatham's", readers: () => saveReaders(text) }];
  }
  return lines.flatMap(({ number, text }) => {
    const at = ({ 0: text, index }: RegExpExecArray) => ({
      text,
      place: { line: number, column: index + 1 },
    });
    const links = [...text.matchAll(PUZZLINK)].map((match) => ({
      ...at(match),
      notation: "a puzz.link address",
      readers: () => puzzlinkReaders(match[1]),
    }));
    const ids = tathamIds(text).map((match) => ({
      ...at(match),
      notation: "a Tatham game ID",
      readers: () => tathamReaders(match[1], match[2]),
    }));
    return [...links, ...ids];
  });
}

/** The readings of a game ID, a puzz.link address or a saved file, if the lines hold one. */
export function fromAddress(lines: readonly Line[], options: ReadOptions): Proposals {
  const [first, ...rest] = addressesIn(lines.filter(({ text }) => !isComment(text)));
  if (!first) {
    if (!TATHAM_SEED.test(lines[0].text)) return [];
    const message = "This is a random seed, which holds no board. Copy the game ID, with a colon.";
    throw new PuzzleError("no-board", message);
  }
  const other = rest.find(({ text }) => text !== first.text);
  if (other) throw unreadable("A second puzzle starts here. Give one at a time.", other.place);
  const proposals = first.readers().map(({ kind, read, assumption }) =>
    attempt(1, () => {
      const fields = { ...read() };
      if (!allowedKinds(options).includes(kind))
        throw unreadable(`This is a ${fields.kind} puzzle, but ${options.kind} was asked for.`);
      const puzzle = kind.notation.readFields(fields, options);
      return [{ puzzle, notation: first.notation, assumptions: assumption ? [assumption] : [] }];
    }),
  );
  return proposals.map((each) =>
    "error" in each ? { ...each, error: placed(each.error, first.place) } : each,
  );
}
