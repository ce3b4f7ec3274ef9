import { attempt, LIKELY, unreadable } from "../../notation/attempt.ts";
import type { Line } from "../../notation/lines.ts";
import type { Proposal, Proposals } from "../../reading/reading.ts";
import { quoted } from "../../validation/fields.ts";
import { type Graph, graphFromJson } from "../graph.ts";

interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

const COLUMN_NAMES = /^(?:from,to|source,target|src,dst|u,v|(\D+)1,\1 ?2)$/i;
const BRACKETED = /[[({][^[\](){}]+[\])}]/g;
/** A node may be set off from its neighbours as in `edge(a, b)` or `a - b, c`. */
const DELIMITER = /[,;\t]|(?<=\w)\(| [-=] /;
const JOINER = / ?(?:<?-[->]|→|—) ?| [-=] |(?<=\d|^\w)-(?=\w)|\s+/;
const SHORT_NAME = /^(?:0|[1-9]\d{0,3}|\p{L}[\p{L}\d _'-]*)$/u;
const isNumeral = (word: string) => /^\d+$/.test(word);

/** Files count an edge once or both ways, whichever way they list it. */
const isSameCount = (listed: number, stated: number) =>
  [1, 2, 0.5].includes(listed / stated) || listed === stated;

/** The stated number of edges is often wrong, so a mismatch is only remarked on. */
export function countNotes(listed: number, stated: number): string[] {
  const isWrong = stated >= 0 && !isSameCount(listed, stated);
  return isWrong ? [`the file is whole, though it lists ${listed} edges and states ${stated}`] : [];
}

/** A map's reading, with what the text calls each node: its name, or its number from `first`. */
export function mapOf(puzzle: Graph, notation: string, first = 0, notes?: string[]): Proposal {
  const numbers = Array.from({ length: puzzle.nodes }, (_, node) => String(node + first));
  return { puzzle, notation, assumptions: notes, labels: { nodeNames: puzzle.names ?? numbers } };
}

function wordsIn(part: string): string[] {
  if (/^\s*[01]{4,}\s*$/.test(part)) return [...part.trim()];
  return part
    .split(/[,;\t]/.test(part) ? DELIMITER : JOINER)
    .map((word) => word.replace(/["[\](){}]|(?<!\p{L})'|'(?!\p{L})/gu, "").trim())
    .filter(Boolean);
}

/** A row is a line, or the inside of an innermost pair of brackets. */
function rowsIn({ number, text }: Line): Row[] {
  const value = text.replace(/^[^=]{0,40}= ?(?=[[({])/, "");
  const isBracketed = !/[\p{L}\d]/u.test(value.replace(BRACKETED, ""));
  const parts = isBracketed ? (value.match(BRACKETED) ?? []) : [text.replace(/[;.]\s*$/, "")];
  return parts
    .map((part) => ({ line: number, words: wordsIn(part) }))
    .filter(({ words }) => words[0]);
}

/** How many rows at the start hold the numbers of nodes and of edges. Two numbers may also be an edge. */
function countRows([first, ...rest]: readonly Row[]): number {
  const isCounts = (row?: Row) =>
    row !== undefined && row.words.length <= 2 && row.words.every(isNumeral);
  if (!isCounts(first)) return 0;
  if (first.words.length === 1) return rest[0]?.words.length === 1 && isCounts(rest[0]) ? 2 : 1;
  const [nodes, edges] = first.words.map(Number);
  const fits = rest.every(({ words }) => words.slice(0, 2).every((word) => Number(word) <= nodes));
  const isNear = isSameCount(rest.length, edges) || Math.abs(rest.length - edges) <= 2;
  return Number(!isCounts(rest[0]) || (fits && isNear));
}

/** The edges of a square of 0 and 1 with a zero diagonal, under a row of names or not. */
function matrixIn(all: readonly Row[]) {
  const isBit = (word: string) => word === "0" || word === "1";
  const names = all[0].words.every(isBit) ? undefined : all[0].words.slice(1 - all.length);
  const cells = (names ? all.slice(1) : all).map(({ words }, row) =>
    words[0] === names?.[row] ? words.slice(1 - all.length) : words,
  );
  const isRow = (row: readonly string[], at: number) =>
    row.length === cells.length && row.every(isBit) && row[at] === "0";
  if (cells.length < 3 || !cells.every(isRow)) return undefined;
  const edges = cells.flatMap((row, from) =>
    row.flatMap((bit, to) => (bit === "1" ? [[from, to]] : [])),
  );
  const isSymmetric = edges.length > 0 && edges.every(([from, to]) => cells[to][from] === "1");
  return { isSymmetric, nodes: cells.length, edges, names };
}

/** Each row is a node and then its neighbours. In a list of edges it has just one. */
function readLists(rows: readonly Row[], counts: number[], isPairs: boolean, notes: string[]) {
  const expected = isPairs ? "an edge of two nodes" : "one line for each node, with its neighbours";
  const heads = new Set<string>();
  for (const { line, words } of rows) {
    if (words.lastIndexOf(words[0]) > 0)
      throw unreadable(`The node ${quoted(words[0])} is joined to itself.`, { line });
    if (isPairs ? words.length !== 2 : heads.has(words[0]) || new Set(words).size < words.length)
      throw unreadable(`Expected ${expected}, found ${quoted(words.join(" "))}.`, { line });
    heads.add(words[0]);
  }
  const pairs = rows.flatMap(({ words: [node, ...others] }) =>
    others.map((other) => [node, other]),
  );
  const names = [...new Set([...(isPairs ? [] : heads), ...pairs.flat()])];
  const [nodes = names.length, stated = pairs.length] = counts;
  const [areNumbers, first] = [names.every(isNumeral), names.includes("0") ? 0 : 1];
  notes.push(...countNotes(pairs.length, stated));
  if (!areNumbers && names.some(isNumeral)) notes.push("the numbers and the names are all nodes");
  if (areNumbers && isPairs && counts.length === 0 && notes.length === 0)
    notes.push("the first line is an edge, not a count of nodes and edges");
  const notation = isPairs ? "a list of edges" : "neighbour lists";
  if (areNumbers && names.every((name) => Number(name) < nodes + first)) {
    const edges = pairs.map((ends) => ends.map((end) => Number(end) - first));
    return mapOf(graphFromJson({ nodes, edges }), notation, first, notes);
  }
  if (areNumbers) names.sort((a, b) => Number(a) - Number(b));
  if (nodes === names.length)
    return mapOf(graphFromJson({ nodes: names, edges: pairs }), notation, 0, notes);
  throw unreadable(`The map states ${nodes} nodes, but its lines name ${names.length}.`, rows[0]);
}

/** Whether rows of unequal length each name a node, and neighbours that name it in turn. */
function areMutual(rows: readonly Row[]): boolean {
  const lists = new Map(rows.map(({ words: [node, ...others] }) => [node, new Set(others)]));
  const isRagged = rows.some(({ words }) => words.length !== rows[0].words.length);
  const isList = ({ words: [node, ...others] }: Row) =>
    lists.get(node)?.size === others.length && others.every((other) => lists.get(other)?.has(node));
  return (
    isRagged && lists.size > 2 && rows.some(({ words }) => words.length > 2) && rows.every(isList)
  );
}

/** A map as bare rows: an adjacency matrix, a list of edges, or a node and its neighbours on each line. */
export function proposeRows(lines: readonly Line[], isAsked: boolean): Proposals {
  const all = lines
    .flatMap(rowsIn)
    .filter(({ words }, index) => index > 0 || !COLUMN_NAMES.test(words.join()));
  const body = all.slice(countRows(all));
  if (all.length < 2 || body.length === 0) return [];
  const counts = all.slice(0, -body.length).flatMap(({ words }) => words.map(Number));
  // A word that starts every row, as the e of DIMACS does, is no node.
  const [tag] = body[0].words;
  const isTagged =
    body.length > 1 &&
    !isNumeral(tag) &&
    body.every(({ words }) => words[0] === tag && words.length > 1) &&
    body.some(({ words }) => words.length > 2);
  const rows = isTagged ? body.map(({ line, words }) => ({ line, words: words.slice(1) })) : body;

  const matrix = matrixIn(rows);
  if (matrix && (isAsked || matrix.isSymmetric))
    return [
      attempt(isAsked ? 1 : 0.99, () => [mapOf(graphFromJson(matrix), "an adjacency matrix")]),
    ];
  const ends = rows.flatMap(({ words }) => (words.length === 2 ? words : []));
  const hasRepeats = new Set(rows.map(({ words }) => words[0])).size < rows.length;
  const isPairs =
    ends.length === 2 * rows.length || (ends.length > 1.4 * rows.length && hasRepeats);
  // In a map, unlike in chat or in a grid cut in two, short names come up again and again.
  const isLikely =
    isPairs &&
    rows.length > 2 &&
    new Set(ends).size < ends.length * 0.8 &&
    ends.every((end) => SHORT_NAME.test(end));
  const isSure = isAsked || (isTagged && tag === "e" && isPairs);
  const notes = isTagged && tag !== "e" ? [`${quoted(tag)} starts every line, and is no node`] : [];
  return isSure || isLikely || areMutual(rows)
    ? [attempt(isSure ? 1 : LIKELY, () => [readLists(rows, counts, isPairs, notes)])]
    : [];
}
