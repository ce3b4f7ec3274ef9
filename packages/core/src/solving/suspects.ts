import type { Spot } from "../grid/board.ts";
import { listOf } from "../grid/wording.ts";
import type { Finding, Search } from "./solver.ts";

/** A longer list would not help anyone to find the slip. */
const MOST_SUSPECTS = 3;

interface Clues<Clue> {
  readonly clues: readonly Clue[];
  /** Counts up to two solutions of the board without this clue. */
  searchWithout(clue: Clue, maxSteps: number): Search;
  describe(clue: Clue): Spot & { readonly name: string };
}

/**
 * Adds to the cause of a conflict the clues that were probably copied wrongly: those without which
 * the board has exactly one solution.
 */
export function withSuspects<Clue>(
  cause: Finding,
  maxSteps: number,
  { clues, searchWithout, describe }: Clues<Clue>,
): Finding {
  const slips = clues
    .filter((clue) => {
      const { count, gaveUp } = searchWithout(clue, maxSteps / clues.length);
      return count === 1 && !gaveUp;
    })
    .map(describe);
  if (slips.length === 0 || slips.length > MOST_SUSPECTS) return cause;
  const names = slips.map(({ name }) => name);
  const suspects = slips.flatMap(({ cells }) => cells);
  const sides = [...slips, cause].flatMap((spot) => spot.sides ?? []);
  return {
    text: `${listOf(names, "or")} is probably wrong: ${cause.text}`,
    cells: [...new Set([...suspects, ...cause.cells])],
    ...(sides.length > 0 && { sides }),
    suspects,
  };
}
