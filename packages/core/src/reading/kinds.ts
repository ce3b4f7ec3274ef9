import { listOf } from "../grid/wording.ts";
import type { Kind } from "../kinds/kind.ts";
import { KINDS } from "../kinds/registry.ts";
import { PuzzleError, type ReadOptions } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";

export const COLOURING = "colouring";
const COLOURING_NAMES = [COLOURING, "coloring", "map", "graph"];

export function gridKinds(): Kind[] {
  return Object.values(KINDS) as Kind[];
}

/** The kind that a name stands for, in any case and under any of its names. */
export function kindNamed(name: unknown): Kind | typeof COLOURING | undefined {
  const key = typeof name === "string" ? name.trim().toLowerCase() : "";
  if (COLOURING_NAMES.includes(key)) return COLOURING;
  return gridKinds().find(({ notation }) => notation.names.includes(key));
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
  if (kind === undefined) return gridKinds();
  return gridKinds().filter((each) => each === kindNamed(kind));
}

/** Only the options that are set, so that they can be laid over those that a text states. */
export function checkedOptions(options: ReadOptions): ReadOptions {
  const { kind, clueOrder, uniqueLines, diagonal } = options ?? {};
  if (kind !== undefined && !kindNamed(kind)) {
    throw new PuzzleError("invalid-request", unknownKind(kind), { field: "kind" });
  }
  if (clueOrder !== undefined && clueOrder !== "rush01" && clueOrder !== "clockwise") {
    const message = `Expected rush01 or clockwise, found ${quoted(clueOrder)}.`;
    throw new PuzzleError("invalid-request", message, { field: "clueOrder" });
  }
  return {
    ...(kind !== undefined && { kind: kind.trim().toLowerCase() }),
    ...(clueOrder !== undefined && { clueOrder }),
    ...(uniqueLines !== undefined && { uniqueLines }),
    ...(diagonal !== undefined && { diagonal }),
  };
}
