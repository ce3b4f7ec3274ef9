import { listOf } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import type { Found } from "../notation/notation.ts";
import type { Search } from "../solving/solver.ts";
import { type Choice, PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import type { Reading } from "./reading.ts";

interface Trial {
  readonly found: Found<Puzzle>;
  readonly search: Search;
}

export function readingOf({
  puzzle,
  notation,
  assumptions = [],
  position,
}: Found<Puzzle>): Reading {
  return { puzzle, ...(position && { position }), notation, assumptions: [...assumptions] };
}

function choiceOf({ found: { puzzle, choice } }: Trial): Choice {
  return {
    label: choice?.label ?? kindOf(puzzle).rules.title(puzzle),
    options: { kind: puzzle.kind, ...choice?.options },
  };
}

const [NONE, SOME, UNIQUE] = [0, 1, 2];

/** One solution is best. A search that gave up has at least not shown the reading to be wrong. */
function merit({ search: { count, gaveUp } }: Trial): number {
  if (count === 1 && !gaveUp) return UNIQUE;
  return count > 0 || gaveUp ? SOME : NONE;
}

/** Whether a second reading works well enough, and differs enough, that only the user can tell. */
function isRival(best: Trial, other: Trial): boolean {
  if (other.search.count === 0 || best.found.isFallback || other.found.isFallback) return false;
  if (best.found.puzzle.kind !== other.found.puzzle.kind) return merit(other) === merit(best);
  return String(best.search.solutions) !== String(other.search.solutions);
}

function outcomeOf({ search: { count, gaveUp } }: Trial): string {
  if (count > 1) return "it has several solutions";
  if (gaveUp) return "a short search did not settle it";
  return count === 1 ? "it has one solution" : "it has no solution";
}

function tryOut(found: Found<Puzzle>): Trial {
  const options = { limit: 2, maxSteps: LIMITS.trialSteps };
  return { found, search: kindOf(found.puzzle).solver.search(found.puzzle, options) };
}

function ambiguity(trials: readonly Trial[]): PuzzleError {
  const choices = trials.map(choiceOf);
  const ways = listOf(
    choices.map(({ label }) => `as ${label}`),
    "or",
  );
  return new PuzzleError(
    "ambiguous",
    `This can be read ${ways}, and the answers differ.`,
    {},
    choices,
  );
}

/** The best reading, saying what it beat. One both less likely and unsolvable is not worth a word. */
function explained(best: Trial, trials: readonly Trial[]): Reading {
  const reading = readingOf(best.found);
  const beaten = trials.filter((other) => merit(other) < merit(best));
  const solvable = beaten.filter(({ search }) => search.count > 0);
  const notable = beaten.filter(
    (other) => solvable.includes(other) || trials.indexOf(other) < trials.indexOf(best),
  );
  const compared = notable.length > 0 ? [best, ...notable] : [];
  reading.assumptions.push(
    ...compared.map((trial) => `read as ${choiceOf(trial).label}, ${outcomeOf(trial)}`),
  );
  return solvable.length > 0 ? { ...reading, alternatives: solvable.map(choiceOf) } : reading;
}

/**
 * Picks among readings, likeliest first, by trying to solve each. A far-fetched one counts only if
 * it has exactly one solution and the likely ones have none.
 */
export function choose(
  likely: readonly Found<Puzzle>[],
  farFetched: readonly Found<Puzzle>[],
): Reading {
  const texts = likely.map(({ puzzle }) => JSON.stringify(puzzle));
  const distinct = likely.filter((_, index) => texts.indexOf(texts[index]) === index);
  if (distinct.length === 1 && farFetched.length === 0) return readingOf(distinct[0]);
  const trials = distinct.map(tryOut);
  if (trials.every((trial) => merit(trial) === NONE)) {
    trials.push(...farFetched.map(tryOut).filter((trial) => merit(trial) === UNIQUE));
  }

  const [best] = trials.toSorted((first, second) => merit(second) - merit(first));
  const contenders = trials.filter((trial) => trial === best || isRival(best, trial));
  if (contenders.length > 1) throw ambiguity(contenders);
  return explained(best, trials);
}
