import type { Filled } from "../../grid/board.ts";
import { findAddition } from "../../solving/find-addition.ts";
import type { Repair } from "../../solving/solver.ts";
import { cellsSeenFrom, countVisible } from "./clues.ts";
import { boardWith, type Fact, factName, factsOf, isClue, spotOf } from "./facts.ts";
import { heightsOf, SIDES, type SkyscrapersPuzzle } from "./puzzle.ts";
import { solver } from "./solver.ts";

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
