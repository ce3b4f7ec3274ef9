import { listOf } from "../grid/wording.ts";
import type { Kind } from "../kinds/kind.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import { KINDS } from "../kinds/registry.ts";
import { PuzzleError } from "../validation/errors.ts";
import { type Fields, quoted } from "../validation/fields.ts";
import { badOption, checkOptions } from "../validation/options.ts";

export const COLOURING = "colouring";
const COLOURING_NAMES = [COLOURING, "coloring", "map", "graph"];

export const GRID_KINDS = Object.values(KINDS) as Kind[];
/** Each kind's own options, with their values. */
const OPTIONS = GRID_KINDS.flatMap(({ notation }) => Object.entries(notation.options ?? {}));

const SPELLINGS = new Map(Object.entries({ 1: "true", yes: "true", 0: "false", no: "false" }));

/** The kind that a name stands for, in any case and under any of its names. */
export function kindNamed(name: unknown): Kind | typeof COLOURING | undefined {
  const key = typeof name === "string" ? name.trim().toLowerCase() : "";
  if (COLOURING_NAMES.includes(key)) return COLOURING;
  return GRID_KINDS.find(({ notation }) => notation.names.includes(key));
}

/** The names to offer for `ReadOptions.kind`. */
export function kindNames(): string[] {
  return [...Object.keys(KINDS), "tango", COLOURING];
}

export function unknownKind(name: unknown): string {
  return `Expected ${listOf(kindNames(), "or")}, found ${quoted(name)}.`;
}

/** The grid kinds that the options leave open. */
export function allowedKinds({ kind }: ReadOptions): Kind[] {
  return kind === undefined ? GRID_KINDS : GRID_KINDS.filter((each) => each === kindNamed(kind));
}

/** Only the options that are set, so that they can be laid over those that a text states. */
export function checkedOptions(input: ReadOptions | undefined): ReadOptions {
  const given: Fields = { ...input };
  checkOptions(given, ["kind", ...OPTIONS.map(([name]) => name)]);
  if (given.kind !== undefined && !kindNamed(given.kind)) {
    throw new PuzzleError("invalid-request", unknownKind(given.kind), { field: "kind" });
  }
  for (const [name, values] of OPTIONS) {
    if (given[name] === undefined || given[name] === null || values.includes(given[name])) continue;
    throw badOption(name, listOf(values.map(String), "or"), given[name]);
  }
  return optionsIn(given);
}

/** The kind and the options that fields state. A spreadsheet writes them as text, in any case. */
export function optionsIn(fields: Fields): ReadOptions {
  const options: Record<string, unknown> = {};
  if (kindNamed(fields.kind)) options.kind = String(fields.kind).trim().toLowerCase();
  for (const [name, values] of OPTIONS) {
    const written =
      fields[name] ?? fields[name.toLowerCase()] ?? (fields.variant === name || undefined);
    const text = typeof written === "object" ? "" : String(written).toLowerCase();
    const value = values.find((each) => String(each) === (SPELLINGS.get(text) ?? text));
    if (value !== undefined) options[name] = value;
  }
  return options;
}
