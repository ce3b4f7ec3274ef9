import type { Filled } from "../grid/board.ts";
import type { Search } from "./solver.ts";

/** Clues that a board could gain. Each can only take solutions away. */
interface Additions<Clue> {
  /** In the order in which to try them. */
  readonly clues: readonly Clue[];
  holdsIn(solution: Filled, clue: Clue): boolean;
  /** Counts to two on the board with this clue added. */
  searchWith(clue: Clue, maxSteps: number): Search;
}

/**
 * The first clue that leaves a board with exactly one solution, if the steps find any. Each failed
 * try shows more solutions, and a clue that holds in two known ones needs no try.
 */
export function findAddition<Clue>(
  solutions: readonly Filled[],
  maxSteps: number,
  { clues, holdsIn, searchWith }: Additions<Clue>,
): Clue | undefined {
  const known = new Map(solutions.map((solution) => [solution.join(), solution]));
  const holdsTwice = (clue: Clue) => {
    let holds = 0;
    for (const solution of known.values()) {
      if (holdsIn(solution, clue) && ++holds === 2) return true;
    }
    return false;
  };
  // One hard board must not use up the steps that the easy ones need.
  const stepsForOne = Math.ceil(maxSteps / 8);
  let stepsLeft = maxSteps;
  for (const clue of clues) {
    stepsLeft -= known.size;
    if (stepsLeft <= 0) break;
    if (holdsTwice(clue)) continue;
    const search = searchWith(clue, Math.min(stepsLeft, stepsForOne));
    if (search.count === 1 && !search.gaveUp) return clue;
    stepsLeft -= search.steps;
    for (const solution of search.solutions) known.set(solution.join(), solution);
  }
  return undefined;
}
