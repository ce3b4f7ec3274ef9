import { type Difficulty, type Puzzle, PuzzleError, type Solution, solve } from "@gridwright/core";
import { ratedSolve } from "@gridwright/core/internal";
import { bestCandidate } from "./design.ts";
import type { PuzzleFrom, RecipeName, Variations } from "./kinds/registry.ts";
import { changedVariations, type GenerateRequest, recipeFor, requestOf, toOrder } from "./order.ts";
import { seededRandom } from "./random.ts";
import { bandOf, type Weekday } from "./week.ts";

/** The version of the first release's recipes. Each recipe's own is `OFFERS[kind].version`. */
export const GENERATOR_VERSION = 1;

/** Far beyond what any size and grade on offer needs; it only rules out an endless loop. */
const MAX_ATTEMPTS = 100_000;

/** A board, with all that it takes to make it again: it can be passed back to `generate`. */
export type Generated<P extends Puzzle = Puzzle> = P &
  Variations & {
    /** The size ordered, also for a kind whose puzzle has `rows` and `columns` instead. */
    readonly size: number;
    /** 1, except in fixtures: 0 for none, 2 for two or more. */
    readonly solutions: 0 | 1 | 2;
    /** One of the solutions; missing only from a fixture that has none. */
    readonly solution?: Solution<P>;
    /** `null` for fixtures. */
    readonly difficulty: Difficulty | null;
    /** The effort of the solve, to compare within a kind; `null` for fixtures. */
    readonly rating: number | null;
    readonly seed: string;
    readonly index: number;
    readonly generator: number;
    readonly designed?: true;
    readonly weekday?: Weekday;
  };

/** One board. The same request gives the same board everywhere, within a recipe's version. */
export function generate<Name extends RecipeName>(
  request: GenerateRequest<Name>,
): Generated<PuzzleFrom<Name>>;
export function generate<P extends Puzzle>(record: Generated<P>): Generated<P>;
export function generate(request: GenerateRequest): Generated;
export function generate(given: GenerateRequest | Generated): Generated {
  const request = requestOf(given as GenerateRequest);
  const order = toOrder(request);
  const { kind, seed, index = 0, solutions = 1, weekday } = request;
  const recipe = recipeFor(kind);
  const series = order.designed ? `${kind}+${weekday ?? "designed"}` : kind;
  const random = seededRandom(`${series}/${order.size}/${order.difficulty}/${index}/${seed}`);

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const best = order.designed
      ? bestCandidate(recipe, order, bandOf(recipe, weekday), random)
      : null;
    const unique = order.designed ? best?.puzzle : recipe.attempt(order, random);
    const puzzle =
      unique && solutions !== 1 ? recipe.spoil?.(unique, solutions, order, random) : unique;
    if (!puzzle) continue;
    // The reasoner has finished the board; the exact solver is its independent check.
    const proof = solve(puzzle);
    if (proof.gaveUp || proof.count !== solutions) continue;
    const rated = solutions === 1 ? (best ?? ratedSolve(puzzle)) : null;
    // Spreading these into one literal would take as long as making a small board.
    return Object.assign(
      {},
      puzzle,
      { size: order.size, solutions },
      solutions > 0 && { solution: proof.solutions[0] },
      {
        difficulty: solutions === 1 ? order.difficulty : null,
        rating: rated?.rating ?? null,
        seed,
        index,
        generator: recipe.version,
      },
      changedVariations(kind, order),
      order.designed && { designed: true },
      weekday && { weekday },
    );
  }
  throw new PuzzleError("gave-up", `Gave up on board ${index} of this seed; try another seed.`);
}
