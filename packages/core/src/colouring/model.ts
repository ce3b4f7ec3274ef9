import { type BoardModel, numbersFrom } from "../csp/model.ts";
import { ConstraintProblem } from "../csp/problem.ts";
import { PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import { checkedColours, colourGraph } from "./colour.ts";
import type { Graph } from "./graph.ts";

const DEFAULT_COLOURS_STEPS = 5_000_000;

const differ = (first: number, second: number) => first !== second;

/** A variable for each node, under its name or number. Its values are colours, from 0. */
export function graphModel(graph: Graph, colours?: number): BoardModel {
  const asked = colours ?? colourGraph(graph, { maxSteps: DEFAULT_COLOURS_STEPS }).upperBound;
  if (checkedColours(asked) * graph.nodes > LIMITS.constraintEntries) {
    const message = `Nodes times colours may be at most ${LIMITS.constraintEntries} here.`;
    throw new PuzzleError("too-large", message, { field: "colours" });
  }
  const names = graph.names ?? numbersFrom(0, graph.nodes).map(String);
  const nodes = new Map(names.map((name, node) => [name, node]));
  const problem = ConstraintProblem.over(names, numbersFrom(0, asked));
  for (const [first, second] of graph.edges)
    problem.constrain([names[first], names[second]], differ);
  return { problem, moveOf: (name, value) => ({ cell: nodes.get(name) as number, value }) };
}
