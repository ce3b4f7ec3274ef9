// Chooses among doubtful symbols by the rule that a puzzle has exactly one solution.
import {
  LIMITS,
  type Position,
  type Puzzle,
  PuzzleError,
  puzzleInfo,
  solve,
  type Target,
  validated,
} from "@gridwright/core";
import { type Guess, type Slot, slotOf } from "./guesses/guess.ts";
import { range, sum } from "./numbers.ts";

export interface Decoding {
  readonly puzzle: Puzzle;
  readonly values: readonly number[];
  /** The givens with the player's marks, if there are any. */
  readonly position?: Position;
  /** The puzzle has one solution, it accounts for all the ink, and no other reading comes near. */
  readonly isSure: boolean;
  /** What is most likely to be wrong. */
  readonly doubts: readonly Target[];
  /** How ill the picture fits the kind: the mean cost of each slot's likeliest value. */
  readonly misfit: number;
}

// Costs are natural logarithms of odds against the likeliest reading.
const MOST_COST = 6;
/** A reading with another solution must cost this much more, and one with the same this much. */
const MARGIN = 2.5;
const MARGIN_FOR_SAME_SOLUTION = 1.2;
/** One solution does not show that every clue was read, so an empty slot must look empty. */
const LEAST_ODDS = { empty: 0.2, filled: 0.002 };
const MOST_TRIALS = 200;
const MOST_MISFIT = 0.3;
const MOST_DOUBTS = 6;
/** So few cells of another colour may be a selection, and not entries. */
const MOST_HIGHLIGHTED = 2;

interface Change {
  readonly slot: number;
  readonly value: number;
  readonly cost: number;
}

/** Sets of changes, cheapest first. Each is followed by one with a next change, or its last swapped. */
function* cheapestFirst(changes: readonly Change[]): Generator<{ made: Change[]; cost: number }> {
  const waiting = [{ picks: [] as number[], cost: 0 }];
  const add = (picks: number[]) =>
    waiting.push({ picks, cost: sum(picks.map((pick) => changes[pick].cost)) });
  for (let set = waiting.pop(); set; set = waiting.pop()) {
    const { picks, cost } = set;
    yield { made: picks.map((pick) => changes[pick]), cost };
    const next = (picks.at(-1) ?? -1) + 1;
    if (next === changes.length) continue;
    add([...picks, next]);
    if (picks.length > 0) add(picks.with(-1, next));
    waiting.sort((a, b) => b.cost - a.cost);
  }
}

/** The puzzle as drawn, and then its variations. A misreading may not be a puzzle at all. */
function puzzlesOf({ fieldsOf, mayVary }: Guess, values: readonly number[]): Puzzle[] {
  try {
    const puzzle = validated(fieldsOf(values) as unknown as Puzzle);
    const variations = mayVary ? puzzleInfo(puzzle).variations : [];
    return [puzzle, ...variations.map(({ name, on }) => validated({ ...puzzle, [name]: !on }))];
  } catch (error) {
    if (error instanceof PuzzleError) return [];
    throw error;
  }
}

function isExplained({ odds }: Slot, value: number): boolean {
  return odds[value] >= (value === 0 ? LEAST_ODDS.empty : LEAST_ODDS.filled);
}

/** The cheapest reading that has one solution, and the changes of a rival that is too near it. */
function search(guess: Guess, changes: readonly Change[]) {
  const likeliest = guess.slots.map((slot) => slot.likeliest);
  let found:
    | { puzzle: Puzzle; values: number[]; solution: string; made: Change[]; cost: number }
    | undefined;
  let stepsLeft = LIMITS.trialSteps;
  for (const { made, cost } of cheapestFirst(changes)) {
    if (cost > (found ? found.cost + MARGIN : MOST_COST)) break;
    stepsLeft -= LIMITS.trialSteps / MOST_TRIALS;
    if (stepsLeft < 0) return found && { ...found, rival: changes };
    if (new Set(made.map(({ slot }) => slot)).size < made.length) continue;
    const values = made.reduce((all, { slot, value }) => all.with(slot, value), likeliest);
    if (guess.clashesIn?.(values).length) continue;
    for (const puzzle of puzzlesOf(guess, values)) {
      const { count, gaveUp, solutions, steps } = solve(puzzle, {
        maxSteps: LIMITS.trialSteps / 4,
      });
      stepsLeft -= steps;
      if (count !== 1 || gaveUp) continue;
      const solution = JSON.stringify(solutions[0]);
      if (!found) found = { puzzle, values, solution, made, cost };
      else if (solution !== found.solution || cost < found.cost + MARGIN_FOR_SAME_SOLUTION)
        return { ...found, rival: [...found.made, ...made] };
      break;
    }
  }
  return found && { ...found, rival: undefined };
}

function decodeGivens(guess: Guess): Decoding | undefined {
  const { slots } = guess;
  const costs = slots.map(({ odds, likeliest }) => Math.min(5, -Math.log(odds[likeliest])));
  const misfit = sum(costs) / slots.length;
  if (misfit > MOST_MISFIT) return undefined;
  const changes = slots
    .flatMap(({ odds, likeliest }, slot) =>
      odds.map((each, value) => ({ slot, value, cost: Math.log(odds[likeliest] / each) })),
    )
    .filter(({ slot, value, cost }) => value !== slots[slot].likeliest && cost < MOST_COST + MARGIN)
    .sort((a, b) => a.cost - b.cost);
  const found = search(guess, changes);
  const values = found?.values ?? slots.map(({ likeliest }) => likeliest);
  const puzzle = found?.puzzle ?? puzzlesOf(guess, values)[0];
  const suspects = found ? (found.rival ?? []) : changes.filter(({ cost }) => cost < MOST_COST);
  const doubtful = [
    ...range(slots.length).filter((slot) => !isExplained(slots[slot], values[slot])),
    ...(guess.clashesIn?.(values) ?? []),
    ...suspects.map(({ slot }) => slot),
  ];
  const targets = new Map(
    doubtful.map((at) => [JSON.stringify(slots[at].target), slots[at].target]),
  );
  const doubts = [...targets.values()].slice(0, MOST_DOUBTS);
  return (
    puzzle && { puzzle, values, isSure: found !== undefined && doubts.length === 0, doubts, misfit }
  );
}

/** The givens alone must make the puzzle, since a player's entries may be wrong. */
function decodeApart(guess: Guess, entries: readonly number[]): Decoding | undefined {
  const slots = guess.slots.map((slot, at) =>
    entries.includes(at) ? slotOf(slot.target, [1]) : slot,
  );
  const decoding = decodeGivens({ ...guess, slots });
  if (!decoding) return undefined;
  const values = decoding.values.map((value, at) =>
    entries.includes(at) ? guess.slots[at].likeliest : value,
  );
  const [played] = puzzlesOf(guess, values);
  return { ...decoding, position: played && puzzleInfo(played).givens };
}

/** Nothing, if the picture does not look like this kind at all. */
export function decode(guess: Guess): Decoding | undefined {
  const { entries = [], positionOn } = guess;
  let unsure: Decoding | undefined;
  for (const choice of entries) {
    const decoding = decodeApart(guess, choice);
    if (decoding?.isSure) return decoding;
    unsure ??= decoding;
  }
  if (entries[0]?.length > MOST_HIGHLIGHTED) return unsure;
  const decoding = decodeGivens(guess);
  if (!decoding?.isSure || !positionOn) return decoding;
  const { givens } = puzzleInfo(decoding.puzzle);
  const position = positionOn(decoding.values).map((value, cell) => givens[cell] ?? value);
  return position.join() === givens.join() ? decoding : { ...decoding, position };
}
