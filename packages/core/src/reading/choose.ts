import { listOf } from "../grid/wording.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { PLAUSIBLE, successes, unreadable } from "../notation/attempt.ts";
import { type Choice, PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import { GRID_KINDS } from "./kinds.ts";
import { accountFor } from "./leftovers.ts";
import type { Proposal, Proposals, Reading } from "./reading.ts";

/** How well a reading solves, worst first. A search that gave up counts as `SOME`. */
const [INCOMPLETE, NONE, SOME, UNIQUE] = [0, 1, 2, 3];

interface Trial {
  readonly proposal: Proposal;
  readonly merit: number;
  readonly solutions: readonly unknown[];
  readonly outcome: string;
}

function tryOut(proposal: Proposal): Trial {
  const { puzzle, leftover } = proposal;
  if (puzzle.kind === "colouring")
    return { proposal, merit: SOME, solutions: [], outcome: "it can be coloured" };
  const options = { limit: 2, maxSteps: LIMITS.trialSteps };
  const { count, gaveUp, solutions } = kindOf(puzzle).solver.search(puzzle, options);
  if (count === 1 && !gaveUp)
    return { proposal, merit: UNIQUE, solutions, outcome: "it has one solution" };
  const merit = leftover ? INCOMPLETE : count > 0 || gaveUp ? SOME : NONE;
  const found = count > 1 ? "it has several solutions" : "it has no solution";
  const outcome = gaveUp && count < 2 ? "a short search did not settle it" : found;
  return { proposal, merit, solutions, outcome };
}

export function isSolvable(puzzle: AnyPuzzle): boolean {
  return tryOut({ puzzle, notation: "" }).merit > NONE;
}

function readingOf({ puzzle, position, notation, assumptions, labels }: Proposal): Reading {
  const reading = { puzzle, notation, assumptions: assumptions ? [...assumptions] : [] };
  return position || labels ? { ...reading, ...(position && { position }), ...labels } : reading;
}

function choiceOf({ proposal: { puzzle, choice } }: Trial): Choice {
  const title = puzzle.kind === "colouring" ? "a map" : kindOf(puzzle).rules.title(puzzle);
  return { label: choice?.label ?? title, options: { kind: puzzle.kind, ...choice?.options } };
}

/** Whether a second reading works well enough, and differs enough, that only the user can tell. */
function isRival(best: Trial, other: Trial): boolean {
  const isSolved = ({ solutions, merit, proposal }: Trial) =>
    solutions.length > 0 && merit > NONE && !proposal.isFallback;
  if (!isSolved(best) || !isSolved(other) || (other.proposal.leftover && !best.proposal.leftover))
    return false;
  if (best.proposal.puzzle.kind !== other.proposal.puzzle.kind) return other.merit === best.merit;
  return String(best.solutions) !== String(other.solutions);
}

function ambiguity(trials: readonly Trial[]): PuzzleError {
  const choices = trials.map(choiceOf);
  const ways = choices.map(({ label }) => `as ${label}`);
  const message = `This can be read ${listOf(ways, "or")}, and the answers differ.`;
  return new PuzzleError("ambiguous", message, {}, choices);
}

/** The best reading, with notes on what it left and on each likelier or solvable one that it beat. */
function explained(best: Trial, trials: readonly Trial[]): Reading {
  const reading = readingOf(best.proposal);
  const { leftover } = best.proposal;
  if (leftover) reading.assumptions.push(accountFor(leftover, best.merit === UNIQUE));
  const isOther = (trial: Trial) => choiceOf(trial).label !== choiceOf(best).label;
  const beaten = trials.filter((trial) => trial.merit < best.merit && isOther(trial));
  const solvable = beaten.filter(({ solutions, merit }) => solutions.length > 0 && merit > NONE);
  const notable = beaten.filter(
    (trial) => solvable.includes(trial) || trials.indexOf(trial) < trials.indexOf(best),
  );
  for (const trial of notable.length > 0 ? [best, ...notable] : []) {
    reading.assumptions.push(`read as ${choiceOf(trial).label}, ${trial.outcome}`);
  }
  return solvable.length > 0 ? { ...reading, alternatives: solvable.map(choiceOf) } : reading;
}

/** Puzzles of other kinds that are written just like this one, as Star Battle is like Queens. */
function fallbacksFor({ puzzle, isKindGuessed, notation, labels, leftover }: Proposal): Proposal[] {
  if (!isKindGuessed || (leftover && !leftover.isRule) || puzzle.kind === "colouring") return [];
  const others = GRID_KINDS.flatMap((kind) => kind.notation.fallbacksFor?.(puzzle) ?? []);
  return others.map((other) => ({ puzzle: other, notation, labels, isFallback: true }));
}

/**
 * Picks among readings, likeliest first, by trying to solve each. A far-fetched one counts only if
 * it is whole and has exactly one solution, and the likely ones have none.
 */
export function chooseAmong(likely: readonly Proposal[], farFetched: Proposal[] = []): Reading {
  const fallbacks = fallbacksFor(likely[0]);
  const isOnly = likely.length + farFetched.length + fallbacks.length === 1;
  if (isOnly && !likely[0].leftover) return readingOf(likely[0]);
  const texts = likely.map(({ puzzle }) => JSON.stringify(puzzle));
  const trials = likely.filter((_, index) => texts.indexOf(texts[index]) === index).map(tryOut);
  const addUnique = (proposals: readonly Proposal[]) =>
    trials.push(...proposals.map(tryOut).filter(({ merit }) => merit === UNIQUE));
  if (trials.every(({ merit }) => merit < UNIQUE)) addUnique(fallbacks);
  if (trials.every(({ merit }) => merit <= NONE))
    addUnique(farFetched.filter(({ leftover }) => !leftover));

  const isPartial = ({ proposal }: Trial) => Number(proposal.leftover !== undefined);
  const [best] = trials.toSorted((a, b) => b.merit - a.merit || isPartial(a) - isPartial(b));
  const contenders = trials.filter((trial) => trial === best || isRival(best, trial));
  if (contenders.length > 1) throw ambiguity(contenders);
  // If the best has no solution, keep the likeliest reading, even one that left some text over.
  return explained(best.merit === NONE ? trials[0] : best, trials);
}

export function choose(proposals: Proposals): Reading {
  const found = successes(proposals);
  if (found.length === 0)
    throw unreadable("No board was found. Write one row a line, with a dot for an empty cell.");
  const isLikely = ({ likelihood }: { likelihood: number }) =>
    likelihood >= PLAUSIBLE || found[0].likelihood < PLAUSIBLE;
  return chooseAmong(
    found.flatMap((each) => (isLikely(each) ? each.value : [])),
    found.flatMap((each) => (isLikely(each) ? [] : each.value)),
  );
}
