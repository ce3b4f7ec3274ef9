import { PuzzleError } from "../validation/errors.ts";
import {
  type Fields,
  integerField,
  invalidField,
  listField,
  quoted,
} from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";

/** A map to colour: no two nodes that share an edge may share a colour. */
export interface Graph {
  readonly kind: "colouring";
  /** The same as `nodes`. */
  readonly size: number;
  readonly nodes: number;
  /** Each edge once, the lower node first. Nodes count from 0. */
  readonly edges: readonly (readonly [number, number])[];
  readonly names?: readonly string[];
}

/** For each node, the nodes that share an edge with it. */
export type Neighbours = readonly (readonly number[])[];

/** An edge as it was written: each end is a name or a number. */
interface Link {
  readonly ends: readonly unknown[];
  readonly field: string;
}

const ADJACENCY_FIELDS = ["adjacency", "neighbours", "neighbors", "edges", "nodes"];

/**
 * Reads `nodes` (a count or a list of names) with `edges` (pairs of numbers or of names), or an
 * object of neighbour lists, bare or under `adjacency`. An edge that is given twice counts once.
 */
export function graphFromJson(fields: Fields): Graph {
  if (!isObject(fields)) throw invalidField("nodes", `Expected a map, found ${quoted(fields)}.`);
  const field = ADJACENCY_FIELDS.find((name) => isObject(fields[name]));
  if (field) return fromAdjacency(fields[field] as Fields, `${field}.`);
  if (fields.edges !== undefined || fields.nodes !== undefined) return fromEdgeList(fields);
  const { kind: _kind, id: _id, ...lists } = fields;
  return fromAdjacency(lists, "");
}

/** A caller's graph, checked and in standard form: public functions start with this. */
export function checkedGraph(graph: Graph): Graph {
  return graphFromJson(graph as unknown as Fields);
}

export function neighboursOf({ nodes, edges }: Graph): Neighbours {
  const neighbours = Array.from({ length: nodes }, (): number[] => []);
  for (const [first, second] of edges) {
    neighbours[first].push(second);
    neighbours[second].push(first);
  }
  return neighbours;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fromAdjacency(lists: Fields, prefix: string): Graph {
  checkLimit(Object.keys(lists).length, LIMITS.graphNodes, "nodes");
  const links = Object.entries(lists).flatMap(([name, neighbours]) =>
    listField(neighbours, prefix + name).map((neighbour, index) => ({
      ends: [name, neighbour],
      field: `${prefix}${name}[${index}]`,
    })),
  );
  return namedGraph([...new Set([...Object.keys(lists), ...namesIn(links)])], links);
}

function fromEdgeList(fields: Fields): Graph {
  const links = listField(fields.edges, "edges").map((edge, index) => {
    const field = `edges[${index}]`;
    return { ends: listField(edge, field, 2), field };
  });
  if (Array.isArray(fields.nodes)) return namedGraph(nameList(fields.nodes, "nodes"), links);
  const names = fields.names == null ? undefined : nameList(fields.names, "names");
  const stated = fields.nodes ?? fields.size ?? names?.length;
  const isByName = links.some(({ ends }) => ends.some((end) => typeof end === "string"));
  if (!names && isByName) return fromNamedEdges(links, stated);
  const nodes = nodeCount(stated ?? highestEnd(links) + 1);
  if (names) listField(names, "names", nodes);
  return names ? namedGraph(names, links, false) : graphOf(nodes, links, numbered(nodes));
}

function fromNamedEdges(links: readonly Link[], stated: unknown): Graph {
  const names = [...new Set(namesIn(links))];
  if (stated === undefined || nodeCount(stated) === names.length) return namedGraph(names, links);
  const message = `The map has ${stated} nodes, but its edges name ${names.length}. List them all.`;
  throw invalidField("nodes", message);
}

function nodeCount(value: unknown): number {
  if (typeof value === "number") checkLimit(value, LIMITS.graphNodes, "nodes");
  if (value === 0) throw invalidField("nodes", "A map needs at least one node.");
  return integerField(value, "nodes", 1, LIMITS.graphNodes);
}

function checkLimit(count: number, limit: number, field: "nodes" | "edges"): void {
  if (count <= limit) return;
  const message = `A map may have at most ${limit} ${field}; this one has more.`;
  throw new PuzzleError("too-large", message, { field });
}

function highestEnd(links: readonly Link[]): number {
  const ends = links.flatMap((link) => link.ends).filter(Number.isInteger) as number[];
  return ends.reduce((highest, end) => Math.max(highest, end), -1);
}

function nameOf(value: unknown, field: string): string {
  if (typeof value === "number" || (typeof value === "string" && value !== "")) return `${value}`;
  throw invalidField(field, `Expected a node's name, found ${quoted(value)}.`);
}

function namesIn(links: readonly Link[]): string[] {
  return links.flatMap(({ ends, field }) => ends.map((end) => nameOf(end, field)));
}

function nameList(value: unknown, field: string): string[] {
  const entries = listField(value, field);
  checkLimit(entries.length, LIMITS.graphNodes, "nodes");
  const names = new Set<string>();
  entries.forEach((entry, index) => {
    const place = `${field}[${index}]`;
    const name = nameOf(entry, place);
    if (names.has(name)) throw invalidField(place, `Two nodes are named ${quoted(name)}.`);
    names.add(name);
  });
  return [...names];
}

type NodeReader = (end: unknown, field: string) => number;

function numbered(nodes: number): NodeReader {
  return (end, field) => {
    if (typeof end === "number" && Number.isInteger(end) && end >= 0 && end < nodes) return end;
    throw invalidField(field, `Expected a node from 0 to ${nodes - 1}, found ${quoted(end)}.`);
  };
}

/** Where every name is a numeral, as in `nodes: [1, 2, 3]`, a number in an edge is a name too. */
function namedGraph(names: readonly string[], links: readonly Link[], mayBeNames = true): Graph {
  const nodes = nodeCount(names.length);
  const indexes = new Map(names.map((name, index) => [name, index]));
  const areNumerals = mayBeNames && names.every((name) => /^-?\d+$/.test(name));
  const byNumber = numbered(nodes);
  const read: NodeReader = (end, field) => {
    if (typeof end === "number" && !areNumerals) return byNumber(end, field);
    const node = indexes.get(nameOf(end, field));
    if (node === undefined) throw invalidField(field, `No node is named ${quoted(end)}.`);
    return node;
  };
  return { ...graphOf(nodes, links, read), names };
}

function graphOf(nodes: number, links: readonly Link[], read: NodeReader): Graph {
  const edges = new Map<number, readonly [number, number]>();
  for (const { ends, field } of links) {
    const [first, second] = ends.map((end) => read(end, field));
    if (first === second) {
      const message = `Node ${quoted(ends[0])} is joined to itself, so no colour can suit it.`;
      throw invalidField(field, message);
    }
    const [lower, higher] = first < second ? [first, second] : [second, first];
    edges.set(lower * nodes + higher, [lower, higher]);
    checkLimit(edges.size, LIMITS.graphEdges, "edges");
  }
  return { kind: "colouring", size: nodes, nodes, edges: [...edges.values()] };
}
