import { expect, test } from "vitest";
import { graphFromJson } from "../../src/colouring/graph.ts";
import { AUSTRALIA } from "../../src/colouring/index.ts";
import { LIMITS } from "../../src/validation/limits.ts";

const pairs = (text) =>
  text.split(" ").map((pair) => [...pair].map((end) => (/\d/.test(end) ? Number(end) : end)));
const PATH = { kind: "colouring", size: 3, nodes: 3, edges: pairs("01 12") };

test.each([
  { nodes: 3, edges: pairs("01 12"), chromatic: 99 },
  { size: 3, edges: pairs("10 21 01 12") },
  { edges: pairs("01 12") },
])("reads numbered nodes: %j", (fields) => expect(graphFromJson(fields)).toEqual(PATH));

test.each([
  { nodes: ["a", "b", "c"], edges: pairs("ab cb") },
  { nodes: ["a", "b", "c"], edges: pairs("01 12") },
  { nodes: 3, names: ["a", "b", "c"], edges: pairs("ab 12") },
  { edges: pairs("ab bc") },
  { adjacency: { a: ["b"], b: ["a", "c"] } },
  { kind: "colouring", a: ["b"], b: ["c"], c: [] },
])("reads named nodes: %j", (fields) =>
  expect(graphFromJson(fields)).toEqual({ ...PATH, names: ["a", "b", "c"] }),
);

test("numbers are names where the nodes are listed by number", () => {
  const graph = graphFromJson({ nodes: [1, 2, 3], edges: pairs("12 23") });
  expect(graph).toEqual({ ...PATH, names: ["1", "2", "3"] });
  expect(graphFromJson(graph)).toEqual(graph);
  expect(graphFromJson(AUSTRALIA)).toEqual(AUSTRALIA);
});

test("a node that no edge names is never lost", () => {
  expect(graphFromJson({ nodes: 2, edges: [] })).toMatchObject({ nodes: 2, edges: [] });
  expect(() => graphFromJson({ nodes: 3, edges: pairs("ab") })).toThrow(/3 nodes, but .* name 2/);
});

test.each([
  [{ nodes: 2, edges: pairs("01 11") }, "edges[1]", /Node 1 is joined to itself/],
  [{ a: ["b", "a"] }, "a[1]", /Node "a" is joined to itself/],
  [{ nodes: 2, edges: pairs("02") }, "edges[0]", /from 0 to 1, found 2/],
  [{ nodes: 2, edges: [[0]] }, "edges[0]", /Expected 2 entries/],
  [{ nodes: ["a", "b"], edges: pairs("az") }, "edges[0]", /No node is named "z"/],
  [{ nodes: ["a", "a"], edges: [] }, "nodes[1]", /Two nodes are named "a"/],
  [{ nodes: 2, names: ["a"], edges: [] }, "names", /Expected 2 entries/],
  [{ nodes: 0, edges: [] }, "nodes", /at least one node/],
  [{ nodes: 1e9, edges: [] }, "nodes", `at most ${LIMITS.graphNodes} nodes`],
])("refuses %j", (fields, field, message) => {
  expect(() => graphFromJson(fields)).toThrow(message);
  expect(() => graphFromJson(fields)).toThrow(expect.objectContaining({ place: { field } }));
});
