// Chooses among doubtful symbols by the rule that a puzzle has exactly one solution.
import { LIMITS, type Position, type Puzzle, PuzzleError, solve } from "@gridwright/core";
import { sum } from "./numbers.ts";

/** One thing that a picture shows, with the probability of each value that it may have. */
export interface Slot {
  /** For a person: "r2c5". */
  readonly name: string;
  readonly odds: readonly (readonly [value: number, probability: number])[];
}

/** What one kind makes of a board. `puzzlesOf` takes a value for each slot, and gives variations. */
export interface Guess {
  readonly slots: readonly Slot[];
  puzzlesOf(values: readonly number[]): Puzzle[];
  /** Sets of slots that may hold a player's entries, and the value of a slot without one. */
  readonly entries?: { choices(): number[][]; readonly empty: number };
}

export interface Decoding {
  readonly puzzle: Puzzle;
  readonly values: readonly number[];
  /** The givens with the player's entries, if there are any. */
  readonly position?: Position;
  /** The puzzle has one solution, and no other reading comes near it. */
  readonly isSure: boolean;
  /** The names of the slots that are most likely to be wrong. */
  readonly doubts: readonly string[];
  /** How ill the picture fits the kind: the mean cost of each slot's likeliest value. */
  readonly misfit: number;
}

// Costs are natural logarithms of odds against the likeliest reading.
const MOST_COST = 6;
/** A reading with another solution must cost this much more, and one with the same this much. */
const MARGIN = 2.5;
const MARGIN_FOR_SAME_SOLUTION = 0.7;
const MOST_TRIALS = 200;
const MOST_MISFIT = 0.3;
const MOST_DOUBTS = 6;

interface Change {
  readonly slot: number;
  readonly value: number;
  readonly cost: number;
}

/** Sets of changes, cheapest first. Each is followed by one with a next change, or its last swapped. */
function* cheapestFirst(changes: readonly Change[]): Generator<{ made: Change[]; cost: number }> {
  const costOf = (picks: number[]) => sum(picks.map((pick) => changes[pick].cost));
  const waiting: number[][] = [[]];
  for (let picks = waiting.pop(); picks; picks = waiting.pop()) {
    const made = picks.map((pick) => changes[pick]);
    yield { made, cost: costOf(picks) };
    const next = (picks.at(-1) ?? -1) + 1;
    if (next === changes.length) continue;
    waiting.push([...picks, next]);
    if (picks.length > 0) waiting.push(picks.with(-1, next));
    waiting.sort((a, b) => costOf(b) - costOf(a));
  }
}

/** A puzzle's one solution as text. A misreading may not even be a puzzle. */
function soleSolution(puzzle: Puzzle, budget: { steps: number }): string | undefined {
  try {
    const { count, gaveUp, solutions, steps } = solve(puzzle, { maxSteps: LIMITS.trialSteps / 4 });
    budget.steps -= steps;
    return count === 1 && !gaveUp ? JSON.stringify(solutions[0]) : undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/** Nothing, if the picture does not look like this kind at all. */
export function decode(guess: Guess): Decoding | undefined {
  const ranked = guess.slots.map(({ odds }) => odds.toSorted((a, b) => b[1] - a[1]));
  const misfit = sum(ranked.map(([[, best]]) => Math.min(5, -Math.log(best)))) / ranked.length;
  if (misfit > MOST_MISFIT) return undefined;
  const likeliest = ranked.map(([[value]]) => value);
  const changes = ranked
    .flatMap(([[, best], ...others], slot) =>
      others.map(([value, probability]) => ({ slot, value, cost: Math.log(best / probability) })),
    )
    .filter(({ cost }) => cost < MOST_COST + MARGIN)
    .sort((a, b) => a.cost - b.cost);
  const namesOf = (some: readonly Change[]) =>
    [...new Set(some.map(({ slot }) => guess.slots[slot].name))].slice(0, MOST_DOUBTS);

  let found:
    | { puzzle: Puzzle; values: number[]; solution: string; made: Change[]; cost: number }
    | undefined;
  const budget = { steps: LIMITS.trialSteps };
  for (const { made, cost } of cheapestFirst(changes)) {
    if (cost > (found ? found.cost + MARGIN : MOST_COST)) break;
    budget.steps -= LIMITS.trialSteps / MOST_TRIALS;
    if (budget.steps < 0) {
      found = undefined;
      break;
    }
    if (new Set(made.map(({ slot }) => slot)).size < made.length) continue;
    const values = made.reduce((all, { slot, value }) => all.with(slot, value), likeliest);
    for (const puzzle of guess.puzzlesOf(values)) {
      const solution = soleSolution(puzzle, budget);
      if (!solution) continue;
      if (!found) found = { puzzle, values, solution, made, cost };
      else if (solution !== found.solution || cost < found.cost + MARGIN_FOR_SAME_SOLUTION) {
        return {
          puzzle: found.puzzle,
          values: found.values,
          isSure: false,
          doubts: namesOf([...found.made, ...made]),
          misfit,
        };
      }
      break;
    }
  }
  if (found)
    return { puzzle: found.puzzle, values: found.values, isSure: true, doubts: [], misfit };
  const doubts = namesOf(changes.filter(({ cost }) => cost < MOST_COST));
  return {
    puzzle: guess.puzzlesOf(likeliest)[0],
    values: likeliest,
    isSure: false,
    doubts,
    misfit,
  };
}
