import { inRows, type Side } from "../../grid/board.ts";
import { type Layout, latinLayout } from "../../latin/layout.ts";
import {
  checkSize,
  checkStatedSize,
  type Fields,
  integerField,
  invalidField,
  listField,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionGrid } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";

/** Clues run left to right, or top to bottom. 0 is no clue, and an empty cell. */
export interface SkyscrapersPuzzle {
  readonly kind: "skyscrapers";
  readonly size: number;
  readonly top: readonly number[];
  readonly bottom: readonly number[];
  readonly left: readonly number[];
  readonly right: readonly number[];
  readonly grid: readonly (readonly number[])[];
}

export const SIDES: readonly Side[] = ["top", "bottom", "left", "right"];

/** The grid in reading order. `flat` would do, at ten times the cost. */
export function heightsOf({ grid }: SkyscrapersPuzzle): number[] {
  return ([] as number[]).concat(...grid);
}

const layouts: Layout[] = [];

export function layoutOf(size: number): Layout {
  layouts[size] ??= latinLayout(size, { noun: "height", nameOf: String });
  return layouts[size];
}

const isAbsent = (value: unknown) => value === undefined || value === null;

/** A list as it is; text as one digit a cell ("2..1"), or as numbers with gaps between them. */
function entriesOf(value: unknown, field: string, length?: number): readonly unknown[] {
  if (typeof value !== "string") return listField(value, field, length);
  const text = value.trim();
  return listField(/[\s,]/.test(text) ? text.split(/[\s,]+/) : [...text], field, length);
}

function numberOf(entry: unknown, field: string, size: number): number {
  if (entry === null) return 0;
  if (typeof entry === "string" && /^([.-]?|\d\d?)$/.test(entry)) {
    return integerField(Number(entry) || 0, field, 0, size);
  }
  return integerField(entry, field, 0, size);
}

function numbersOf(value: unknown, field: string, size: number): number[] {
  if (isAbsent(value)) return new Array(size).fill(0);
  const entries = entriesOf(value, field, size);
  const numbers = [];
  for (let index = 0; index < size; index++) {
    const entry = entries[index];
    const isPlain = typeof entry === "number" && (entry & 15) === entry && entry <= size;
    numbers.push(isPlain ? entry : numberOf(entry, `${field}[${index}]`, size));
  }
  return numbers;
}

/** The length that most of the lists have, so that a slip is blamed on the odd one out. */
function sizeOf(fields: Fields): number {
  const sides = SIDES.filter((side) => !isAbsent(fields[side]));
  const lengths = sides.map((side) => entriesOf(fields[side], side).length);
  if (!isAbsent(fields.grid)) lengths.push(listField(fields.grid, "grid").length);
  if (lengths.length === 0) {
    throw invalidField("top", "Expected clues in top, bottom, left and right, or a grid.");
  }
  if (lengths.every((length) => length === lengths[0])) return lengths[0];
  const votes = (length: number) =>
    lengths.filter((other) => other === length).length + Number(length === fields.size);
  return lengths.reduce((best, length) => (votes(length) > votes(best) ? length : best));
}

function fromJson(fields: Fields): SkyscrapersPuzzle {
  const size = sizeOf(fields);
  checkSize("skyscrapers", size, LIMITS.boardSize.skyscrapers);
  checkStatedSize(fields, size);
  const [top, bottom, left, right] = SIDES.map((side) => numbersOf(fields[side], side, size));
  const rows = isAbsent(fields.grid) ? [] : listField(fields.grid, "grid", size);
  const grid = top.map((_, row) => numbersOf(rows[row], `grid[${row}]`, size));
  return { kind: "skyscrapers", size, top, bottom, left, right, grid };
}

export const form: Form<SkyscrapersPuzzle> = {
  fromJson,
  shape: ({ size }) => ({ rows: size, columns: size }),
  givens: (puzzle) => heightsOf(puzzle).map((height) => height || null),
  toSolution: ({ size }, filled) => inRows(filled, size),
  fromSolution: ({ size }, solution) =>
    solutionGrid(solution, { rows: size, columns: size }, [1, size]),
};
