import { type IndexedLine, type Token, tokensOf, wholeLine } from "../../../notation/table.ts";
import type { Sign } from "./signs.ts";

/** Signs as they were listed, before it is known whether rows and columns count from 0 or from 1. */
export interface Entry {
  readonly isEqual: boolean;
  /** The row and column of one cell, then of the other. */
  readonly numbers: readonly number[];
  readonly token: Token;
}

const CELL = String.raw`r\d\d?c\d\d?|\(\d\d?, ?\d\d?\)`;
/** `r1c1=r1c2` or `(1,1)×(1,2)`, which may run on to a third cell and may share a line with the board. */
const CHAIN = new RegExp(`(?:${CELL})(?: ?(?:==?|[×x≠✖]|!=) ?(?:${CELL}))+`, "gi");
const SIGN =
  /(?<![a-z])(?:not[ _-]?equals?|equal(?:s|ity)?|eq|same|opp(?:osites?)?|diff(?:er(?:ent|ence|s)?|s)?|cross(?:es)?|neq|x)(?![a-z])|!=|<>|==?|[×≠✖]/gi;
const DIRECTION = /\b(?:([hr]|right|hori[a-z]+)|[vd]|down|vert[a-z]+)\b/gi;
const ASSIGNMENT = /^(?!\s*\d)[^=[(]{0,40}[a-z_\]] ?[=:] ?(?=[[({]|$)/i;
const FIELD_NAME = /["']\w{1,20}["'] ?:/g;

/** Fields that name a cell's column before its row. */
const COLUMN_FIRST = /^[^\d]*["'](?:x|c|col|column)\d?["'] ?:/i;

const isEqual = (sign: string) => /^(?:=|eq|same)/i.test(sign);
const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
const areNeighbours = ({ numbers: [a, b, c, d] }: Entry) => Math.abs(a - c) + Math.abs(b - d) === 1;

function chainsIn(line: IndexedLine): Entry[] {
  return tokensOf(line, CHAIN).flatMap((token) => {
    const numbers = numbersIn(token.text);
    const signs = token.text.match(/[=×x≠✖!]+/gi) ?? [];
    const cellsAt = (at: number) => numbers.slice(2 * at, 2 * at + 4);
    return signs.map((sign, at) => ({ isEqual: isEqual(sign), numbers: cellsAt(at), token }));
  });
}

/**
 * The entries of a line in any other punctuation: two neighbouring cells, or a cell and a direction,
 * with a sign for each or one in the heading above them. None unless every number is part of one.
 */
function entriesIn(line: IndexedLine, list: string, heading: string | undefined): Entry[] {
  const text = list.replace(FIELD_NAME, "");
  const swap = Number(COLUMN_FIRST.test(list));
  const numbers = numbersIn(text).map((_, at, all) => all[at ^ swap]);
  const signs = text.match(SIGN) ?? [];
  const directions = [...text.matchAll(DIRECTION)];
  const count = numbers.length / (directions.length * 2 === numbers.length ? 2 : 4);
  const shared = signs.length === 0 ? heading : signs.length === 1 ? signs[0] : undefined;
  if (!Number.isInteger(count) || (signs.length !== count && !shared)) return [];
  const entries = Array.from({ length: count }, (_, at) => {
    const [row, column] = numbers.slice(2 * at);
    const next = directions[at]?.[1] ? [row, column + 1] : [row + 1, column];
    const cells =
      count * 4 === numbers.length ? numbers.slice(4 * at, 4 * at + 4) : [row, column, ...next];
    return { isEqual: isEqual(shared ?? signs[at]), numbers: cells, token: wholeLine(line) };
  });
  return entries.every(areNeighbours) ? entries : [];
}

export function listedSigns(lines: readonly IndexedLine[]): Entry[] {
  let heading: string | undefined;
  return lines.flatMap((line) => {
    const chains = chainsIn(line);
    if (chains.length > 0 || line.text.length > 5000) return chains;
    const name = ASSIGNMENT.exec(line.text)?.[0] ?? (/\d/.test(line.text) ? "" : line.text);
    const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/=/g, "");
    if (/[a-z]{2}/i.test(name)) heading = words.match(SIGN)?.[0];
    return entriesIn(line, line.text.slice(name.length), heading);
  });
}

/** What the rows and columns of a list may count from, the likelier first. */
export function firstIndexes(entries: readonly Entry[], size: number): number[] {
  const numbers = entries.flatMap((entry) => entry.numbers);
  if (numbers.includes(0)) return [0];
  const areNamed = entries.every(({ token }) => /r\d\d?c\d/i.test(token.text));
  return areNamed || numbers.includes(size) ? [1] : [1, 0];
}

export function signOf({ isEqual, numbers }: Entry, first: number, isSwapped: boolean): Sign {
  const [row, column] = isSwapped ? [1, 0] : [0, 1];
  const cellAt = (at: number) => [numbers[at + row] - first, numbers[at + column] - first] as const;
  return { isEqual, cells: [cellAt(0), cellAt(2)] };
}
