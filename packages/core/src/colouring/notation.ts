import { attempt } from "../notation/attempt.ts";
import { isComment, type Line, partsOf } from "../notation/lines.ts";
import type { Proposals } from "../reading/reading.ts";
import type { Fields } from "../validation/fields.ts";
import type { Graph } from "./graph.ts";
import { PROBLEM, readDimacs, writeDimacs } from "./notation/dimacs.ts";
import {
  type NeighbourList,
  neighbourList,
  readNeighbours,
  writeNeighbours,
} from "./notation/neighbours.ts";
import { proposeRows } from "./notation/rows.ts";

/** Comments in the styles of DIMACS and Matrix Market, our own heading, and that of Graphviz. */
const NOT_A_ROW = /^(?:%|c(?: [^,]*[a-z]{3}|\s*$)|Map colou?ring\W*$|\s*graph \w* ?\{\s*$)/;

/** What one line of a map's text is. */
export type GraphLine =
  { readonly is: "problem" | "edge" | "comment" } | ({ readonly is: "neighbours" } & NeighbourList);

/** Whether JSON without a `kind` is a map: nodes and edges, or a list of neighbours for each node. */
export function isGraph(fields: Fields): boolean {
  if (["edges", "adjacency", "neighbours", "neighbors"].some((name) => name in fields)) return true;
  const { id: _, ...lists } = fields;
  const isNode = (name: unknown) => typeof name !== "object" && Object.hasOwn(lists, String(name));
  const values = Object.values(lists);
  return values.every(Array.isArray) && values.some((list) => list.some(isNode));
}

export function graphLine(text: string): GraphLine | undefined {
  if (PROBLEM.test(text)) return { is: "problem" };
  if (/^\s*e\s+\d+\s+\d+\s*$/.test(text)) return { is: "edge" };
  if (/^c(?:\s+\S\S|\s*$)/.test(text)) return { is: "comment" };
  const list = neighbourList(text);
  const isNamed =
    list && /^\p{L}/u.test(list.name) && list.others.every((name) => /^\p{L}/u.test(name));
  return isNamed ? { is: "neighbours", ...list } : undefined;
}

/** A map on one line has slashes or spaces where its line breaks were. */
function unflattened(lines: readonly Line[]): readonly Line[] {
  if (lines.length !== 1) return lines;
  return partsOf(lines[0], lines[0].text.split(/\/|\\n| (?=p (?:edges?|col) \d|e \d+ \d)/));
}

/** The ways to read lines as a map. A likelihood of 1 means that they can be nothing else. */
export function proposeMaps(source: readonly Line[], isAsked: boolean): Proposals {
  const lines = unflattened(source.filter(({ text }) => !isComment(text) && text.trim() !== ""));
  if (lines.some(({ text }) => PROBLEM.test(text))) return [attempt(1, () => [readDimacs(lines)])];
  const lists = readNeighbours(lines, isAsked);
  if (lists) return [{ likelihood: 1, value: [lists] }];
  const rows = lines.filter(({ text }) => !NOT_A_ROW.test(text));
  const isTitled = /\p{L}{2}/u.test(rows[0]?.text) && /^\s*\d+\W*\d*\s*$/.test(rows[1]?.text);
  const body = rows.slice(Number(isTitled));
  return body.some(({ text }) => text.includes(":")) ? [] : proposeRows(body, isAsked);
}

/** DIMACS for a map without names, and neighbour lists or else JSON for one with. */
export function writeGraph(graph: Graph): string {
  if (!graph.names) return writeDimacs(graph);
  const lists = writeNeighbours(graph, graph.names);
  return lists ? `Map colouring\n${lists}` : JSON.stringify(graph);
}
