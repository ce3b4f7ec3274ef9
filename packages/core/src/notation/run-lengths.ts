import type { Shape } from "../grid/board.ts";
import { checkSize, quoted } from "../validation/fields.ts";
import { unreadable } from "./attempt.ts";

/** Numbers with 0 for an empty cell, where a letter stands for a run of empty cells. */
interface Code {
  /** A letter for each length of run, from 1. */
  readonly runs: string;
  /** One number or one letter. */
  readonly pattern: RegExp;
  readNumber(text: string): number;
  writeNumber(value: number, followsNumber: boolean): string;
}

export const TATHAM_NUMBERS: Code = {
  runs: "abcdefghijklmnopqrstuvwxyz",
  pattern: /_?(\d{1,3}(?!\d)|[a-z])/y,
  readNumber: Number,
  writeNumber: (value, followsNumber) => `${followsNumber ? "_" : ""}${value}`,
};

export const PUZZLINK_NUMBERS: Code = {
  runs: "ghijklmnopqrstuvwxyz",
  pattern: /(\+[\da-f]{3}|-[\da-f]{2}|[\da-z])/y,
  readNumber: (text) => Number.parseInt(text.replace("-", ""), 16),
  writeNumber: (value) => (value < 16 ? "" : value < 256 ? "-" : "+") + value.toString(16),
};

/** The side of a board that must be square. `title` is the kind as a sentence names it. */
export function squareSide(
  title: string,
  { rows, columns }: Shape,
  range: { min: number; max: number },
): number {
  checkSize(title, rows, range);
  if (rows === columns) return rows;
  throw unreadable(`A ${title} board is square; this one has ${rows} rows of ${columns} cells.`);
}

/** Reads `count` cells from the start of a text, and gives what is left of it. */
export function readRuns(code: Code, text: string, count: number): [cells: number[], rest: string] {
  const cells: number[] = [];
  const pattern = new RegExp(code.pattern);
  while (cells.length < count && pattern.lastIndex < text.length) {
    const next = text[pattern.lastIndex];
    const item = pattern.exec(text)?.[1];
    if (item === undefined)
      throw unreadable(`Expected a number or a letter, found ${quoted(next)}.`);
    const run = code.runs.indexOf(item) + 1;
    cells.push(...(run > 0 ? new Array(run).fill(0) : [code.readNumber(item)]));
  }
  if (cells.length !== count) throw unreadable(`Expected ${count} cells, found ${cells.length}.`);
  return [cells, text.slice(pattern.lastIndex)];
}

/** Reads a text that holds exactly `count` cells. */
export function readAllRuns(code: Code, text: string, count: number): number[] {
  const [cells, rest] = readRuns(code, text, count);
  if (rest !== "") throw unreadable(`Expected ${count} cells, but ${quoted(rest)} follows them.`);
  return cells;
}

export function writeRuns({ runs, writeNumber }: Code, cells: readonly number[]): string {
  const gap = (length: number) =>
    runs[runs.length - 1].repeat(Math.floor(length / runs.length)) +
    (runs[(length % runs.length) - 1] ?? "");
  let text = "";
  let empty = 0;
  for (const value of cells) {
    if (value === 0) empty++;
    else {
      text += gap(empty) + writeNumber(value, empty === 0 && text !== "");
      empty = 0;
    }
  }
  return text + gap(empty);
}
