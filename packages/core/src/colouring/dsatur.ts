import type { Neighbours } from "./graph.ts";

export const UNCOLOURED = -1;

/** Brélaz's DSATUR: colour next the node whose neighbours show most colours, with the least free. */
export function dsaturColouring(neighbours: Neighbours): number[] {
  const nodes = neighbours.length;
  const colouring = new Array<number>(nodes).fill(UNCOLOURED);
  const coloursSeen = neighbours.map(() => new Set<number>());
  // Colours seen, then uncoloured neighbours; below 0 once the node is coloured.
  const urgency = Int32Array.from(neighbours, ({ length }) => length);
  for (let coloured = 0; coloured < nodes; coloured++) {
    let node = 0;
    for (let other = 1; other < nodes; other++) if (urgency[other] > urgency[node]) node = other;
    const colour = leastMissing(coloursSeen[node]);
    colouring[node] = colour;
    urgency[node] = -1;
    for (const neighbour of neighbours[node]) {
      if (colouring[neighbour] !== UNCOLOURED) continue;
      urgency[neighbour] += coloursSeen[neighbour].has(colour) ? -1 : nodes - 1;
      coloursSeen[neighbour].add(colour);
    }
  }
  return colouring;
}

export function leastMissing(colours: ReadonlySet<number>): number {
  let colour = 0;
  while (colours.has(colour)) colour++;
  return colour;
}
