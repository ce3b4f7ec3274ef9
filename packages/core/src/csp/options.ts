import { PuzzleError } from "../errors.ts";
import { quoted } from "../fields.ts";
import { listOf } from "../wording.ts";
import type { Heuristics, Inference } from "./types.ts";

const INFERENCES: readonly Inference[] = ["none", "forward-checking", "arc"];

export function heuristicsOf(options: Heuristics): Required<Heuristics> {
  const { fewestValues = true, degree = true, leastConstraining = false } = options;
  const inference = oneOf(options.inference ?? "arc", INFERENCES, "inference");
  return { fewestValues, degree, leastConstraining, inference };
}

export function oneOf<Name extends string>(
  name: Name,
  known: readonly Name[],
  field: string,
): Name {
  if (known.includes(name)) return name;
  const message = `Expected ${listOf(known, "or")}, found ${quoted(name)}.`;
  throw new PuzzleError("invalid-request", message, { field });
}

export function atLeastOne(value: number, field: string): number {
  if (typeof value === "number" && value >= 1) return value;
  const message = `Expected a number of at least 1, found ${quoted(value)}.`;
  throw new PuzzleError("invalid-request", message, { field });
}
