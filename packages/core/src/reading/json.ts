import { graphFromJson } from "../colouring/graph.ts";
import { isGraph } from "../colouring/notation.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import type { ReadOptions } from "../validation/errors.ts";
import { type Fields, invalidField } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { COLOURING, gridKinds, kindNamed, unknownKind } from "./kinds.ts";
import { tooDeep } from "./literals.ts";
import type { Reading } from "./reading.ts";

/** Where other programs put a board, in whatever notation. */
const BOARD_FIELDS = "puzzle board grid colorRegions regions clues argument quiz task cells".split(
  " ",
);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth >= LIMITS.nesting) return true;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (isTooDeep(item, depth + 1)) return true;
  }
  return false;
}

/** The value of a text that is a JSON object or list; `undefined` for any other text. */
export function parseJson(text: string, line: number): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (isTooDeep(value, 0)) throw tooDeep(line);
  return value;
}

/** A line of JSON Lines that has lost its start, and with it perhaps a rule or the board itself. */
export function isObjectEnd(text: string): boolean {
  return text.endsWith("}") && !text.includes("{") && !text.includes("\n") && /["\]]/.test(text);
}

export function idOf({ id }: Fields): { id?: string | number } {
  return typeof id === "string" || typeof id === "number" ? { id } : {};
}

export function labelled(reading: Reading, fields: Fields): Reading {
  const { title } = fields;
  return { ...reading, ...idOf(fields), ...(typeof title === "string" && title && { title }) };
}

/** The options, over the kind and the rules that the fields state. */
export function statedIn(fields: Fields, options: ReadOptions): ReadOptions {
  const { kind, uniqueLines, diagonal } = fields;
  return {
    ...(kindNamed(kind) && { kind: String(kind).trim().toLowerCase() }),
    ...(typeof uniqueLines === "boolean" && { uniqueLines }),
    ...(typeof diagonal === "boolean" && { diagonal }),
    ...options,
  };
}

export function boardField(fields: Fields): string | undefined {
  return BOARD_FIELDS.find((name) => fields[name] && typeof fields[name] !== "number");
}

/** The puzzle in fields of our own schemas; `undefined` if they are in none. */
export function puzzleIn(written: Fields, options: ReadOptions): AnyPuzzle | undefined {
  const isSizeText = typeof written.size === "string" && /^\d+$/.test(written.size);
  const fields = isSizeText ? { ...written, size: Number(written.size) } : written;
  const name = options.kind ?? fields.kind ?? undefined;
  if (name === undefined) {
    const kind = gridKinds().find(({ notation }) => notation.claims(fields, false));
    if (kind) return kind.notation.readFields(fields, options);
    return !boardField(fields) && isGraph(fields) ? graphFromJson(fields) : undefined;
  }
  const kind = kindNamed(name);
  if (!kind) throw invalidField("kind", unknownKind(name));
  const isElsewhere = boardField(fields) !== undefined;
  if (kind === COLOURING)
    return isElsewhere && !isGraph(fields) ? undefined : graphFromJson(fields);
  if (isElsewhere && !kind.notation.claims(fields, true)) return undefined;
  return kind.notation.readFields(fields, { ...options, kind: String(name).toLowerCase() });
}
