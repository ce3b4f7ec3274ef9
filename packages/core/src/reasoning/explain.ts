import { withGivens } from "../game/position.ts";
import type { Position } from "../grid/board.ts";
import { sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { type Difficulty, gradeFromUses } from "./grade.ts";
import type { Deduction } from "./reasoner.ts";

export interface Step extends Deduction {
  /** The reason and the conclusion, as one sentence. */
  readonly text: string;
  readonly chain?: readonly Step[];
}

export interface Explanation {
  readonly steps: readonly Step[];
  /** `null` where reasoning does not finish the board. */
  readonly difficulty: Difficulty | null;
}

export function toStep({ chain, ...deduction }: Deduction): Step {
  const text = sentence(`${deduction.reason}, so ${deduction.conclusion}`);
  return chain ? { ...deduction, text, chain: chain.map(toStep) } : { ...deduction, text };
}

/** The board after `steps`, with the crosses that they make where the kind has crosses. */
export function positionAfter(
  puzzle: Puzzle,
  steps: readonly Deduction[],
  start?: Position,
): Position {
  const { rules } = kindOf(puzzle);
  const position = [...withGivens(puzzle, start)];
  for (const { places, rulesOut } of steps) {
    for (const { cell, value } of places) position[cell] = value;
    if (rules.input !== "mark") continue;
    for (const { cell } of rulesOut) position[cell] ??= 0;
    for (const cell of places.flatMap((move) => rules.rivals(puzzle, move))) position[cell] ??= 0;
  }
  return position;
}

/** Solves as a person would, as far as reasoning goes. */
export function explain(input: Puzzle): Explanation {
  const puzzle = validated(input);
  const { form, rules, reasoner } = kindOf(puzzle);
  const steps = Array.from(reasoner.deductions(puzzle, form.givens(puzzle)), toStep);
  const end = positionAfter(puzzle, steps);
  if (rules.remaining(puzzle, end) > 0 || rules.violations(puzzle, end).length > 0) {
    return { steps, difficulty: null };
  }
  const uses = reasoner.ladder.techniques.map(
    ({ name }) => steps.filter((step) => step.technique === name).length,
  );
  return { steps, difficulty: gradeFromUses(reasoner.ladder, uses) };
}

/** The `difficulty` of `explain`, without the cost of its sentences. */
export function grade(puzzle: Puzzle): Difficulty | null {
  return kindOf(puzzle).reasoner.grade(validated(puzzle));
}
