import type { TechniqueLoop } from "./loop.ts";
import type { StepRecorder } from "./recorder.ts";
import type { ReasoningState } from "./strategy.ts";

/** Where to apply which strategy. */
type Use = Pick<StepRecorder, "technique" | "house">;

/** Shortening a route replays it once for each step, which is too slow for longer ones. */
const LONGEST_SHORTENED = 24;

const isPlacement = (step: StepRecorder) => step.places.length > 0;

/** The last step, after those of the others that it relies on, directly or not. */
function reliedOn(steps: readonly StepRecorder[]): StepRecorder[] {
  const needed = steps.slice(-1);
  for (const earlier of steps.slice(0, -1).reverse()) {
    const isUsed = earlier.rulesOut.some((move) => needed.some((step) => step.reliesOn(move)));
    if (isUsed) needed.unshift(earlier);
  }
  return needed;
}

/** The route that these uses make, if they open the way to an easy placement. */
function replay(loop: TechniqueLoop, state: ReasoningState, uses: readonly Use[]) {
  const steps = [];
  for (const { technique, house } of uses) {
    const step = loop.stepAt(state, technique, house);
    if (step) steps.push(step);
    if (step && isPlacement(step)) return reliedOn(steps);
  }
  const last = steps.length > 0 ? loop.step(state, loop.countUpTo("easy")) : null;
  return last && isPlacement(last) ? reliedOn([...steps, last]) : null;
}

/** Every use of a strategy that is no harder than the route's hardest, expert ones apart. */
function singleUses(loop: TechniqueLoop, state: ReasoningState, route: readonly Use[]): Use[] {
  const hardest = loop.strategies.findLastIndex(({ name }) =>
    route.some(({ technique }) => technique === name),
  );
  return loop.strategies
    .slice(0, Math.min(hardest + 1, loop.countUpTo("hard")))
    .flatMap(({ name, scope }) =>
      Array.from({ length: scope === "house" ? state.houseCount : 1 }, (_, house) => {
        return { technique: name, house };
      }),
    );
}

/**
 * The next placement, after as few eliminations as can be found to lead to one. Where reasoning
 * reaches no placement, it gives the eliminations that it does find. It changes the state.
 */
export function routeToPlacement(loop: TechniqueLoop, state: ReasoningState): StepRecorder[] {
  const restore = state.checkpoint();
  const steps = [];
  for (const step of loop.steps(state)) {
    steps.push(step);
    if (isPlacement(step)) break;
  }
  if (!steps.some(isPlacement)) return steps;

  let route = reliedOn(steps);
  const tryInstead = (uses: readonly Use[]) => {
    restore();
    const other = replay(loop, state, uses);
    if (other && other.length < route.length) route = other;
  };
  for (const use of route.length > 2 ? singleUses(loop, state, route) : []) {
    if (route.length > 2) tryInstead([use]);
  }
  for (let index = route.length - 2; index >= 0 && route.length <= LONGEST_SHORTENED; index--) {
    if (index < route.length - 1) tryInstead(route.toSpliced(index, 1));
  }
  return route;
}
