import { hasCorpus, readCorpus } from "@gridwright/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BranchingSearch } from "../../src/colouring/branching-search.ts";
import { CdclSearch } from "../../src/colouring/cdcl-search.ts";
import { clausesFor, cliquesFor } from "../../src/colouring/clauses.ts";
import { neighboursOf } from "../../src/colouring/graph.ts";
import { AUSTRALIA, colourGraph } from "../../src/colouring/index.ts";
import { Budget } from "../../src/solving/budget.ts";

function graphOf(nodes, areJoined) {
  const edges = [];
  for (let a = 0; a < nodes; a++) {
    for (let b = a + 1; b < nodes; b++) if (areJoined(a, b)) edges.push([a, b]);
  }
  return { kind: "colouring", size: nodes, nodes, edges };
}

function randomGraph(nodes, density, seed, mayJoin = () => true) {
  let state = seed + 1;
  return graphOf(nodes, (a, b) => {
    state = (state * 48271) % 2147483647;
    return state % 100 < density && mayJoin(a, b);
  });
}

const graphs = fc
  .tuple(fc.integer({ min: 1, max: 22 }), fc.integer({ min: 10, max: 75 }), fc.nat(1e6))
  .map((parts) => randomGraph(...parts));

/** Mycielski's graphs have no triangle, and each needs one colour more than the last. */
function mycielski(colours) {
  if (colours === 2) return graphOf(2, () => true);
  const { nodes, edges } = mycielski(colours - 1);
  const copies = edges.flatMap(([a, b]) => [
    [a, b],
    [a, b + nodes],
    [b, a + nodes],
  ]);
  const spokes = Array.from({ length: nodes }, (_, node) => [nodes + node, 2 * nodes]);
  return { kind: "colouring", nodes: 2 * nodes + 1, edges: [...copies, ...spokes] };
}

/** The oracle: plain backtracking. */
function chromaticNumber(graph) {
  const neighbours = neighboursOf(graph);
  const fits = (painted, used, colours) => {
    if (painted.length === graph.nodes) return true;
    for (let colour = 0; colour < Math.min(used + 1, colours); colour++) {
      if (neighbours[painted.length].some((other) => painted[other] === colour)) continue;
      if (fits([...painted, colour], Math.max(used, colour + 1), colours)) return true;
    }
    return false;
  };
  let colours = 1;
  while (!fits([], 0, colours)) colours++;
  return colours;
}

function expectProper({ nodes, edges }, solution, colours) {
  expect(solution).toHaveLength(nodes);
  expect(edges.filter(([a, b]) => solution[a] === solution[b])).toEqual([]);
  expect(solution.every((colour) => colour >= 0 && colour < colours)).toBe(true);
}

function expectFewest(graph, fewest) {
  const result = colourGraph(graph);
  const bounds = { lowerBound: fewest, upperBound: fewest };
  expect(result).toMatchObject({ colours: fewest, optimal: true, gaveUp: false, ...bounds });
  expectProper(graph, result.solution, fewest);
}

test("Australia takes three colours", () => {
  expectFewest(AUSTRALIA, 3);
  expect(colourGraph(AUSTRALIA, { colours: 2 })).toMatchObject({
    solution: null,
    colours: null,
    optimal: false,
    gaveUp: false,
  });
  expect(colourGraph(AUSTRALIA, { colours: 1e9 }).colours).toBe(3);
});

test("random graphs get the oracle's number, and one colour fewer is proved impossible", () => {
  const agrees = (graph) => {
    const fewest = chromaticNumber(graph);
    expectFewest(graph, fewest);
    expectProper(graph, colourGraph(graph, { colours: fewest }).solution, fewest);
    if (fewest === 1) return;
    const refusal = { solution: null, gaveUp: false, lowerBound: fewest };
    expect(colourGraph(graph, { colours: fewest - 1 })).toMatchObject(refusal);
  };
  fc.assert(fc.property(graphs, agrees), { seed: 4, numRuns: 150 });
});

const EXACT_SEARCHES = {
  learning: (neighbours, colours, cliques, budget) =>
    new CdclSearch(neighbours, colours, clausesFor(neighbours, colours, cliques), budget),
  branching: (neighbours, colours, { largest }) =>
    new BranchingSearch(neighbours, colours, largest),
};

test.each(Object.keys(EXACT_SEARCHES))("the %s search is right on its own", (name) => {
  const exactly = (graph, colours) => {
    const [neighbours, budget] = [neighboursOf(graph), new Budget(Number.POSITIVE_INFINITY)];
    const cliques = cliquesFor(neighbours, colours, budget);
    if (cliques.largest.length > colours) return null;
    return EXACT_SEARCHES[name](neighbours, colours, cliques, budget).run(budget);
  };
  const known = fc.sample(graphs, { seed: 5, numRuns: 200 }).map((g) => [g, chromaticNumber(g)]);
  const planted = [1, 2, 3].map((seed) => [randomGraph(90, 20, seed, (a, b) => (a - b) % 5), 5]);
  for (const [graph, colours] of [...known, ...planted, [mycielski(6), 6]]) {
    if (colours > 1) expectProper(graph, exactly(graph, colours), colours);
  }
  for (const [graph, colours] of [...known, [mycielski(5), 5]]) {
    if (colours > 2) expect(exactly(graph, colours - 1)).toBeNull();
  }
});

test("proves what no clique shows", () => expectFewest(mycielski(5), 5));

test("out of steps, it gives the best so far and true bounds", () => {
  const graph = mycielski(8);
  const result = colourGraph(graph, { maxSteps: 1_000_000 });
  expect(result).toMatchObject({ colours: 8, upperBound: 8, optimal: false, gaveUp: true });
  expect(result.lowerBound).toBeGreaterThan(2);
  expectProper(graph, result.solution, 8);
  expect(colourGraph(graph, { colours: 7, maxSteps: 1 })).toMatchObject({
    solution: null,
    gaveUp: true,
  });
});

test.each([{ colours: 0 }, { colours: 2.5 }, { maxSteps: 0 }])("refuses %j", (options) =>
  expect(() => colourGraph(AUSTRALIA, options)).toThrow(/at least 1/),
);

test.skipIf(!hasCorpus)("every published graph gets its chromatic number, proved", () => {
  for (const graph of readCorpus("colouring.jsonl")) expectFewest(graph, graph.chromatic);
});
