import { PuzzleError } from "./errors.ts";

/** A JSON object that nothing has checked yet. */
export type Fields = { readonly [name: string]: unknown };

export function invalidField(field: string, message: string): PuzzleError {
  return new PuzzleError("invalid-puzzle", message, { field });
}

/** A short quotation of a bad value, for a message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return value === undefined ? "nothing" : String(value);
  return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
}

export function listField(value: unknown, field: string, length?: number): readonly unknown[] {
  if (!Array.isArray(value)) throw invalidField(field, `Expected a list, found ${quoted(value)}.`);
  if (length !== undefined && value.length !== length) {
    throw invalidField(field, `Expected ${length} entries, found ${value.length}.`);
  }
  return value;
}

export function integerField(value: unknown, field: string, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw invalidField(
    field,
    `Expected a whole number from ${min} to ${max}, found ${quoted(value)}.`,
  );
}

export function flagField(value: unknown, field: string, fallback: boolean): boolean {
  if (value === undefined || value === null) return fallback;
  if (typeof value === "boolean") return value;
  throw invalidField(field, `Expected true or false, found ${quoted(value)}.`);
}

/** Refuses a side outside a kind's range. `title` is the kind as a sentence names it. */
export function checkSize(title: string, size: number, range: { min: number; max: number }): void {
  if (size >= range.min && size <= range.max) return;
  throw new PuzzleError(
    size > range.max ? "too-large" : "invalid-puzzle",
    `A ${title} board has ${range.min} to ${range.max} cells a side; this one has ${size}.`,
  );
}

/** `size` may be left out, since the grid shows it, but may not contradict the grid. */
export function checkStatedSize(fields: Fields, actual: number): void {
  if (fields.size === undefined || fields.size === null || fields.size === actual) return;
  throw invalidField(
    "size",
    `The size is ${quoted(fields.size)}, but the board has ${actual} rows.`,
  );
}
