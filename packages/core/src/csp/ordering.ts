import { oneOf } from "../validation/options.ts";
import type { Network } from "./network.ts";
import { NONE } from "./store.ts";
import type { Heuristics, Inference } from "./types.ts";

const INFERENCES: readonly Inference[] = ["none", "forward-checking", "arc"];

export function heuristicsOf(options?: Heuristics): Required<Heuristics> {
  const { fewestValues = true, degree = true, leastConstraining = false } = options ?? {};
  const inference = oneOf(options?.inference ?? "arc", INFERENCES, "inference");
  return { fewestValues, degree, leastConstraining, inference };
}

/** The variable to branch on, or `NONE` when all are assigned. Ties go to the first declared. */
export function chooseVariable(network: Network, { fewestValues, degree }: Heuristics): number {
  const { store } = network;
  let best = NONE;
  let bestSize = 0;
  let bestDegree = 0;
  store.budget.work += store.size.length >> 1;
  for (let variable = 0; variable < store.size.length; variable++) {
    if (store.isAssigned[variable]) continue;
    if (!fewestValues && !degree) return variable;
    const size = fewestValues ? store.size[variable] : 0;
    if (best !== NONE && size > bestSize) continue;
    const ownDegree = degree ? degreeOf(network, variable) : 0;
    if (best !== NONE && size === bestSize && ownDegree <= bestDegree) continue;
    best = variable;
    bestSize = size;
    bestDegree = ownDegree;
  }
  return best;
}

/** dom/wdeg: the open variable with fewest values for the failures of its constraints. */
export function mostFailingVariable({ store, constraintsOn }: Network): number {
  let best = NONE;
  let bestScore = Infinity;
  for (let variable = 0; variable < store.size.length; variable++) {
    if (store.isAssigned[variable]) continue;
    let weight = 1;
    for (const each of constraintsOn[variable]) if (each.open > 1) weight += each.weight;
    store.budget.work += 2 + constraintsOn[variable].length;
    if (store.size[variable] / weight >= bestScore) continue;
    best = variable;
    bestScore = store.size[variable] / weight;
  }
  return best;
}

/** The other open variables in each of its constraints, added up. */
export function degreeOf(network: Network, variable: number): number {
  const constraints = network.constraintsOn[variable];
  let degree = 0;
  for (let index = 0; index < constraints.length; index++) degree += constraints[index].open - 1;
  network.store.budget.work += constraints.length;
  return degree;
}

/** Sorts literals by how many values each would take from its neighbours. */
export function leastConstrainingFirst(network: Network, literals: readonly number[]): number[] {
  return literals
    .map((literal) => ({ literal, cost: valuesRuledOut(network, literal) }))
    .sort((first, second) => first.cost - second.cost)
    .map(({ literal }) => literal);
}

export function valuesRuledOut(network: Network, literal: number): number {
  const { store } = network;
  if (!store.isLive[literal] || store.budget.isSpent) return store.trail.length + 1;
  const { trailLength } = store;
  const variable = store.variableOf[literal];
  store.keepOnly(variable, literal);
  const before = store.trailLength;
  network.checkForward(variable);
  const removed = store.trailLength - before;
  network.undoTo(trailLength, network.assigned.length - 1);
  store.budget.work += 30;
  return removed;
}
