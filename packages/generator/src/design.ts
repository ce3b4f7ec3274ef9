import { DIFFICULTIES, describePuzzle, explain, type Puzzle, type Step } from "@gridwright/core";
import type { Random } from "./random.ts";
import type { Order, Recipe } from "./recipe.ts";
import type { RatingBand } from "./week.ts";

/** Candidates to try before settling for the one whose rating is nearest to the band. */
const MOST_CANDIDATES = 60;

/** Attempts after which to start afresh, in another style, if none has given a board. */
const MOST_TRIES = 2000;

/**
 * How good a solve is, from 0 to 1. It opens gently, uses several techniques, spreads its harder
 * steps over the solve and has no long what-if.
 */
function pathScore(puzzle: Puzzle, steps: readonly Step[]): number {
  const { techniques } = describePuzzle(puzzle);
  const levelOf = new Map(techniques.map(({ name, grade }) => [name, DIFFICULTIES.indexOf(grade)]));
  const levels = steps.map(({ technique }) => levelOf.get(technique) ?? 0);
  const top = Math.max(...levels);
  const available = [...levelOf.values()].filter((level) => level <= top).length;
  const variety = new Set(steps.map(({ technique }) => technique)).size / available;
  const opening = top === 0 || levels[0] < top ? 1 : 0;
  const lastInsight = steps.findLastIndex(({ technique }) => technique !== techniques[0].name);
  const spread = (lastInsight + 1) / steps.length;
  const brevity = 1 / Math.max(1, ...steps.map(({ chain = [] }) => chain.length / 2));
  return (variety + opening + spread + brevity) / 4;
}

/** The best of several boards by looks and solving path, among those whose rating is in the band. */
export function designedPuzzle(
  recipe: Recipe,
  order: Order,
  band: RatingBand,
  random: Random,
): Puzzle | null {
  const { design } = recipe;
  const attempt = design.attempts?.(order, random) ?? (() => recipe.attempt(order, random));
  const wanted = design.candidates(order);
  let best: { puzzle: Puzzle; miss: number; score: number } | undefined;
  const patience = design.tries?.(order) ?? MOST_TRIES;
  for (let made = 0, tries = 0; tries < MOST_TRIES && made < MOST_CANDIDATES; tries++) {
    if (best?.miss === 0 && (made >= wanted || tries >= patience)) break;
    const puzzle = attempt();
    if (!puzzle) continue;
    const { steps, difficulty, rating } = explain(puzzle);
    if (difficulty !== order.difficulty || rating === null) continue;
    const miss = rating >= band.limit ? 1 + rating - band.limit : Math.max(band.least - rating, 0);
    const score = (design.looks?.(puzzle) ?? 0) + pathScore(puzzle, steps);
    if (!best || miss < best.miss || (miss === best.miss && score > best.score)) {
      best = { puzzle, miss, score };
    }
    made++;
  }
  return best?.puzzle ?? null;
}
