import { listOf } from "../grid/wording.ts";
import { PuzzleError } from "../validation/errors.ts";
import { type Fields, invalidField, quoted } from "../validation/fields.ts";
import { binary } from "./binary/index.ts";
import type { Kind } from "./kind.ts";
import type { KindName, Puzzle, PuzzleOf } from "./puzzle.ts";
import { queens } from "./queens/index.ts";
import { skyscrapers } from "./skyscrapers/index.ts";
import { sudoku } from "./sudoku/index.ts";

export const KINDS: { readonly [K in KindName]: Kind<PuzzleOf<K>> } = {
  queens,
  binary,
  skyscrapers,
  sudoku,
};

function notAPuzzle(value: unknown): PuzzleError {
  if (typeof value !== "object" || value === null) {
    const advice = typeof value === "string" ? " Use readPuzzle to read text." : "";
    return new PuzzleError("invalid-puzzle", `Expected a puzzle, found ${quoted(value)}.${advice}`);
  }
  const kinds = listOf(Object.keys(KINDS), "or");
  return invalidField("kind", `Expected ${kinds}, found ${quoted((value as Fields).kind)}.`);
}

export function kindOf<P extends Puzzle>(puzzle: P): Kind<P> {
  if (typeof puzzle?.kind !== "string" || !Object.hasOwn(KINDS, puzzle.kind)) {
    throw notAPuzzle(puzzle);
  }
  // The compiler cannot tie the entry that is looked up to the type of its key.
  return KINDS[puzzle.kind] as unknown as Kind<P>;
}

/** A caller's puzzle, checked and in standard form: public functions start with this. */
export function validated<P extends Puzzle>(puzzle: P): P {
  return kindOf(puzzle).form.fromJson(puzzle as unknown as Fields);
}
