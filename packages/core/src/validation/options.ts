import { listOf } from "../grid/wording.ts";
import { PuzzleError } from "./errors.ts";
import { quoted } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export interface StepOptions {
  /** The budget of the search: `LIMITS.searchSteps` by default. `Infinity` lifts it. */
  readonly maxSteps?: number;
}

export function badOption(field: string, expected: string, found: unknown): PuzzleError {
  const message = `Expected ${expected}, found ${quoted(found)}.`;
  return new PuzzleError("invalid-request", message, { field });
}

export function oneOf<Name extends string>(
  name: Name,
  known: readonly Name[],
  field: string,
): Name {
  if (known.includes(name)) return name;
  throw badOption(field, listOf(known, "or"), name);
}

/** Refuses an option that the function does not have, so that a slip is not quietly ignored. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (options === undefined || options === null) return;
  if (typeof options !== "object") throw badOption("options", "an object", options);
  for (const name in options) {
    if (known.includes(name) || Reflect.get(options, name) === undefined) continue;
    const message = `There is no option ${quoted(name)}. Expected ${listOf(known, "or")}.`;
    throw new PuzzleError("invalid-request", message, { field: name });
  }
}

export function atLeastOne(value: number, field: string): number {
  if (typeof value === "number" && value >= 1) return value;
  throw badOption(field, "a number of at least 1", value);
}

export function maxStepsOf(options?: StepOptions): number {
  return atLeastOne(options?.maxSteps ?? LIMITS.searchSteps, "maxSteps");
}
