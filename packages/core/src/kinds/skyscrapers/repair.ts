import type { Filled } from "../../board.ts";
import type { Repair } from "../../kind.ts";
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
  const known = new Map(solutions.map((solution) => [solution.join(), solution]));
  let stepsLeft = stepsWorthSpending(puzzle, maxSteps);
  for (const fact of additions(puzzle)) {
    // A fact that two known solutions share is ruled out without a search.
    const kept = [...known.values()].filter((solution) => holdsIn(size, solution, fact));
    stepsLeft -= known.size * size;
    if (stepsLeft <= 0) break;
    if (kept.length > 1) continue;

    const changed = boardWith(size, [...facts, fact]);
    const search = solver.search(changed, {
      limit: 2,
      maxSteps: Math.min(stepsLeft, maxSteps / 8),
    });
    if (search.count === 1 && !search.gaveUp) {
      return { text: `add ${factName(puzzle, fact)}`, puzzle: changed, ...spotOf([fact]) };
    }
    stepsLeft -= search.steps;
    for (const solution of search.solutions) known.set(solution.join(), solution);
  }
  return null;
}
