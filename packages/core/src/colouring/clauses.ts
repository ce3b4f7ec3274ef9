import type { Budget } from "../solving/budget.ts";
import type { Clause } from "../solving/cdcl.ts";
import { byDegree, CliqueFinder } from "./cliques.ts";
import type { Neighbours } from "./graph.ts";

/** The literals of a choice, `node * colours + colour`, which gives a node a colour. */
export const taken = (choice: number) => 2 * choice + 1;
export const refused = (choice: number) => 2 * choice;

const CLIQUE_STEPS = 500_000;
/** Bounds the literals that cliques add, and those that the order of colours adds. */
const MAX_EXTRA_LITERALS = 500_000;
const MAX_ORDERED_NODES = 64;

interface Cliques {
  readonly largest: readonly number[];
  /** Some that are as large as the palette. */
  readonly full: readonly (readonly number[])[];
}

export function cliquesFor(neighbours: Neighbours, colours: number, budget: Budget): Cliques {
  const finder = new CliqueFinder(neighbours, budget);
  const largest = budget.within(CLIQUE_STEPS, () => finder.largest(colours + 1));
  if (largest.length !== colours) return { largest, full: [] };
  const limit = Math.min(neighbours.length, MAX_EXTRA_LITERALS / colours ** 2);
  return { largest, full: budget.within(CLIQUE_STEPS, () => finder.ofSize(colours, limit)) };
}

/**
 * What a colouring must satisfy besides the edges. Renaming colours gives nothing new, so the
 * clauses admit few renamings of each colouring.
 */
export function clausesFor(neighbours: Neighbours, colours: number, cliques: Cliques): Clause[] {
  const { largest: clique, full } = cliques;
  const palette = Array.from({ length: colours }, (_, colour) => colour);
  const has = (node: number, colour: number) => taken(node * colours + colour);
  return [
    ...neighbours.map((_, node) => palette.map((colour) => has(node, colour))),
    // A clique as large as the palette shows every colour.
    ...full.flatMap((nodes) => palette.map((colour) => nodes.map((node) => has(node, colour)))),
    ...clique.map((node, colour) => [has(node, colour)]),
    ...coloursInOrder(neighbours, colours, clique),
  ];
}

/** The colours that the clique leaves over first appear in order, along the busiest nodes. */
function coloursInOrder(
  neighbours: Neighbours,
  colours: number,
  clique: readonly number[],
): Clause[] {
  const count = Math.min(MAX_ORDERED_NODES, Math.sqrt(MAX_EXTRA_LITERALS / colours));
  const nodes = byDegree(neighbours)
    .filter((node) => !clique.includes(node))
    .slice(0, count);
  const clauses: Clause[] = [];
  for (let colour = clique.length + 1; colour < colours; colour++) {
    const previous = nodes.map((node) => taken(node * colours + colour - 1));
    nodes.forEach((node, index) => {
      clauses.push([refused(node * colours + colour), ...previous.slice(0, index)]);
    });
  }
  return clauses;
}
