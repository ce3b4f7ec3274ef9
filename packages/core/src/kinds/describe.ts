import type { Position, Shape } from "../grid/board.ts";
import type { Technique } from "../reasoning/grade.ts";
import type { InputStyle } from "./kind.ts";
import type { Puzzle } from "./puzzle.ts";
import { kindOf, validated } from "./registry.ts";

/** What it takes to present any board without knowing its kind. */
export interface Description extends Shape {
  /** "Queens", "Tango", "Diagonal Sudoku". */
  readonly title: string;
  readonly rules: readonly string[];
  readonly input: InputStyle;
  readonly values: readonly { readonly value: number; readonly name: string }[];
  readonly givens: Position;
  /** Easiest first. */
  readonly techniques: readonly Technique[];
}

export function describePuzzle(input: Puzzle): Description {
  const puzzle = validated(input);
  const { form, rules, reasoner } = kindOf(puzzle);
  return {
    ...form.shape(puzzle),
    title: rules.title(puzzle),
    rules: rules.describe(puzzle),
    input: rules.input,
    values: [...rules.values(puzzle)],
    givens: form.givens(puzzle),
    techniques: [...reasoner.ladder.techniques],
  };
}

/** Text that two boards share exactly when one is the other turned, mirrored or relabelled. */
export function fingerprint(input: Puzzle): string {
  const puzzle = validated(input);
  return `${puzzle.kind}:${kindOf(puzzle).symmetry.fingerprint(puzzle)}`;
}
