import { graphFromJson } from "../colouring/graph.ts";
import { mapOf } from "../colouring/notation/rows.ts";
import { isGraph } from "../colouring/notation.ts";
import type { Kind } from "../kinds/kind.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import { attempt, mapped } from "../notation/attempt.ts";
import { RECORDED_ANSWER } from "../notation/prose.ts";
import { SHORTEST_LIST } from "../notation/sheet.ts";
import { type Fields, invalidField } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { COLOURING, GRID_KINDS, kindNamed, unknownKind } from "./kinds.ts";
import type { Proposals, Reading } from "./reading.ts";
import { tooDeep } from "./refusals.ts";

/** Where other programs most often put a board, in whatever notation. */
const BOARD_FIELDS = "puzzle board grid colorRegions regions clues argument quiz task cells".split(
  " ",
);
const NOT_DATA = /^(?:id|title|name|kind|version|steps|diagnosis)$|colou?rs$|palette/i;
const LONG_ID = /"id"\s*:\s*(-?\d{16,})\s*[,}]/g;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  const items = Array.isArray(value) ? value : Object.values(value);
  return depth >= LIMITS.nesting || items.some((item) => isTooDeep(item, depth + 1));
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
  if (!isFields(value) || typeof value.id !== "number" || Number.isSafeInteger(value.id))
    return value;
  const written = [...text.matchAll(LONG_ID)].find(([, digits]) => Number(digits) === value.id);
  return written ? { ...value, id: BigInt(written[1]) } : value;
}

/** JSON with its long ids in quotes, so that the objects in it can be parsed and written again. */
export function withLongIdsQuoted(text: string): string {
  return text.replace(LONG_ID, (field, digits) => field.replace(digits, `"${digits}"`));
}

/** Follows the braces of JSON through pieces of text, passing over those in strings. */
export class Braces {
  private depth = 0;
  private isInString = false;
  private isEscaped = false;

  get isInside(): boolean {
    return this.depth > 0 || this.isInString;
  }

  step(character: string): void {
    if (character === "\n") this.isInString = this.isEscaped = false;
    else if (this.isEscaped) this.isEscaped = false;
    else if (this.isInString && character === "\\") this.isEscaped = true;
    else if (character === '"') this.isInString = !this.isInString;
    else if (this.isInString) return;
    else if (character === "{") this.depth++;
    else if (character === "}") this.depth = Math.max(0, this.depth - 1);
  }
}

/** A line of JSON Lines that has lost its start, and with it perhaps a rule or the board itself. */
export function isObjectEnd(text: string): boolean {
  return text.endsWith("}") && !text.includes("{") && !text.includes("\n") && /["\]]/.test(text);
}

export function idOf({ id }: Fields): Pick<Reading, "id" | "isIdNumber"> {
  if (typeof id === "bigint") return { id: String(id), isIdNumber: true };
  return typeof id === "string" || typeof id === "number" ? { id } : {};
}

/** The same proposals, with the `id` and `title` of the fields that they came from. */
export function labelled(proposals: Proposals, fields: Fields): Proposals {
  const { title } = fields;
  const labels = { ...idOf(fields), ...(typeof title === "string" && title && { title }) };
  return mapped(proposals, (all) =>
    all.map((each) => ({ ...each, labels: { ...each.labels, ...labels } })),
  );
}

export function boardField(fields: Fields): string | undefined {
  return BOARD_FIELDS.find((name) => fields[name] && typeof fields[name] !== "number");
}

/** Whether a field is big enough to hold a board or a part of one. */
export function isDataField(name: string, value: unknown): boolean {
  const isBig =
    typeof value === "string"
      ? value.length >= SHORTEST_LIST
      : typeof value === "object" && value !== null;
  return isBig && !NOT_DATA.test(name) && !RECORDED_ANSWER.test(name);
}

export function dataFields(fields: Fields): string[] {
  return Object.keys(fields).filter((name) => isDataField(name, fields[name]));
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** ipuz gives the kind as a list of addresses. */
function kindIn({ kind }: Fields): unknown {
  const address = Array.isArray(kind) && typeof kind[0] === "string" ? kind[0] : "";
  return /ipuz\.org\/(\w+)/.exec(address)?.[1] ?? kind ?? undefined;
}

/** The readings of fields that a kind claims as its own; none if no kind does. */
export function fromOwnFields(written: Fields, options: ReadOptions, notation: string): Proposals {
  const isSizeText = typeof written.size === "string" && /^\d+$/.test(written.size);
  const fields = isSizeText ? { ...written, size: Number(written.size) } : written;
  const name = options.kind ?? kindIn(fields);
  const named = kindNamed(name);
  if (name !== undefined && !named) throw invalidField("kind", unknownKind(name));
  // If no field could hold a board, the named kind reads the fields, since its error is clearest.
  const isElsewhere =
    boardField(fields) !== undefined || (!!named && dataFields(fields).length > 0);
  const claims = (kind: Kind) =>
    named
      ? kind === named && (!isElsewhere || kind.notation.claims(fields, true))
      : kind.notation.claims(fields, false);
  const stated = named ? { ...options, kind: String(name).toLowerCase() } : options;
  const proposals: Proposals = GRID_KINDS.filter(claims).map((kind) =>
    attempt(1, () => [
      { puzzle: kind.notation.readFields(fields, stated), notation, isKindGuessed: !named },
    ]),
  );
  const isMap =
    named === COLOURING
      ? !isElsewhere || isGraph(fields)
      : !named && !isElsewhere && proposals.length === 0 && isGraph(fields);
  const readMap = () => [mapOf(graphFromJson(fields), notation)];
  return labelled(isMap ? [attempt(1, readMap)] : proposals, fields);
}
