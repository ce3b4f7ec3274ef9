import { withGivens } from "../game/position.ts";
import type { Position } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { PuzzleError } from "../validation/errors.ts";
import { type Fields, quoted } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { caught, checkText, successes, unreadable } from "./attempt.ts";
import { csvFields, isCsvHeader } from "./csv.ts";
import { isFields, parseJson } from "./json.ts";
import { joinLines, type Line } from "./lines.ts";
import { parseSource } from "./literals.ts";
import { matricesIn } from "./matrix.ts";
import { readMoves } from "./moves.ts";
import { gridTooLong, sheetOf } from "./sheet.ts";
import { cleanLines, tooLong } from "./text.ts";

function answerIn(fields: Fields): string {
  const answer = fields.solution ?? fields.answer ?? fields.position ?? fields.grid;
  if (answer === undefined) throw unreadable(`Expected a field named ${quoted("solution")}.`);
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

/** A position as the library holds it. Without a `null`, it reads as any other list of cells. */
function fromJsonList(puzzle: Puzzle, list: readonly unknown[]): Position | undefined {
  const { form, rules } = kindOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  const isValue = (item: unknown) =>
    item === null || rules.values(puzzle).some(({ value }) => value === item);
  if (list.length === rows * columns && list.includes(null) && list.every(isValue))
    return list as Position;
  return undefined;
}

/** In JSON a `solution` of columns counts from 0, even a wrong one that has no 0 to show it. */
function fromColumns(puzzle: Puzzle, { solution }: Fields): Position | undefined {
  const { form, rules } = kindOf(puzzle);
  if (rules.input !== "mark" || !Array.isArray(solution)) return undefined;
  const isColumn = (item: unknown) => Number.isInteger(item) && Number(item) < puzzle.size;
  return solution.every(isColumn) ? form.fromSolution(puzzle, solution) : undefined;
}

function readBoard(puzzle: Puzzle, lines: readonly Line[]): Position {
  const sheet = sheetOf(lines);
  const source = caught(() => parseSource(sheet.lines, false));
  const matrices = source instanceof PuzzleError ? [] : matricesIn(source.values, new Map());
  const tables = [...matrices.flat(), ...sheet.tables];
  const [best] = successes(kindOf(puzzle).notation.readPosition(puzzle, { ...sheet, tables }));
  if (best) return best.value;
  throw unreadable("No answer was found. Write the board one row a line, or moves such as r1c2.");
}

function readRecorded(puzzle: Puzzle, fields: Fields, start: Position): Position {
  return fromColumns(puzzle, fields) ?? readAnswer(puzzle, answerIn(fields), start);
}

function readAnswer(puzzle: Puzzle, text: string, start: Position): Position {
  if (text.length > LIMITS.puzzleCharacters) throw tooLong(1);
  const record = parseJson(text, 1);
  if (isFields(record)) return readRecorded(puzzle, record, start);
  if (text.length > LIMITS.gridCharacters) throw gridTooLong(1);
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
    readBoard(puzzle, lines)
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
