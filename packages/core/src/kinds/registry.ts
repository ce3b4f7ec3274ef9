import { binary } from "./binary/index.ts";
import type { Kind } from "./kind.ts";
import { patches } from "./patches/index.ts";
import { kindNameOf } from "./playable.ts";
import type { KindName, Puzzle, PuzzleOf } from "./puzzle.ts";
import { queens } from "./queens/index.ts";
import { skyscrapers } from "./skyscrapers/index.ts";
import { stars } from "./stars/index.ts";
import { sudoku } from "./sudoku/index.ts";
import { zip } from "./zip/index.ts";

export { validated } from "./playable.ts";

export const KINDS: { readonly [K in KindName]: Kind<PuzzleOf<K>> } = {
  queens,
  binary,
  skyscrapers,
  sudoku,
  patches,
  stars,
  zip,
};

export function kindOf<P extends Puzzle>(puzzle: P): Kind<P> {
  // The compiler cannot tie the entry that is looked up to the type of its key.
  return KINDS[kindNameOf(puzzle)] as unknown as Kind<P>;
}
