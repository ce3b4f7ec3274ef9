import type { Shape } from "../grid/board.ts";
import { PuzzleError } from "./errors.ts";
import { quoted } from "./fields.ts";

type Range = readonly [min: number, max: number];

function misfit(field: string, expected: string, found: string | number): PuzzleError {
  return new PuzzleError("invalid-position", `Expected ${expected}, found ${found}.`, { field });
}

function entriesOf(value: unknown, field: string, length: number): unknown[] {
  const expected = `${length} entries`;
  if (typeof value !== "string" && !Array.isArray(value)) {
    throw misfit(field, expected, quoted(value));
  }
  if (value.length !== length) throw misfit(field, expected, value.length);
  return [...value];
}

/** A caller's solution, as a list of numbers or as text with one digit (10 is A) for each. */
export function solutionLine(
  line: unknown,
  length: number,
  [min, max]: Range,
  field = "solution",
): number[] {
  return entriesOf(line, field, length).map((entry, index) => {
    const isDigit = typeof entry === "string" && entry.length === 1;
    const value = isDigit ? Number.parseInt(entry, 36) : entry;
    if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
      return value;
    }
    throw misfit(`${field}[${index}]`, `a value from ${min} to ${max}`, quoted(entry));
  });
}

/** A caller's solution that has one such line for each row, in reading order. */
export function solutionGrid(grid: unknown, { rows, columns }: Shape, range: Range): number[] {
  const lines = entriesOf(grid, "solution", rows).map((line, row) =>
    solutionLine(line, columns, range, `solution[${row}]`),
  );
  return ([] as number[]).concat(...lines);
}
