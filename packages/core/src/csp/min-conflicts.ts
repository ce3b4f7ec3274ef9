import { type RandomBelow, tieBreaker } from "../solving/random.ts";
import type { Network } from "./network.ts";

/** One move in this many takes a random value, so that the search can leave a local minimum. */
const MOVES_PER_RANDOM_WALK = 50;
const MOVE_WORK = 40;

function anyOf(items: readonly number[], randomBelow: RandomBelow): number {
  return items[randomBelow(items.length)];
}

/**
 * Local search: from a random assignment, it moves one variable that is in conflict to the value
 * with fewest conflicts. `chosen` has a literal for each variable, if the steps were enough.
 */
export function minConflicts(network: Network, seed: number) {
  const { store, constraints, constraintsOn } = network;
  const randomBelow = tieBreaker(seed);
  network.enforceNodeConsistency();
  if (!store.isConsistent) return { chosen: null, moves: 0, gaveUp: false };
  const domains = Array.from(store.size, (_, variable) => store.literalsOf(variable));
  const chosen = Int32Array.from(domains, (literals) => anyOf(literals, randomBelow));
  const conflicted = new Map(constraints.map((each) => [each, each.conflicted(chosen)]));
  const costs = new Float64Array(store.values.length);

  function leastConflicting(variable: number): number[] {
    const literals = domains[variable];
    for (const literal of literals) costs[literal] = 0;
    for (const constraint of constraintsOn[variable]) constraint.addCosts(variable, chosen, costs);
    const least = literals.reduce((cost, literal) => Math.min(cost, costs[literal]), Infinity);
    return literals.filter((literal) => costs[literal] === least);
  }

  for (let moves = 0; ; moves++) {
    const candidates: number[] = [];
    for (const variables of conflicted.values())
      for (const each of variables) candidates.push(each);
    if (candidates.length === 0) return { chosen, moves, gaveUp: false };
    if (store.budget.isSpent) return { chosen: null, moves, gaveUp: true };
    const variable = anyOf(candidates, randomBelow);
    const isWalk = randomBelow(MOVES_PER_RANDOM_WALK) === 0;
    chosen[variable] = anyOf(isWalk ? domains[variable] : leastConflicting(variable), randomBelow);
    for (const each of constraintsOn[variable]) conflicted.set(each, each.conflicted(chosen));
    store.budget.work += MOVE_WORK + constraints.length + candidates.length;
  }
}
