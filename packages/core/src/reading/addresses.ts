import { listOf } from "../grid/wording.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { caught, placed, unreadable } from "../notation/attempt.ts";
import { isComment, type Line } from "../notation/lines.ts";
import { PuzzleError, type ReadOptions } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";
import { allowedKinds, gridKinds } from "./kinds.ts";
import type { Reading } from "./reading.ts";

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

function readPuzzlink(path: string): Puzzle {
  const [name, ...parts] = path
    .replace(/%2F/gi, "/")
    .replace(/[.,;!?]$/, "")
    .split("/");
  const type = name.toLowerCase().replace(/_(?:edit|play)$/, "");
  const links = gridKinds().flatMap(({ notation }) => notation.puzzlink ?? []);
  const link = links.find(({ types }) => types.includes(type));
  if (!link) {
    const types = listOf(
      links.map(({ types }) => types[0]),
      "or",
    );
    throw unreadable(`Expected a puzz.link address of ${types}, found ${quoted(type)}.`);
  }
  const [columns, rows, ...data] = parts;
  if (!/^\d\d?,\d\d?$/.test(`${columns},${rows}`)) {
    throw unreadable(`Expected the sides of the board after ${type}, such as ${type}/9/9.`);
  }
  return link.read(
    { rows: Number(rows), columns: Number(columns) },
    data.join("/").replace(/\/$/, ""),
  );
}

function readTatham(parameters: string, escaped: string): Puzzle {
  if (/^\d+x\d+n\d/.test(parameters)) {
    throw unreadable(
      "Tatham's map is not read. Write a map as DIMACS, or lines such as WA: NT SA.",
    );
  }
  const description = escaped.replace(/%2F/gi, "/").replace(/%2C/gi, ",");
  const games = gridKinds().flatMap(({ notation }) => notation.tatham ?? []);
  const game = games.find(({ pattern }) => pattern.test(`${parameters}:${description}`));
  if (game) return game.read(parameters, description);
  const names = listOf(
    games.map(({ game }) => game),
    "or",
  );
  throw unreadable(`Expected a game ID of ${names}, found one that starts ${quoted(parameters)}.`);
}

function addressesIn({ number, text }: Line) {
  const at = ({ index }: RegExpExecArray) => ({ line: number, column: index + 1 });
  return [
    ...[...text.matchAll(PUZZLINK)].map((match) => ({
      place: at(match),
      notation: "a puzz.link address",
      read: () => readPuzzlink(match[1]),
    })),
    ...tathamIds(text).map((match) => ({
      place: at(match),
      notation: "a Tatham game ID",
      read: () => readTatham(match[1], match[2]),
    })),
  ];
}

function withOptions(puzzle: Puzzle, options: ReadOptions): Puzzle {
  const kind: Kind = kindOf(puzzle);
  if (allowedKinds(options).includes(kind)) return kind.notation.readFields({ ...puzzle }, options);
  throw unreadable(`This is a ${puzzle.kind} puzzle, but ${options.kind} was asked for.`);
}

/** The puzzle in a Tatham game ID or a puzz.link address, if the lines hold one. */
export function readAddress(lines: readonly Line[], options: ReadOptions): Reading | undefined {
  const [first, ...rest] = lines.filter(({ text }) => !isComment(text)).flatMap(addressesIn);
  if (!first) {
    if (!TATHAM_SEED.test(lines[0].text)) return undefined;
    const message = "This is a random seed, which holds no board. Copy the game ID, with a colon.";
    throw new PuzzleError("no-board", message);
  }
  const puzzle = caught(() => withOptions(first.read(), options));
  if (puzzle instanceof PuzzleError) throw placed(puzzle, first.place);
  const other = rest.find(({ read }) => JSON.stringify(read()) !== JSON.stringify(first.read()));
  if (other) throw unreadable("A second puzzle starts here. Give one at a time.", other.place);
  return { puzzle, notation: first.notation, assumptions: [] };
}
