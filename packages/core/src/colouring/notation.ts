import { PuzzleError } from "../errors.ts";
import { type Fields, quoted } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { unreadable } from "../reading/attempt.ts";
import { isComment, type Line, withTypedBreaks } from "../reading/lines.ts";
import type { Reading } from "../reading/reading.ts";
import { type Graph, graphFromJson, neighboursOf } from "./graph.ts";

const PROBLEM = /^\s*p\s+(?:edges?|col)\b/i;
const DIMACS_LINE = /^\s*(?:e\s+\d+\s+\d+\s*$|c(?:\s+\S{2}|\s*$))/;
const NEIGHBOUR_LINE = /^\s*([\p{L}\d][^:=[{"]{0,60})(?::|->|→)([^:=[{]*)$/u;
/** What a numbered row of a grid, a side's clues or a caption has before its colon. */
const NOT_A_NODE =
  /^(?:top|bottom|left|right|clues|puzzle|grid|board|solution|answer|difficulty|level|size|seed|rules|title|date|colou?rs|https?)\s*$/i;
const PLAIN_NAME = /^[\p{L}][\p{L}\d_]{0,59}$/u;

/** Whether JSON without a `kind` is a map: nodes and edges, or a list of neighbours for each node. */
export function isGraph(fields: Fields): boolean {
  if (["edges", "adjacency", "neighbours", "neighbors"].some((name) => name in fields)) return true;
  const { id: _, ...lists } = fields;
  const isNode = (name: unknown) => typeof name !== "object" && Object.hasOwn(lists, String(name));
  const values = Object.values(lists);
  return values.every(Array.isArray) && values.some((list) => list.some(isNode));
}

export function startsGraph(text: string): boolean {
  return PROBLEM.test(text);
}

export function isGraphLine(text: string): boolean {
  if (PROBLEM.test(text) || DIMACS_LINE.test(text)) return true;
  const [, name, neighbours] = NEIGHBOUR_LINE.exec(text) ?? [];
  if (name === undefined || NOT_A_NODE.test(name)) return false;
  return (
    /^[\p{L} ]+\d*\s*$/u.test(name) &&
    !/\.\.|\. \.|\d{4}/.test(neighbours) &&
    (neighbours.trim() !== "" || name.length < 5)
  );
}

function readDimacs(lines: readonly Line[]): Reading {
  let nodes: number | undefined;
  const edges: number[][] = [];
  let loops = 0;
  for (const { number, text } of lines) {
    const [type, ...words] = text
      .trim()
      .toLowerCase()
      .split(/[\s,;]+/, 4);
    if (type === "p" && nodes === undefined) {
      nodes = Number(words[1]);
      if (!(nodes >= 1))
        throw unreadable("Expected p edge, the number of nodes and the number of edges.", {
          line: number,
        });
    } else if (type === "e" && nodes !== undefined) {
      const ends = [words[0], words[1]].map((word) =>
        nodeNumbered(word, nodes as number, { number, text }),
      );
      if (ends[0] === ends[1]) loops++;
      else edges.push(ends);
    } else if (nodes !== undefined ? !/^(?:c.*|n|%|0|#.*|)$/.test(type) : type === "e") {
      throw unreadable(`Expected one p line, then e and c lines, found ${quoted(text.trim())}.`, {
        line: number,
        column: 1,
      });
    }
  }
  const assumptions = loops > 0 ? ["edges that join a node to itself are left out"] : [];
  return { puzzle: graphFromJson({ nodes, edges }), notation: "DIMACS", assumptions };
}

function nodeNumbered(word: string | undefined, nodes: number, { number, text }: Line): number {
  if (/^\d+$/.test(word ?? "") && Number(word) >= 1 && Number(word) <= nodes)
    return Number(word) - 1;
  const place = { line: number, column: text.lastIndexOf(word ?? "") + 1 };
  throw unreadable(`Expected a node from 1 to ${nodes}, found ${quoted(word)}.`, place);
}

interface NeighbourList {
  readonly line: number;
  readonly name: string;
  readonly rest: string;
}

function neighbourLists(lines: readonly Line[]): (NeighbourList | Line)[] {
  const entries = lines.flatMap(({ number, text }) => {
    const isFlattened = text.split(":", 3).length > 2;
    const parts = isFlattened
      ? text.split(text.includes(";") ? ";" : /\s(?=[^\s:]{1,60}:)/)
      : [text];
    return parts.filter((part) => part.trim() !== "").map((part) => ({ number, text: part }));
  });
  return entries.map((line) => {
    const [, name, rest] = NEIGHBOUR_LINE.exec(line.text) ?? [];
    return name === undefined ? line : { line: line.number, name: name.trim(), rest: rest.trim() };
  });
}

/** Names may have spaces in them, so a list is cut at commas if it has any. */
function neighboursIn({ rest }: NeighbourList, names: ReadonlySet<string>): string[] {
  const list = names.has(rest) ? [rest] : rest.split(/[,;]/.test(rest) ? /[,;]/ : /\s+/);
  return list.map((name) => name.trim()).filter((name) => name !== "" && name !== "-");
}

function readNeighbours(lines: readonly Line[], isAsked: boolean): Reading | undefined {
  const entries = neighbourLists(lines);
  const all = entries.filter((entry) => "name" in entry);
  // "Australia:" above the lists is a title.
  const isTitle =
    all.length > 2 &&
    all[0].rest === "" &&
    all[0].name.length > 4 &&
    all.every(({ name }, index) => index === 0 || name.length <= 4);
  const lists = isTitle ? all.slice(1) : all;
  if (lists.length > LIMITS.graphNodes * 2) return graphTooLarge();
  const names = new Set(lists.map(({ name }) => name));
  const edges = lists.flatMap((list) =>
    neighboursIn(list, names).map((other) => [list.name, other]),
  );
  const known = edges.filter(([, other]) => names.has(other)).length;
  const hasLoops = edges.some(([name, other]) => name === other);
  const isLikely =
    lists.length > 1 &&
    known * 3 >= edges.length &&
    known > 0 &&
    !(hasLoops && /^\d/.test(lists[0].name));
  if (lists.length === 0 || !(isAsked || isLikely)) return undefined;
  const stray = entries.slice(entries.indexOf(lists[0])).find((entry) => "text" in entry);
  if (stray)
    throw unreadable(
      `Expected a name, a colon and its neighbours, found ${quoted(stray.text.trim())}.`,
      { line: stray.number, column: 1 },
    );
  const loop = lists.find((list) => neighboursIn(list, names).includes(list.name));
  if (loop)
    throw unreadable(`${quoted(loop.name)} is listed as its own neighbour.`, { line: loop.line });
  const nodes = [...new Set([...names, ...edges.map(([, other]) => other)])];
  const puzzle = graphFromJson({ nodes, edges });
  return { puzzle, notation: "neighbour lists", assumptions: [] };
}

function graphTooLarge(): never {
  throw new PuzzleError(
    "too-large",
    `A map may have at most ${LIMITS.graphNodes} nodes; this one has more.`,
  );
}

/** The map in DIMACS or in lines such as `WA: NT SA`, if that is what the lines hold. */
export function readGraph(source: readonly Line[], isAsked: boolean): Reading | undefined {
  const lines = (source.length > 3 ? source : withTypedBreaks(source)).filter(
    ({ text }) => !isComment(text),
  );
  const flattened = lines.length === 1 && /\bp (?:edges?|col) \d/.test(lines[0].text);
  const dimacs = flattened
    ? lines[0].text.split(/ (?=p (?:edge|col)|e \d)/).map((text) => ({ ...lines[0], text }))
    : lines;
  if (dimacs.some(({ text }) => PROBLEM.test(text))) return readDimacs(dimacs);
  return readNeighbours(lines, isAsked);
}

function writeLists(graph: Graph, names: readonly string[]): string {
  return neighboursOf(graph)
    .map((others, node) => [`${names[node]}:`, ...others.map((other) => names[other])].join(" "))
    .join("\n");
}

/** DIMACS for a map without names, neighbour lists for one with, and JSON where those would not read back. */
export function writeGraph(graph: Graph): string {
  const { nodes, edges, names } = graph;
  if (!names) {
    const lines = edges.map(([first, second]) => `e ${first + 1} ${second + 1}`);
    return [`p edge ${nodes} ${edges.length}`, ...lines].join("\n");
  }
  const lists = writeLists(graph, names);
  const isPlain =
    edges.length > 0 &&
    names.every((name) => PLAIN_NAME.test(name)) &&
    lists.split("\n").every(isGraphLine);
  return isPlain ? `Map colouring\n${lists}` : JSON.stringify(graph);
}
