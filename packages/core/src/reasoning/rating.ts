import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import type { Difficulty } from "./grade.ts";
import type { TechniqueLoop } from "./loop.ts";
import type { ReasoningState } from "./strategy.ts";

/** The effort of finding a step of each grade, when it is the only one on the board. */
const EFFORT: Readonly<Record<Difficulty, number>> = { easy: 1, medium: 4, hard: 10, expert: 25 };

/** A strategy that scans the whole board is asked for no more steps than this. */
const MOST_COUNTED = 4;

/** Takes the steps that one look over the board finds for a strategy, and counts them. */
function takeAvailable(loop: TechniqueLoop, state: ReasoningState, index: number): number {
  if (loop.strategies[index].scope === "house") return loop.use(state, index, true);
  let steps = 0;
  while (steps < MOST_COUNTED && !state.isBroken() && loop.use(state, index) > 0) steps++;
  return steps;
}

/**
 * The effort of the solve, or `null` where reasoning does not finish it. Each step costs the effort
 * of its grade, divided by the number of such steps that were there to be found.
 */
export function rate(input: Puzzle): number | null {
  const puzzle = validated(input);
  const { loop, loadGivens } = kindOf(puzzle).reasoner;
  const state = loadGivens(puzzle);
  let effort = 0;
  while (!state.isSolved()) {
    if (state.isBroken()) return null;
    const restore = state.checkpoint();
    const index = loop.takeEasiest(state);
    if (index < 0) return null;
    const { grade } = loop.strategies[index];
    let available = 1;
    // Expert steps are slow to find, for the reasoner as for a person, so they are not counted.
    if (grade !== "expert") {
      const resume = state.checkpoint();
      restore();
      available = takeAvailable(loop, state, index);
      resume();
    }
    effort += EFFORT[grade] / available;
  }
  return state.findContradiction() ? null : Math.round(10 * effort) / 10;
}
