import { unreadable } from "../../notation/attempt.ts";
import type { Line } from "../../notation/lines.ts";
import type { Proposal } from "../../reading/reading.ts";
import { quoted } from "../../validation/fields.ts";
import { type Graph, graphFromJson } from "../graph.ts";
import { countNotes, mapOf } from "./rows.ts";

export const PROBLEM = /^\s*p\s+(?:edges?|col)\b/i;
/** Comments, node weights and the marks that end some files. */
const IGNORED = /^(?:c.*|n|%|0|)$/;

function nodeNumbered(word: string | undefined, nodes: number, { number, text }: Line): number {
  const node = Number(word);
  if (Number.isInteger(node) && node >= 1 && node <= nodes) return node - 1;
  const place = { line: number, column: text.lastIndexOf(word ?? "") + 1 };
  throw unreadable(`Expected a node from 1 to ${nodes}, found ${quoted(word)}.`, place);
}

const wordsOf = ({ text }: Line) => text.toLowerCase().match(/[^\s,;]+/g) ?? [""];

export function readDimacs(lines: readonly Line[]): Proposal {
  const start = lines.findIndex(({ text }) => PROBLEM.test(text));
  const nodes = Number(wordsOf(lines[start])[2]);
  if (!(nodes >= 1))
    throw unreadable("Expected the number of nodes after p edge.", { line: lines[start].number });
  const pairs = lines.flatMap((line, index) => {
    const [type, first, second] = wordsOf(line);
    if (type === "e") return [[first, second].map((word) => nodeNumbered(word, nodes, line))];
    if (index <= start || IGNORED.test(type)) return [];
    const message = `Expected an edge such as e 1 2, found ${quoted(line.text.trim())}.`;
    throw unreadable(message, { line: line.number, column: 1 });
  });
  const edges = pairs.filter(([first, second]) => first !== second);
  const stated = Number(wordsOf(lines[start])[3]);
  const notes = edges.length < pairs.length ? ["edges from a node to itself are left out"] : [];
  notes.push(...countNotes(pairs.length, stated));
  return mapOf(graphFromJson({ nodes, edges }), "DIMACS", 1, notes);
}

export function writeDimacs({ nodes, edges }: Graph): string {
  const lines = edges.map(([first, second]) => `e ${first + 1} ${second + 1}`);
  return [`p edge ${nodes} ${edges.length}`, ...lines].join("\n");
}
