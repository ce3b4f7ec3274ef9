import { type Difficulty, type Puzzle, PuzzleError, type Solution, solve } from "@gridwright/core";
import { type GenerateRequest, recipeFor, toOrder } from "./order.ts";
import { seededRandom } from "./random.ts";
import type { Recipe } from "./recipe.ts";
import type { RECIPES, RecipeName } from "./registry.ts";

/** Raised whenever any seed's board changes; the golden tests enforce it. */
export const GENERATOR_VERSION = 1;

/** Far beyond what any size and grade on offer needs; it only rules out an endless loop. */
const MAX_ATTEMPTS = 100_000;

export type PuzzleFrom<Name extends RecipeName> =
  (typeof RECIPES)[Name] extends Recipe<infer P> ? P : Puzzle;

export type Generated<P extends Puzzle = Puzzle> = P & {
  /** 1, except in fixtures: 0 for none, 2 for two or more. */
  readonly solutions: number;
  /** One of the solutions; missing only from a fixture that has none. */
  readonly solution?: Solution<P>;
  /** `null` for fixtures. */
  readonly difficulty: Difficulty | null;
  readonly seed: string;
  readonly index: number;
  readonly generator: number;
};

/** One board. The same request gives the same board everywhere, within a generator version. */
export function generate<Name extends RecipeName>(
  request: GenerateRequest<Name>,
): Generated<PuzzleFrom<Name>>;
export function generate(request: GenerateRequest): Generated {
  const order = toOrder(request);
  const { kind, seed, index = 0, solutions = 1 } = request;
  const recipe = recipeFor(kind);
  const random = seededRandom(`${kind}/${order.size}/${order.difficulty}/${index}/${seed}`);

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const board = recipe.attempt(order, random);
    if (!board) continue;
    const puzzle = solutions === 1 ? board.puzzle : recipe.spoil(board, solutions, order, random);
    if (!puzzle) continue;
    // The reasoner has finished the board; the exact solver is its independent check.
    const proof = solve(puzzle);
    if (proof.gaveUp || proof.count !== solutions) continue;
    return {
      ...puzzle,
      solutions,
      ...(solutions > 0 && { solution: proof.solutions[0] }),
      difficulty: solutions === 1 ? order.difficulty : null,
      seed,
      index,
      generator: GENERATOR_VERSION,
    };
  }
  throw new PuzzleError("gave-up", `Gave up on board ${index} of this seed; try another seed.`);
}
