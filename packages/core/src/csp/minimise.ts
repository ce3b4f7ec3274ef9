import type { FirstSolution, Minimum } from "./types.ts";

/** The share of the steps left that a bold bound may take before a cautious one is tried. */
const BOLD_SHARE = 1 / 8;

/**
 * Branch and bound: asks again and again for a solution that costs less than the best so far.
 * Each success doubles the improvement asked for, so that a wide range of costs takes few rounds.
 */
export function minimise<Assignment>(
  solveWithin: (mostCost: number, maxSteps: number) => FirstSolution<Assignment>,
  costOf: (solution: Assignment) => number,
  maxSteps: number,
): Minimum<Assignment> {
  const spent = { nodes: 0, rejected: 0, backtracks: 0, prunings: 0, steps: 0 };
  let solution: Assignment | null = null;
  let cost = Infinity;
  let improvement = 1;
  while (spent.steps < maxSteps) {
    const isBold = solution !== null && improvement > 1;
    const steps = Math.ceil((maxSteps - spent.steps) * (isBold ? BOLD_SHARE : 1));
    const round = solveWithin(cost - improvement, steps);
    for (const name of ["nodes", "rejected", "backtracks", "prunings"] as const)
      spent[name] += round[name];
    spent.steps += Math.max(round.steps, 1);
    if (round.solution) {
      solution = round.solution;
      cost = costOf(round.solution);
      improvement *= 2;
    } else if (isBold) improvement = 1;
    else return { solution, cost: solution && cost, ...spent, gaveUp: round.gaveUp };
  }
  return { solution, cost: solution && cost, ...spent, gaveUp: true };
}
