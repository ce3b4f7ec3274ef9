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

/** One kind's way to read an address, with what that reading takes for granted. */
type Reader = { kind: Kind; read(): Puzzle; notes: (string | false | undefined)[] };

/** The first line of a saved file. */
export const SAVED_FILE = /^\W{0,3}(?:pzprv3|SAVEFILE:41:)/;
const PUZZLINK =
  /(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)\/p(?:\.html)?\?(?:type=\w{1,12}&)?([^\s<>()"'|&#]*)/gi;
/** Bare, or after the `#` of an address of the collection's web version. */
const TATHAM =
  /(?<=^|[\s#"'(<])(\d\d?(?:x\d\d?)?[a-z\d]{0,8})(?::|%3A)((?=[\d_]{0,9}[a-z/_%])[\w/,%]+)(?=$|[\s"')>]|\.(?:\s|$))/gi;
const TATHAM_SEED = /^\s*\d\d?(?:x\d\d?)?[a-z]{1,5}#\w+\s*$/;
const SEED = "This is a random seed, which holds no board. Copy the game ID, with a colon.";

/** The puzz.link addresses and game IDs in a line. "1:AABB" is a numbered row, and "4:2/1/3…" an ID. */
export function addressesIn(text: string): RegExpExecArray[] {
  const isId = ([, parameters, description]: RegExpExecArray) =>
    parameters.includes("x") || /\/.*\/.*\/|%2F/i.test(description) || /^\d+j/.test(parameters);
  const ids = /:|%3/.test(text) ? [...text.matchAll(TATHAM)].filter(isId) : [];
  return [...text.matchAll(PUZZLINK), ...ids];
}

function linksOf(name: string) {
  const type = name.toLowerCase().replace(/_(?:edit|play)$/, "");
  const links = GRID_KINDS.flatMap((kind) =>
    kind.notation.puzzlink ? { kind, ...kind.notation.puzzlink } : [],
  );
  const found = links.filter(({ types }) => types.includes(type));
  if (found.length > 0) return found;
  const known = listOf([...new Set(links.map(({ types }) => types[0]))], "or");
  throw unreadable(`Expected a puzz.link address of ${known}, found ${quoted(type)}.`);
}

function shapeOf(rows?: string, columns?: string) {
  if (/^\d\d?,\d\d?$/.test(`${rows},${columns}`))
    return { rows: Number(rows), columns: Number(columns) };
  throw unreadable("Expected the numbers of columns and rows after the type, as in sudoku/9/9.");
}

/** Restores the punctuation that a browser or a chat escaped. */
const unescaped = (text: string) => text.replace(/%(?:2[0CF]|3A)/gi, decodeURIComponent);

function puzzlinkReaders(path: string): Reader[] {
  if (SAVED_FILE.test(path)) return pzprReaders(path);
  const [name, ...parts] = path.replace(/\/?[.,;!?]?$/, "").split("/");
  // A variant's name and a flag may stand before the size.
  const start = parts.findIndex((part) => /^\d/.test(part));
  const [columns, rows, ...data] = parts.slice(start);
  return linksOf(name).map(({ kind, read }) => ({
    kind,
    read: () => read(shapeOf(rows, columns), data.join("/")),
    notes: [start > 0 && "the usual rules hold, though the address is marked as a variant"],
  }));
}

/** `game` is its name in a saved file. An ID alone does not say which game it is for. */
function tathamReaders(parameters: string, description: string, game?: string): Reader[] {
  if (/^\d+x\d+n\d/.test(parameters))
    throw unreadable(
      "Tatham's map is not read. Write a map as DIMACS, or lines such as WA: NT SA.",
    );
  const games = GRID_KINDS.flatMap((kind) =>
    kind.notation.tatham ? { kind, ...kind.notation.tatham } : [],
  );
  const found = games.filter((each) =>
    game
      ? game.toLowerCase().startsWith(each.game.slice(0, 4))
      : each.pattern.test(`${parameters}:${description}`),
  );
  if (found.length === 0 || !/^\d/.test(parameters)) {
    const names = games.map((each) => each.game);
    const start = quoted(game ?? parameters);
    throw unreadable(
      `Expected a game ID of ${listOf(names, "or")}, found one that starts ${start}.`,
    );
  }
  return found.map(({ kind, read, assumption }) => ({
    kind,
    read: () => read(parameters, description),
    notes: [assumption?.(parameters)],
  }));
}

/** After `pzprv3`: the type, the rows, the columns unless the board is always square, and the cells. */
function pzprReaders(text: string): Reader[] {
  const [, [name] = [""], [rows] = [], ...rest] = text
    .split(/[\n/]/)
    .filter((line) => line.trim())
    .map((line) => line.trim().split(/\s+/));
  const [[columns], ...cells] = rest[0]?.length === 1 ? rest : [[rows], ...rest];
  return linksOf(name).map(({ kind, readFile }) => ({
    kind,
    read: () => readFile(shapeOf(rows, columns), cells),
    notes: ["any marks saved with the puzzle are left out"],
  }));
}

function saveReaders(text: string): Reader[] {
  const field = (name: string) =>
    new RegExp(`(?:^|\\s)${name} {0,4}:\\d+:(\\S*)`).exec(text)?.[1] ?? "";
  const moves = field("MOVE") && "the moves saved with the puzzle are left out";
  const readers = tathamReaders(field("PARAMS"), field("DESC"), field("GAME") || "?");
  return readers.map((each) => ({ ...each, notes: [...each.notes, moves] }));
}

function proposalsOf(readers: Reader[], notation: string, place: Place, options: ReadOptions) {
  const proposals = readers.map(({ kind, read, notes }) =>
    attempt(1, () => {
      const fields = { ...read() };
      if (!allowedKinds(options).includes(kind))
        throw unreadable(`This is a ${fields.kind} puzzle, but ${options.kind} was asked for.`);
      const assumptions = notes.flatMap((note) => note || []);
      return [{ puzzle: kind.notation.readFields(fields, options), notation, assumptions }];
    }),
  );
  return proposals.map((each) =>
    "error" in each ? { ...each, error: placed(each.error, place) } : each,
  );
}

/** The readings of a game ID, a puzz.link address or a saved file, if the lines hold one. */
export function fromAddress(all: readonly Line[], options: ReadOptions): Proposals {
  const lines = all.filter(({ text }) => !isComment(text));
  const start = lines.findIndex(({ text }) => SAVED_FILE.test(text));
  if (start >= 0) {
    const [text, place] = [joinLines(lines.slice(start)), { line: lines[start].number }];
    return lines[start].text.includes("pzprv3")
      ? proposalsOf(pzprReaders(text), "a pzprv3 file", place, options)
      : proposalsOf(saveReaders(text), "a saved game of Tatham's", place, options);
  }
  const [first, ...rest] = lines.flatMap(({ number: line, text }) =>
    addressesIn(text).map((match) => ({ match, line, column: match.index + 1 })),
  );
  if (!first && TATHAM_SEED.test(all[0].text)) throw new PuzzleError("no-board", SEED);
  if (!first) return [];
  const { match, ...place } = first;
  const other = rest.find((each) => each.match[0] !== match[0]);
  if (other) throw unreadable("A second puzzle starts here. Give one at a time.", other);
  const [, head, description] = match;
  return description === undefined
    ? proposalsOf(puzzlinkReaders(unescaped(head)), "a puzz.link address", place, options)
    : proposalsOf(tathamReaders(head, unescaped(description)), "a Tatham game ID", place, options);
}
