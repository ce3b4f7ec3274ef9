import { countBits } from "../../grid/bits.ts";
import { cellName, counted } from "../../grid/wording.ts";
import { CODE_OF_A, LETTERS } from "../../regions/board.ts";
import { PuzzleError } from "../../validation/errors.ts";
import { invalidField, quoted } from "../../validation/fields.ts";

export interface Lettering {
  readonly regions: string[];
  /** The letter that one of the input's labels became, if it is on the board. */
  letterOf(label: string): string | undefined;
}

/** Whether the rows are already in standard form, as nearly all are. */
export function isLettered(rows: readonly unknown[]): rows is readonly string[] {
  let seen = 0;
  for (const row of rows) {
    if (typeof row !== "string" || row.length !== rows.length) return false;
    for (let column = 0; column < row.length; column++) {
      const letter = row.charCodeAt(column) - CODE_OF_A;
      if (letter < 0 || letter >= LETTERS.length) return false;
      seen |= 1 << letter;
    }
  }
  return countBits(seen) === rows.length;
}

function cellsOfRow(row: unknown, field: string): readonly unknown[] {
  if (Array.isArray(row)) return row;
  if (typeof row !== "string") {
    throw invalidField(field, `Expected a row of regions, found ${quoted(row)}.`);
  }
  const text = row.trim();
  return /[\s,]/.test(text) ? text.split(/\s*,\s*|\s+/) : [...text];
}

function labelsOfRow(row: unknown, index: number, size: number): string[] {
  const field = `regions[${index}]`;
  const cells = cellsOfRow(row, field);
  if (cells.length !== size) {
    const found = counted(cells.length, "cell");
    throw invalidField(field, `Row ${index + 1} has ${found}, but the board has ${size} rows.`);
  }
  return Array.from(cells, (cell, column) => {
    const label = typeof cell === "string" || Number.isFinite(cell) ? String(cell).trim() : "";
    if (label !== "") return label;
    throw invalidField(`${field}[${column}]`, `Expected a region, found ${quoted(cell)}.`);
  });
}

/** The first cell of the smallest region, which is most likely the slip where there is one too many. */
export function smallestRegion(labels: readonly string[]): number {
  const areaOf = (name: string) => labels.filter((label) => label === name).length;
  const names = [...new Set(labels)];
  return labels.indexOf(names.reduce((best, name) => (areaOf(name) <= areaOf(best) ? name : best)));
}

function wrongRegionCount(
  labels: readonly string[],
  count: number,
  size: number,
  regions?: string[],
) {
  const cell = count === size + 1 ? smallestRegion(labels) : -1;
  const odd =
    cell < 0
      ? ""
      : ` The smallest is ${quoted(labels[cell])}, at ${cellName({ rows: size, columns: size }, cell)}.`;
  const message = `A Queens board of ${size} rows needs ${size} regions; this one has ${count}.${odd}`;
  const draft = regions && ({ kind: "queens", size, regions } as const);
  return new PuzzleError("invalid-puzzle", message, { field: "regions" }, [], draft);
}

/** Letters stay as they are, numbers take letters in rising order, and the rest as they come. */
function lettersFor(names: readonly string[]): Map<string, string> {
  if (names.every((name) => /^[A-Z]$/.test(name)))
    return new Map(names.map((name) => [name, name]));
  const areNumbers = names.every((name) => /^-?\d+$/.test(name));
  const ordered = areNumbers ? names.toSorted((a, b) => Number(a) - Number(b)) : names;
  return new Map(ordered.map((name, index) => [name, LETTERS[index]]));
}

/** Turns rows of any labels into rows of capital letters, or says what is wrong with them. */
export function letterRegions(rows: readonly unknown[]): Lettering {
  const size = rows.length;
  const written = Array.from(rows, (row, index) => labelsOfRow(row, index, size)).flat();
  const capitals = new Set(written.map((label) => label.toUpperCase()));
  const caseMatters = capitals.size < size && new Set(written).size === size;
  const normal = (label: string) => (caseMatters ? label : label.toUpperCase());
  const labels = written.map(normal);
  const names = [...new Set(labels)];
  if (names.length > LETTERS.length) throw wrongRegionCount(labels, names.length, size);

  const letters = lettersFor(names);
  const text = labels.map((label) => letters.get(label)).join("");
  const regions = rows.map((_, row) => text.slice(row * size, (row + 1) * size));
  if (names.length !== size) throw wrongRegionCount(labels, names.length, size, regions);
  return { regions, letterOf: (label) => letters.get(normal(label)) };
}
