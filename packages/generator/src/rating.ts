import { DIFFICULTIES, describePuzzle, explain, type Puzzle } from "@gridwright/core";

/** The steps of a solve, each weighted by its technique's grade. */
export function rate(puzzle: Puzzle): number {
  const { techniques } = describePuzzle(puzzle);
  const weights = new Map(
    techniques.map(({ name, grade }) => [name, 3 ** DIFFICULTIES.indexOf(grade)]),
  );
  return explain(puzzle).steps.reduce(
    (sum, { technique }) => sum + (weights.get(technique) ?? 0),
    0,
  );
}
