// The kinds without their solvers, reasoners and notations, so that a page that only plays and
// draws boards does not load those.
import { listOf } from "../grid/wording.ts";
import { PuzzleError } from "../validation/errors.ts";
import { type Fields, invalidField, quoted } from "../validation/fields.ts";
import { playable as binary } from "./binary/controls.ts";
import type { Playable, Variation } from "./kind.ts";
import { playable as patches } from "./patches/controls.ts";
import type { KindName, Puzzle, PuzzleOf } from "./puzzle.ts";
import { playable as queens } from "./queens/controls.ts";
import { playable as skyscrapers } from "./skyscrapers/controls.ts";
import { playable as stars } from "./stars/controls.ts";
import { playable as sudoku } from "./sudoku/controls.ts";
import { playable as zip } from "./zip/controls.ts";

export const PLAYABLE: { readonly [K in KindName]: Playable<PuzzleOf<K>> } = {
  queens,
  binary,
  skyscrapers,
  sudoku,
  patches,
  stars,
  zip,
};

/** The rules that a board of each kind may have or lack. */
export const VARIATIONS: readonly (Variation & { readonly kind: string })[] = Object.entries(
  PLAYABLE,
).flatMap(([kind, { rules }]) => (rules.variations ?? []).map((each) => ({ kind, ...each })));

function notAPuzzle(value: unknown): PuzzleError {
  if (typeof value !== "object" || value === null) {
    const advice = typeof value === "string" ? " Use readPuzzle to read text." : "";
    return new PuzzleError("invalid-puzzle", `Expected a puzzle, found ${quoted(value)}.${advice}`);
  }
  const kinds = listOf(Object.keys(PLAYABLE), "or");
  return invalidField("kind", `Expected ${kinds}, found ${quoted((value as Fields).kind)}.`);
}

/** The kind that a caller's puzzle names, or a `PuzzleError` if it names none. */
export function kindNameOf(puzzle: Puzzle): KindName {
  if (typeof puzzle?.kind === "string" && Object.hasOwn(PLAYABLE, puzzle.kind)) return puzzle.kind;
  throw notAPuzzle(puzzle);
}

export function playableOf<P extends Puzzle>(puzzle: P): Playable<P> {
  // The compiler cannot tie the entry that is looked up to the type of its key.
  return PLAYABLE[kindNameOf(puzzle)] as unknown as Playable<P>;
}

/** A fresh copy of a puzzle, checked and in standard form. Public functions start with this. */
export function validated<P extends Puzzle>(puzzle: P): P {
  return playableOf(puzzle).form.fromJson(puzzle as unknown as Fields);
}
