import type { Position } from "../grid/board.ts";
import { listOf } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { unreadable } from "../notation/attempt.ts";
import { isBlank } from "../notation/block.ts";
import { blanked, isComment, type Line, withPlainSymbols } from "../notation/lines.ts";
import type { WrittenMove } from "../notation/notation.ts";
import { PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";

const NAMED = String.raw`\br(?:ow)? ?(\d\d?),? ?c(?:ol(?:umn)?)? ?(\d\d?)`;
const PAIRED = String.raw`[([] ?(\d\d?) ?[,; ] ?(\d\d?) ?[)\]]`;
const BARE_PAIR = String.raw`(?<![\d,])(\d\d?),(\d\d?)(?![\d,])`;
/** After a sign, or alone after a space where no further cell starts. */
const VALUE = String.raw`(?: ?(?:=|:|->|→| is ) ?(?!r\d|\()(?<signed>[^\s,;]*)| (?!r ?\d|row|\d+,\d|and\b|[([&/])(?<word>[^\s,;]+))?`;
const CELL = `(?:${NAMED}|${PAIRED}|${BARE_PAIR})`;

/** A value that starts with one of the kind's `valueWord`s runs on to the next cell. */
function movePattern(valueWord?: RegExp): RegExp {
  if (!valueWord) return new RegExp(CELL + VALUE, "giu");
  const noCell = `(?!(?:→|->|and)? ?${CELL})`;
  const words = String.raw`${noCell}${valueWord.source}(?:[ ,]+${noCell}[^\s,;]+)*`;
  return new RegExp(`${CELL}(?:[ =:]+(?<words>${words})|${VALUE})`, "giu");
}

function movesIn({ number, text }: Line, pattern: RegExp) {
  return [...text.matchAll(pattern)].map((match) => {
    const [row, column] = match.slice(1, 7).filter(Boolean).map(Number);
    const place = { line: number, column: match.index + 1 };
    const { words, signed, word } = match.groups ?? {};
    return { row, column, value: words ?? signed ?? word, isPair: !match[1], place };
  });
}

/** A figure or a value outside every move is part of a mistyped one, which must not be skipped. */
function checkLeftovers({ number, text }: Line, pattern: RegExp, valueWord?: RegExp): void {
  const rest = text.replace(pattern, blanked);
  const value =
    valueWord && new RegExp(String.raw`(?<!['’])\b${valueWord.source}`, "iu").exec(rest);
  const stray = value ?? /\S{0,9}\d\S{0,9}/.exec(rest);
  if (!stray) return;
  const place = { line: number, column: stray.index + 1 };
  const expected = value ? "a cell such as r2c3 before" : "a move such as r2c3=1, found";
  throw unreadable(`Expected ${expected} ${quoted(stray[0])}.`, place);
}

function valueFor(puzzle: Puzzle, { value, place }: WrittenMove): number | null {
  const { notation, rules } = kindOf(puzzle);
  const [word, values] = [value?.toLowerCase(), rules.values(puzzle)];
  const named = values.find(({ name }) => name.toLowerCase() === word)?.value;
  const read = named ?? notation.readValue?.(puzzle, word ?? "");
  if (word !== "" && read !== undefined) return read;
  if (word !== undefined && (isBlank(word) || /^(?:0|empty|clear)$/.test(word))) return null;
  const names = listOf(
    values.map(({ name }) => name),
    "or",
  );
  throw unreadable(`Expected ${names} for this cell, found ${quoted(value)}.`, place);
}

/** Plays `r2c3=4`, `r1c2` or `(1,2)` on a position; `undefined` if the text is not such a list. */
export function readMoves(
  puzzle: Puzzle,
  source: readonly Line[],
  start: Position,
): Position | undefined {
  const lines = withPlainSymbols(source).filter(({ text }) => !isComment(text));
  const { form, notation } = kindOf(puzzle);
  const pattern = movePattern(notation.valueWord);
  const moves = lines.flatMap((line) => movesIn(line, pattern));
  const leftover = lines.map(({ text }) => text.replace(pattern, "")).join("");
  if (moves.length === 0 || leftover.replace(/\D/g, "").length > 4 * moves.length) return undefined;
  for (const line of lines) checkLeftovers(line, pattern, notation.valueWord);
  const { rows, columns } = form.shape(puzzle);
  const first = moves.some(({ isPair, row, column }) => isPair && row * column === 0) ? 0 : 1;
  const written = moves.map(({ row, column, value, place }): WrittenMove => {
    if (row >= first && row < rows + first && column >= first && column < columns + first) {
      return { cell: (row - first) * columns + column - first, value, place };
    }
    const message = `Row ${row}, column ${column} is off this ${rows}×${columns} board.`;
    throw new PuzzleError("invalid-position", message, place);
  });
  if (notation.playMoves) return notation.playMoves(puzzle, written, start);
  const position = [...start];
  for (const move of written) position[move.cell] = valueFor(puzzle, move);
  return position;
}
