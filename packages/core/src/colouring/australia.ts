import type { Graph } from "./graph.ts";

/** Australia's states and mainland territories, the usual first example of map colouring. */
export const AUSTRALIA: Graph = {
  kind: "colouring",
  size: 7,
  nodes: 7,
  edges: [
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 3],
    [2, 4],
    [2, 5],
    [3, 4],
    [4, 5],
  ],
  names: ["WA", "NT", "SA", "Q", "NSW", "V", "T"],
};
