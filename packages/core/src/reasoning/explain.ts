import type { Position } from "../grid/board.ts";
import { sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import type { Difficulty } from "./grade.ts";
import { advance } from "./progress.ts";
import { rate } from "./rating.ts";
import { type Contradiction, contradictionOf, type Deduction } from "./recorder.ts";
import type { ReasoningState } from "./strategy.ts";

export interface Step extends Deduction {
  /** The reason and the conclusion, as one sentence, or as several for a long what-if. */
  readonly text: string;
  readonly chain?: readonly Step[];
}

export interface Explanation {
  readonly steps: readonly Step[];
  /** `null` where reasoning does not finish the board. */
  readonly difficulty: Difficulty | null;
  /** See `rate`. */
  readonly rating: number | null;
  /** What the steps run into, on a board that has no solution. */
  readonly contradiction?: Contradiction;
}

export function toStep({ chain, ...deduction }: Deduction): Step {
  const text = sentence(`${deduction.reason}, so ${deduction.conclusion}`);
  return chain ? { ...deduction, text, chain: chain.map(toStep) } : { ...deduction, text };
}

/** Why reasoning cannot go on from a state, whose board is `position`, if it is not just stuck. */
export function contradictionAt(
  puzzle: Puzzle,
  position: Position,
  state: ReasoningState,
): Contradiction | null {
  const [broken] = kindOf(puzzle).rules.violations(puzzle, position);
  if (!broken) return contradictionOf(state);
  const { rule: _, ...contradiction } = broken;
  return contradiction;
}

/** Solves as a person would, as far as reasoning goes. */
export function explain(input: Puzzle): Explanation {
  const puzzle = validated(input);
  const { form, reasoner } = kindOf(puzzle);
  const state = reasoner.load(puzzle, form.givens(puzzle));
  const steps = Array.from(reasoner.loop.steps(state), (step) => toStep(step.deduction(state)));
  const places = steps.flatMap((step) => step.places);
  const rulesOut = steps.flatMap((step) => step.rulesOut);
  const { position } = advance(puzzle, { position: form.givens(puzzle) }, { places, rulesOut });
  const contradiction = contradictionAt(puzzle, position, state);
  if (contradiction || !state.isSolved()) {
    return { steps, difficulty: null, rating: null, ...(contradiction && { contradiction }) };
  }
  const difficulty = reasoner.loop.gradeOf(steps.map(({ technique }) => technique));
  return { steps, difficulty, rating: rate(puzzle) };
}

/** The `difficulty` of `explain`, without the cost of its sentences. */
export function grade(puzzle: Puzzle): Difficulty | null {
  return kindOf(puzzle).reasoner.grade(validated(puzzle));
}
