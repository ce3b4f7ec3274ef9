// Every token is accounted for. This file finds what a reading leaves over, and says what follows.

import { counted, listOf } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { mapped, unreadable } from "../notation/attempt.ts";
import { isComment } from "../notation/lines.ts";
import type { Found } from "../notation/notation.ts";
import { RECORDED_ANSWER } from "../notation/prose.ts";
import { isBorder, type Sheet } from "../notation/sheet.ts";
import { WORD, withoutTokens } from "../notation/table.ts";
import { type Fields, quoted } from "../validation/fields.ts";
import type { Leftover, Proposal, Proposals } from "./reading.ts";

const FIGURE = /^(?:\d\d?|[=×≠x.]|!=)$/;
const YEAR = /^20\d\d(?:-|$)/;
const ASSIGNMENT = /^[^=]*[a-z]\w* = /i;
/** A sign with a cell on each side, or at the start or end of a line of figures. */
const SIGN_ENTRY =
  /\d[^a-z]{0,3}(?:[=≠×*x]|<>)[^a-z]{0,3}[a-z]?\d|^\W*[=×x] .*\d|\d.* [=×x]\s*$|r\d\d?c\d.*[=×≠]/i;
const BOARD_SIZE = /\b(?:[12]?\d|30) ?[x×*] ?(?:[12]?\d|30)\b(?![,.]\d)/gi;

/** Labels of rows and columns count up from the start, and a size line starts with the size. */
function areLabels(words: readonly string[], size: number): boolean {
  const values = words.map((word) => (/^\d+$/.test(word) ? +word : Number.parseInt(word, 36) - 9));
  const isNext = (value: number, at: number) => value <= 1 || (value - values[at - 1]) % 10 === 1;
  const isCounting = values.every(isNext) && values.includes(3);
  const areLastDigits = words.join("") === "1234567890".repeat(3).slice(0, size);
  return isCounting || areLastDigits || (words.length <= 3 && values[0] === size);
}

/** Data is a run of small numbers, signs or the board's own symbols, with no other word among them. */
function couldBeData(text: string, symbols: ReadonlySet<string>, size: number): boolean {
  const words = text.replace(ASSIGNMENT, "").match(WORD) ?? [];
  if (words.length === 0 || isBorder(text) || areLabels(words, size)) return false;
  if (SIGN_ENTRY.test(text.replace(BOARD_SIZE, "")) && !/[a-z]{2}\w* = \d/i.test(text)) return true;
  const fewest = words.length === 3 ? 3 : 4;
  let [run, cells] = [0, 0];
  for (const word of words) {
    const isCells = !YEAR.test(word) && [...word].every((symbol) => symbols.has(symbol));
    if (!isCells && !FIGURE.test(word)) [run, cells] = [0, 0];
    else [run, cells] = [run + 1, cells + (isCells ? [...word].length : 1)];
    if (run >= fewest || cells >= Math.max(4, size - 1)) return true;
  }
  return words.every((word) => /^[=×≠]$/.test(word)) && !/[[\]"']/.test(text);
}

/** What a reading leaves of a sheet that could be puzzle data. Comments and answers are not. */
export function leftoverIn(sheet: Sheet, { used, puzzle }: Found<Puzzle>): Leftover | undefined {
  if (!used) return undefined;
  const symbols = new Set(used.flatMap(({ text }) => ([...text].length === 1 ? text : [])));
  const { columns } = kindOf(puzzle).form.shape(puzzle);
  let isInAnswer = false;
  const left = withoutTokens(sheet.lines, used).flatMap(({ number, text, index }) => {
    const whole = sheet.lines[index].text;
    if (/[a-z]{3}/.test(text) || whole.trim() === "") isInAnswer = RECORDED_ANSWER.test(text);
    const isData = !isInAnswer && !isComment(whole) && couldBeData(text, symbols, columns);
    return isData ? { number, text: text.trim().replace(/\s+/g, " ") } : [];
  });
  return left.length > 0 ? { ...left[0], count: left.length } : undefined;
}

/** Marks each reading that leaves out a rule which the record's fields state, such as a Sudoku's cages. */
export function withRulesLeft(proposals: Proposals, fields: Fields, number: number): Proposals {
  const marked = (proposal: Proposal): Proposal => {
    const { puzzle } = proposal;
    const names =
      puzzle.kind !== "colouring" && kindOf(puzzle).notation.otherRules?.(fields, puzzle);
    if (!names || names.length === 0) return proposal;
    const text = listOf(names.slice(0, 5).map(quoted));
    return { ...proposal, leftover: { number, text, count: 1, isRule: true } };
  };
  return mapped(proposals, (all) => all.map(marked));
}

/**
 * The note for a reading that leaves data over. Without a unique solution the board cannot confirm
 * that the data was not needed, so the reading is refused.
 */
export function accountFor({ number, text, count, isRule }: Leftover, isUnique: boolean): string {
  const more = count > 1 ? ` and ${counted(count - 1, "more line")}` : "";
  const what = isRule ? `rules in ${text}` : quoted(text) + more;
  if (isUnique)
    return isRule ? `the ${what} are left unread` : `${what} ${more ? "are" : "is"} left unread`;
  const message = isRule
    ? `The ${what} are not solved here, and the board has no single solution without them.`
    : `${what} could not be read, and the rest has no single solution. Remove it, or write it as part of the board: one row a line, with signs such as r1c1=r1c2 below.`;
  throw unreadable(message, { line: number });
}
