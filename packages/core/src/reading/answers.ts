import { withGivens } from "../game/position.ts";
import type { Position } from "../grid/board.ts";
import { validated } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { caught, successes, unreadable } from "../notation/attempt.ts";
import { cleanLines, joinLines, type Line } from "../notation/lines.ts";
import { sheetOf } from "../notation/sheet.ts";
import { PuzzleError } from "../validation/errors.ts";
import { type Fields, quoted } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { csvFields, isCsvHeader } from "./csv.ts";
import { isFields, parseJson, textOf } from "./json.ts";
import { parseSource } from "./literals.ts";
import { matricesIn } from "./matrix.ts";
import { readMoves } from "./moves.ts";
import { checkText, gridTooLong, tooLong } from "./refusals.ts";

function answerIn(fields: Fields): string {
  const answer = fields.solution ?? fields.answer ?? fields.position ?? fields.grid;
  if (answer === undefined) throw unreadable(`Expected a field named ${quoted("solution")}.`);
  return textOf(answer);
}

/** A position as the library holds it, or in rows. Without a `null`, it reads as any other list of cells. */
function fromJsonList(puzzle: Puzzle, items: readonly unknown[]): Position | undefined {
  const { form, rules } = kindOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  const isRows = items.every((row) => Array.isArray(row) && row.length === columns);
  const list = isRows ? items.flat() : items;
  const isValue = (item: unknown) =>
    item === null || rules.values(puzzle).some(({ value }) => value === item);
  if (list.length === rows * columns && list.includes(null) && list.every(isValue))
    return list as Position;
  return undefined;
}

function readBoard(puzzle: Puzzle, lines: readonly Line[], start: Position): Position {
  const sheet = sheetOf(lines);
  const source = caught(() => parseSource(sheet.lines, false));
  const matrices = source instanceof PuzzleError ? [] : matricesIn({ ...source, named: new Map() });
  const tables = [...matrices.flat(), ...sheet.tables];
  const { notation } = kindOf(puzzle);
  const [best] = successes(notation.readPosition(puzzle, { ...sheet, tables }, start, lines));
  if (best) return best.value;
  throw unreadable("No answer was found. Write the board one row a line, or moves such as r1c2.");
}

/** A `solution` in the kind's own JSON form is taken as that: a list of columns counts from 0. */
function readRecorded(puzzle: Puzzle, fields: Fields, start: Position): Position {
  const list = Array.isArray(fields.solution) ? fields.solution : undefined;
  const solution = caught(() => kindOf(puzzle).form.fromSolution(puzzle, list));
  return solution instanceof PuzzleError ? readAnswer(puzzle, answerIn(fields), start) : solution;
}

function readAnswer(puzzle: Puzzle, text: string, start: Position): Position {
  if (text.length > LIMITS.puzzleCharacters) throw tooLong(1);
  const record = parseJson(text, 1);
  if (isFields(record)) return readRecorded(puzzle, record, start);
  if (text.length > LIMITS.gridCharacters) throw gridTooLong();
  const lines = cleanLines(text, 1);
  const json = parseJson(joinLines(lines), 1);
  const fields = Array.isArray(json) && json.length === 1 ? json[0] : json;
  if (isFields(fields)) return readRecorded(puzzle, fields, start);
  if (lines.length > 1 && isCsvHeader(lines[0].text)) {
    return readAnswer(puzzle, answerIn(csvFields(lines[0].text, lines[1].text)), start);
  }
  return (
    (Array.isArray(json) ? fromJsonList(puzzle, json) : undefined) ??
    readMoves(puzzle, lines, start) ??
    readBoard(puzzle, lines, start)
  );
}

/**
 * Reads an answer or a game in progress, right or wrong. Givens that it leaves out are put in.
 * A list of moves is played on `start`; a whole board replaces it.
 */
export function readPosition(input: Puzzle, text: string, start?: Position): Position {
  checkText(text);
  const puzzle = validated(input);
  const before = withGivens(puzzle, start);
  return withGivens(puzzle, readAnswer(puzzle, text, before));
}
