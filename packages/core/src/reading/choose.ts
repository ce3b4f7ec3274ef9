import { type Choice, PuzzleError } from "../errors.ts";
import type { Search } from "../kind.ts";
import { LIMITS } from "../limits.ts";
import type { Puzzle } from "../puzzle.ts";
import { kindOf } from "../registry.ts";
import { listOf } from "../wording.ts";
import type { Found } from "./notation.ts";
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

/** One solution is best. A search that gave up has at least not shown the reading to be wrong. */
function merit({ search: { count, gaveUp } }: Trial): number {
  if (count === 1 && !gaveUp) return 2;
  return count > 0 || gaveUp ? 1 : 0;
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

/** Picks among readings, likeliest first, by trying to solve each. */
export function choose(readings: readonly Found<Puzzle>[]): Reading {
  const texts = readings.map(({ puzzle }) => JSON.stringify(puzzle));
  const distinct = readings.filter((_, index) => texts.indexOf(texts[index]) === index);
  if (distinct.length === 1) return readingOf(distinct[0]);
  const options = { limit: 2, maxSteps: LIMITS.trialSteps };
  const trials = distinct.map((found) => ({
    found,
    search: kindOf(found.puzzle).solver.search(found.puzzle, options),
  }));
  const [best, ...others] = trials.toSorted((first, second) => merit(second) - merit(first));
  const rivals = others.filter((other) => isRival(best, other));
  if (rivals.length > 0) {
    const choices = trials
      .filter((trial) => trial === best || rivals.includes(trial))
      .map(choiceOf);
    const ways = listOf(
      choices.map(({ label }) => `as ${label}`),
      "or",
    );
    throw new PuzzleError(
      "ambiguous",
      `This can be read ${ways}, and the answers differ.`,
      {},
      choices,
    );
  }
  const reading = readingOf(best.found);
  const beaten = others.filter((other) => merit(other) < merit(best));
  // A reading that is both less likely and unsolvable is not worth a reader's attention.
  const notable = beaten.filter(
    (other) => other.search.count > 0 || trials.indexOf(other) < trials.indexOf(best),
  );
  reading.assumptions.push(
    ...notable.map((other) => `read as ${choiceOf(other).label}, ${outcomeOf(other)}`),
  );
  const alternatives = beaten.filter(({ search }) => search.count > 0).map(choiceOf);
  return alternatives.length > 0 ? { ...reading, alternatives } : reading;
}
