import { AUSTRALIA, type Graph, LIMITS } from "@gridwright/core";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { expect, test } from "vitest";
import { layoutOf } from "../src/graph/layout.ts";
import { graphScene, sceneSvg } from "../src/index.ts";
import { strays, wordsOf } from "./figures.ts";

function graphOf(nodes: number, joined: (first: number, second: number) => boolean): Graph {
  const all = [...Array(nodes).keys()];
  const edges = all.flatMap((second) =>
    all
      .filter((first) => first < second && joined(first, second))
      .map((first) => [first, second] as const),
  );
  return { kind: "colouring", size: nodes, nodes, edges };
}

function crossings(graph: Graph): number {
  const { points } = layoutOf(graph);
  const turn = (...nodes: number[]) => {
    const [a, b, c] = nodes.map((node) => points[node]);
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const crossing = graph.edges.flatMap(([a, b], index) =>
    graph.edges
      .slice(0, index)
      .filter(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
  );
  return crossing.length;
}

test("Australia has no crossing edges, and the west on the left", () => {
  const [west, north, south, queensland] = layoutOf(AUSTRALIA).points;
  expect(crossings(AUSTRALIA)).toBe(0);
  expect(west.x).toBeLessThan(queensland.x);
  expect(north.y).toBeLessThan(south.y);
});

test.skipIf(!hasCorpus)("the US states have few crossing edges", () => {
  const states = readCorpus<Graph & { id: string }>("colouring.jsonl").filter(
    ({ id }) => id === "contiguous-usa",
  );
  expect(crossings(states[0])).toBeLessThanOrEqual(6);
});

test.each([
  ["one node", graphOf(1, () => false)],
  ["no edges", graphOf(30, () => false)],
  ["a clique", graphOf(25, () => true)],
  ["a star", graphOf(80, (first) => first === 0)],
  ["many pieces", graphOf(40, (first, second) => first % 7 === second % 7)],
  ["a large mesh", graphOf(400, (first, second) => [1, 20].includes(second - first))],
])("nodes keep apart and in the picture: %s", (_, graph) => {
  const { points } = layoutOf(graph);
  const tooClose = points.filter((a) =>
    points.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 0.9),
  );
  expect(tooClose).toEqual([]);
  expect(layoutOf(graph).points).toEqual(points);
  expect(strays(graphScene(graph, [...points.keys()]))).toEqual([]);
});

test("the largest map is drawn without its edges, and says so", () => {
  const nodes = LIMITS.graphNodes;
  const edges = Array.from(
    { length: 20_000 },
    (_, edge) => [edge % nodes, (edge + 1 + Math.floor(edge / nodes)) % nodes] as const,
  );
  expect(graphScene({ kind: "colouring", size: nodes, nodes, edges }).description).toContain(
    "too many to draw",
  );
});

test("colours go by their names, and names stay text", () => {
  const scene = graphScene(AUSTRALIA, [0, 1, 2, 0, 1, 0, 0], ["red", "<i>", "blue"]);
  expect(wordsOf(scene)).toEqual(expect.arrayContaining(["WA", "NSW", "red", "<i>"]));
  expect(sceneSvg(scene).match(/fill="#ff0000"/g)).toHaveLength(5);
  expect(sceneSvg(scene)).not.toContain("<i>");
});
