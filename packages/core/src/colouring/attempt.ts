import type { Budget } from "../solving/budget.ts";
import { BranchingSearch } from "./branching-search.ts";
import { CdclSearch } from "./cdcl-search.ts";
import { clausesFor, cliquesFor } from "./clauses.ts";
import { leastMissing, UNCOLOURED } from "./dsatur.ts";
import type { Neighbours } from "./graph.ts";
import { reduced } from "./reduction.ts";
import { TabuSearch } from "./tabu.ts";

/** A colouring, `null` if there is none, or `undefined` if the steps ran out. */
type Outcome = number[] | null | undefined;

const STEPS_PER_TURN = 50_000;

/** Tries to do with so many colours, starting from a `known` colouring that uses more. */
export function attempt(
  neighbours: Neighbours,
  colours: number,
  known: readonly number[],
  budget: Budget,
): Outcome {
  if (budget.isSpent) return undefined;
  const { pieces, easy } = reduced(neighbours, colours);
  budget.work += neighbours.reduce((work, { length }) => work + 40 + 12 * length, 0);
  const colouring = new Array<number>(neighbours.length).fill(UNCOLOURED);
  for (const piece of pieces) {
    const start = piece.nodes.map((node) => known[node]);
    const outcome = attemptPiece(piece.neighbours, colours, start, budget);
    if (!outcome) return outcome;
    for (const [index, node] of piece.nodes.entries()) colouring[node] = outcome[index];
  }
  for (const node of easy) {
    colouring[node] = leastMissing(new Set(neighbours[node].map((other) => colouring[other])));
  }
  return colouring;
}

/**
 * Three searches take turns, since each is far the best on some graphs: tabu search at finding a
 * colouring, CDCL at refuting a graph with structure, and branching at a small dense one.
 */
function attemptPiece(
  neighbours: Neighbours,
  colours: number,
  start: readonly number[],
  budget: Budget,
): Outcome {
  const tabu = new TabuSearch(neighbours, colours, start);
  let outcome: Outcome = budget.within(STEPS_PER_TURN, () => tabu.run(budget));
  if (outcome) return outcome;
  const cliques = cliquesFor(neighbours, colours, budget);
  if (cliques.largest.length > colours) return null;
  const clauses = clausesFor(neighbours, colours, cliques);
  const searches = [
    new CdclSearch(neighbours, colours, clauses, budget),
    new BranchingSearch(neighbours, colours, cliques.largest),
    tabu,
  ];
  for (let turn = 0; outcome === undefined && !budget.isSpent; turn++) {
    outcome = budget.within(STEPS_PER_TURN, () => searches[turn % searches.length].run(budget));
  }
  return outcome;
}
