import { colourGraph, type Graph } from "@gridwright/core";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { duration, ensure, printTable, type Suite, timed } from "../harness.ts";

type KnownGraph = Graph & { id: string; chromatic: number };

function rowFor(graph: KnownGraph): (string | number)[] {
  const { id, nodes, edges, chromatic } = graph;
  const { result, ms } = timed(() => colourGraph(graph));
  const { solution, lowerBound, upperBound, optimal } = result;
  const isProper = solution && edges.every(([from, to]) => solution[from] !== solution[to]);
  ensure(isProper, `neighbours share a colour in ${id}`);
  ensure(lowerBound <= chromatic && chromatic <= upperBound, `the bounds for ${id}`);
  return [id, nodes, edges.length, upperBound, optimal ? "yes" : "no", duration(ms)];
}

export const colouring: Suite = {
  name: "colouring",
  about: "The fewest colours for published graphs, in one pass from cold",
  run() {
    if (!hasCorpus) return console.log("Left out: the graphs need the corpus.");
    const rows = readCorpus<KnownGraph>("colouring.jsonl").map(rowFor);
    printTable(["Graph", "Nodes", "Edges", "Colours", "Proved", "Time"], rows);
  },
};
