import type { Position, Shape } from "../grid/board.ts";
import type { Fields } from "../validation/fields.ts";
import type { Variation } from "./kind.ts";
import { playableOf } from "./playable.ts";
import type { Puzzle } from "./puzzle.ts";

/** What it takes to present any board without knowing its kind. */
export interface PuzzleInfo extends Shape {
  /** "Queens", "Tango", "Diagonal Sudoku". */
  readonly title: string;
  readonly rules: readonly string[];
  readonly values: readonly { readonly value: number; readonly name: string }[];
  readonly givens: Position;
  readonly variations: readonly (Variation & { readonly on: boolean })[];
}

/** It does not validate, so it also takes an editor's half-made draft. */
export function puzzleInfo(puzzle: Puzzle): PuzzleInfo {
  const { form, rules } = playableOf(puzzle);
  const fields = puzzle as unknown as Fields;
  return {
    ...form.shape(puzzle),
    title: rules.title(puzzle),
    rules: rules.describe(puzzle),
    values: [...rules.values(puzzle)],
    givens: form.givens(puzzle),
    variations: (rules.variations ?? []).map((each) => ({
      ...each,
      on: fields[each.name] === true,
    })),
  };
}
