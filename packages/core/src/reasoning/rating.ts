import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import type { Difficulty, Technique } from "./grade.ts";
import type { TechniqueLoop } from "./loop.ts";
import type { ReasoningState } from "./strategy.ts";

/** The effort of finding a step of each grade, when it is the only one on the board. */
const EFFORT: Readonly<Record<Difficulty, number>> = { easy: 1, medium: 8, hard: 20, expert: 50 };

/** The effort of making a step, once it is found. */
const EFFORT_OF_MOVE = 0.1;

const MOST_COUNTED = 3;

/** After a step by a strategy of scope `board`: how many it could have made in a row. */
function countAvailable(loop: TechniqueLoop, state: ReasoningState, index: number): number {
  const restore = state.checkpoint();
  let steps = 1;
  while (steps < MOST_COUNTED && !state.isBroken() && loop.use(state, index) > 0) steps++;
  restore();
  return steps;
}

/** Some steps of one technique that were found in one pass over the board. */
export interface Pass {
  readonly technique: Technique;
  readonly steps: number;
  /** For a what-if, its forced moves; otherwise 0. */
  readonly chainLength: number;
  readonly effort: number;
}

/** Takes the easiest steps that there are, if there are any. */
function takeNext(loop: TechniqueLoop, state: ReasoningState): Pass | null {
  const { strategies } = loop;
  for (let index = 0; index < strategies.length; index++) {
    // One pass over the houses takes all their steps, which so share the effort of one.
    const steps = loop.use(state, index, true);
    if (steps === 0) continue;
    const technique = strategies[index];
    const { scope, grade, chainLength = 0 } = technique;
    // Easy steps mostly follow from each other, so their count says nothing about how easy one is
    // to find. Expert steps are too slow to count.
    const isCounted = scope === "board" && (grade === "medium" || grade === "hard");
    const available = isCounted ? countAvailable(loop, state, index) : 1;
    const effort = EFFORT[grade] / available + EFFORT_OF_MOVE * steps;
    return { technique, steps, chainLength, effort };
  }
  return null;
}

/** Solves a validated board without words. `null` where reasoning does not finish it. */
export function ratedSolve(puzzle: Puzzle): { rating: number; passes: Pass[] } | null {
  const { loop, loadGivens } = kindOf(puzzle).reasoner;
  const state = loadGivens(puzzle);
  const passes = [];
  let total = 0;
  while (!state.isSolved()) {
    const pass = state.isBroken() ? null : takeNext(loop, state);
    if (!pass) return null;
    passes.push(pass);
    total += pass.effort;
  }
  return state.findContradiction() ? null : { rating: Math.round(10 * total) / 10, passes };
}

/**
 * The effort of the solve, or `null` where reasoning does not finish it. Each step costs the effort
 * of its grade, divided by the number of such steps that were there to be found.
 */
export function rate(puzzle: Puzzle): number | null {
  return ratedSolve(validated(puzzle))?.rating ?? null;
}
