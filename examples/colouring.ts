import { AUSTRALIA, colourGraph, type Graph } from "@gridwright/core";

const palette = ["red", "green", "blue"];
const { solution, colours, optimal } = colourGraph(AUSTRALIA);
console.log(`Australia takes ${colours} colours${optimal ? ", and no fewer" : ""}:`);
console.log(
  solution?.map((colour, node) => `${AUSTRALIA.names?.[node]} ${palette[colour]}`).join(", "),
);

// A hub inside a ring of five. No four of its nodes all touch, yet three colours are too few.
const ring = [1, 2, 3, 4, 5];
const wheel: Graph = {
  kind: "colouring",
  size: 6,
  nodes: 6,
  edges: ring.flatMap((node) => [[0, node] as const, [node, (node % 5) + 1] as const]),
};
for (const count of [3, 4]) {
  const result = colourGraph(wheel, { colours: count });
  const failure = result.gaveUp ? "gave up" : "impossible";
  console.log(`The wheel in ${count} colours: ${result.solution?.join(" ") ?? failure}`);
}
