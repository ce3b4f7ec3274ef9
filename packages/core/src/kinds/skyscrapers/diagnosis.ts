import type { Filled, Move, Spot } from "../../grid/board.ts";
import { cellName, listOf } from "../../grid/wording.ts";
import { findAddition } from "../../solving/find-addition.ts";
import { shrinkConflict } from "../../solving/shrink-conflict.ts";
import type { Finding, Repair } from "../../solving/solver.ts";
import {
  type Clue,
  cellsSeenFrom,
  cluesOf,
  countVisible,
  fromSlots,
  lineName,
  slotOf,
} from "./clues.ts";
import { form, heightsOf, SIDES, type SkyscrapersPuzzle } from "./puzzle.ts";
import { solver } from "./solver.ts";

/** One thing that a board tells the player: an edge clue, or a given cell. */
type Fact = Clue | Move;

const isClue = (fact: Fact): fact is Clue => "side" in fact;

function factsOf(puzzle: SkyscrapersPuzzle): Fact[] {
  const givens = heightsOf(puzzle).map((value, cell) => ({ cell, value }));
  return [...cluesOf(puzzle), ...givens.filter(({ value }) => value > 0)];
}

function boardWith(size: number, facts: readonly Fact[]): SkyscrapersPuzzle {
  const clues = new Array<number>(4 * size).fill(0);
  const heights = new Array<number>(size * size).fill(0);
  for (const fact of facts) {
    if (isClue(fact)) clues[slotOf(size, fact)] = fact.count;
    else heights[fact.cell] = fact.value;
  }
  return fromSlots(clues, heights);
}

function spotOf(facts: readonly Fact[]): Spot {
  return {
    cells: facts.flatMap((fact) => (isClue(fact) ? [] : [fact.cell])),
    clues: facts.filter(isClue).map(({ side, index }) => ({ side, index })),
  };
}

const PREPOSITIONS = { top: "above", bottom: "below", left: "left of", right: "right of" };

/** "the clue 3 left of row 2", "the 4 at r2c3". */
function factName(puzzle: SkyscrapersPuzzle, fact: Fact): string {
  return isClue(fact)
    ? `the clue ${fact.count} ${PREPOSITIONS[fact.side]} ${lineName(fact)}`
    : `the ${fact.value} at ${cellName(form.shape(puzzle), fact.cell)}`;
}

/** Which conflict a shrinking ends at depends on where it starts, so it starts at a few places. */
const STARTS = 4;

function smallConflict(puzzle: SkyscrapersPuzzle, maxSteps: number): readonly Fact[] {
  const search = (kept: readonly Fact[], steps: number) =>
    solver.search(boardWith(puzzle.size, kept), { limit: 1, maxSteps: steps });
  // With one step the solver does not branch: it finds just the conflicts that a person can follow.
  const withoutSearch = (kept: readonly Fact[]) => search(kept, 1);

  const facts = factsOf(puzzle);
  const share = maxSteps / 2 / STARTS;
  const plainOnes = Array.from({ length: STARTS }, (_, start) => {
    const cut = Math.floor((start * facts.length) / STARTS);
    return shrinkConflict([...facts.slice(cut), ...facts.slice(0, cut)], withoutSearch, share);
  });
  const [smallest] = plainOnes.sort((a, b) => a.length - b.length);
  const kept = shrinkConflict(smallest, search, maxSteps / 2);
  return facts.filter((fact) => kept.includes(fact));
}

/** The cause, where two facing clues are all there is to it. */
function facingCause({ size }: SkyscrapersPuzzle, facts: readonly Fact[]): string {
  const [near, far] = facts;
  if (facts.length !== 2 || !isClue(near) || !isClue(far)) return "";
  if (lineName(near) !== lineName(far)) return "";
  return `: facing clues add up to at least 3 and at most ${size + 1}`;
}

/** A sentence that names more than this cannot be followed; the picture still shows them all. */
const MOST_NAMED = 10;

function namesOf(puzzle: SkyscrapersPuzzle, facts: readonly Fact[]): string {
  const names = facts.map((fact) => factName(puzzle, fact));
  if (names.length <= MOST_NAMED) return listOf(names);
  const named = names.slice(0, MOST_NAMED / 2);
  return listOf([...named, `${names.length - named.length} other numbers`]);
}

export function conflict(puzzle: SkyscrapersPuzzle, maxSteps: number): Finding {
  const facts = smallConflict(puzzle, maxSteps);
  const names = namesOf(puzzle, facts);
  const text = `${names} cannot ${facts.length === 2 ? "both" : "all"} be right`;
  return { text: text + facingCause(puzzle, facts), ...spotOf(facts) };
}

/** Every fact that could be added. Clues come first, since a setter would rather not give a cell. */
function additions(puzzle: SkyscrapersPuzzle): Fact[] {
  const numbers = puzzle.top.map((_, index) => index + 1);
  const clues = SIDES.flatMap((side) =>
    puzzle[side].flatMap((clue, index) =>
      clue > 0 ? [] : numbers.map((count) => ({ side, index, count })),
    ),
  );
  const givens = heightsOf(puzzle).flatMap((height, cell) =>
    height > 0 ? [] : numbers.map((value) => ({ cell, value })),
  );
  return [...clues, ...givens];
}

function holdsIn(size: number, solution: Filled, fact: Fact): boolean {
  if (!isClue(fact)) return solution[fact.cell] === fact.value;
  return countVisible(cellsSeenFrom(size, fact).map((cell) => solution[cell])) === fact.count;
}

/** With this many solutions, one more fact will rarely do, so it is worth only a short look. */
const FAR_FROM_UNIQUE = 1000;

function stepsWorthSpending(puzzle: SkyscrapersPuzzle, maxSteps: number): number {
  const shortLook = maxSteps / 16;
  const tally = solver.search(puzzle, { limit: FAR_FROM_UNIQUE, maxSteps: shortLook });
  return tally.gaveUp || tally.count === FAR_FROM_UNIQUE ? shortLook : maxSteps - tally.steps;
}

export function repair(
  puzzle: SkyscrapersPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<SkyscrapersPuzzle> | null {
  const { size } = puzzle;
  const facts = factsOf(puzzle);
  const withFact = (fact: Fact) => boardWith(size, [...facts, fact]);
  const added = findAddition(solutions, stepsWorthSpending(puzzle, maxSteps), {
    clues: additions(puzzle),
    holdsIn: (solution, fact) => holdsIn(size, solution, fact),
    searchWith: (fact, steps) => solver.search(withFact(fact), { limit: 2, maxSteps: steps }),
  });
  if (!added) return null;
  return { text: `add ${factName(puzzle, added)}`, puzzle: withFact(added), ...spotOf([added]) };
}
