import { DIFFICULTIES, grade, type Puzzle, type Technique } from "@gridwright/core";
import { kindOf, type Pass, ratedSolve } from "@gridwright/core/internal";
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
function pathScore(puzzle: Puzzle, passes: readonly Pass[]): number {
  const { techniques } = kindOf(puzzle).reasoner.ladder;
  const levelOf = ({ grade }: Technique) => DIFFICULTIES.indexOf(grade);
  const steps = passes.flatMap(({ technique, steps }) =>
    new Array<Technique>(steps).fill(technique),
  );
  const top = Math.max(...steps.map(levelOf));
  const available = techniques.filter((technique) => levelOf(technique) <= top).length;
  const variety = new Set(steps).size / available;
  const opening = top === 0 || levelOf(steps[0]) < top ? 1 : 0;
  const lastInsight = steps.findLastIndex(({ name }) => name !== techniques[0].name);
  const spread = (lastInsight + 1) / steps.length;
  const brevity = 1 / Math.max(1, ...passes.map(({ chainLength }) => chainLength / 2));
  return (variety + opening + spread + brevity) / 4;
}

interface Candidate {
  readonly puzzle: Puzzle;
  readonly rating: number;
  /** How far the rating is from the band. */
  readonly miss: number;
  readonly score: number;
}

/** The best of several boards by looks and solving path, among those whose rating is in the band. */
export function bestCandidate(
  recipe: Recipe,
  order: Order,
  band: RatingBand,
  random: Random,
): Candidate | undefined {
  const { design } = recipe;
  const attempt = design.attempts?.(order, random) ?? (() => recipe.attempt(order, random));
  const wanted = design.candidates(order);
  const enoughTries = design.tries?.(order) ?? MOST_TRIES;
  let best: Candidate | undefined;
  for (let made = 0, tries = 0; tries < MOST_TRIES && made < MOST_CANDIDATES; tries++) {
    if (best?.miss === 0 && (made >= wanted || tries >= enoughTries)) break;
    const puzzle = attempt();
    const solved = puzzle && ratedSolve(puzzle);
    if (!puzzle || !solved) continue;
    const { rating, passes } = solved;
    const miss = rating >= band.limit ? 1 + rating - band.limit : Math.max(band.least - rating, 0);
    const score = (design.looks?.(puzzle) ?? 0) + pathScore(puzzle, passes);
    if (!best || miss < best.miss || (miss === best.miss && score > best.score)) {
      if (grade(puzzle) !== order.difficulty) continue;
      best = { puzzle, rating, miss, score };
    }
    made++;
  }
  return best;
}
