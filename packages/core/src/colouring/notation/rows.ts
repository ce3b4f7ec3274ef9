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
const isNumeral = (word: string) => /^\d+$/.test(word);

/** What the text calls each node: its name, or else its number counted from `first`. */
export function nodeLabels(
  { nodes, names }: Graph,
  first: number,
): { nodeNames: readonly string[] } {
  return { nodeNames: names ?? Array.from({ length: nodes }, (_, node) => String(node + first)) };
}

/** A row is a line, or the inside of an innermost pair of brackets. */
function rowsOf(lines: readonly Line[]): Row[] {
  return lines.flatMap(({ number, text }) => {
    const bracketed = text.match(/(?<=[[({])[^[\](){}]+(?=[\])}])/g);
    const isWhole =
      bracketed && !/\d/.test(text.replace(/^[^=]{0,40}=|[[({][^[\](){}]+[\])}]/g, ""));
    return (isWhole ? bracketed : /^[^=]{0,40}= ?[[({]*$/.test(text) ? [] : [text]).flatMap(
      (part) => {
        const words = part.split(
          /[,;\t]/.test(part) ? /[,;\t]/ : / ?(?:<?-[->]|→|—) ?| - |(?<=\d|^\w)-(?=\w)|\s+/,
        );
        const names = words.map((word) => word.replace(/["'[\](){}]/g, "").trim()).filter(Boolean);
        return names.length > 0 ? { line: number, words: names } : [];
      },
    );
  });
}

/** Takes off the counts of nodes and edges, a row of column names, and a word that starts every row. */
function withoutHeaders(all: readonly Row[]) {
  let rows = all.slice(COLUMN_NAMES.test(all[0].words.join()) ? 1 : 0);
  const isCounts = (row?: Row) =>
    row !== undefined && row.words.length <= 2 && row.words.every(isNumeral);
  const [first, second] = rows;
  const edges = Number(first?.words[1]);
  const isHeader =
    isCounts(first) &&
    (first.words.length === 1 ||
      !isCounts(second) ||
      [1, 2, 0.5].includes((rows.length - 1) / edges) ||
      rows
        .slice(1)
        .every(({ words }) => words.every((word) => Number(word) < Number(first.words[0]))));
  const hasTwoLines =
    isHeader &&
    first.words.length === 1 &&
    second?.words.length === 1 &&
    isNumeral(second.words[0]);
  const counts = isHeader
    ? rows.slice(0, hasTwoLines ? 2 : 1).flatMap(({ words }) => words.map(Number))
    : [];
  if (isHeader) rows = rows.slice(hasTwoLines ? 2 : 1);
  const tag = rows[0]?.words[0];
  const isTagged =
    rows.length > 1 &&
    !isNumeral(tag) &&
    rows.every(({ words }) => words[0] === tag) &&
    rows.some(({ words }) => words.length > 2);
  return {
    counts,
    tag: isTagged ? tag : undefined,
    rows: isTagged ? rows.map((row) => ({ ...row, words: row.words.slice(1) })) : rows,
  };
}

/** The edges of a square of 0 and 1 with a zero diagonal, under a row of names or not. */
function matrixIn(all: readonly Row[]) {
  const isBit = (word: string) => word === "0" || word === "1";
  const names = all[0].words.every(isBit) ? undefined : all[0].words.slice(1 - all.length);
  const cells = (names ? all.slice(1) : all).map(({ words }, row) =>
    words.slice(words[0] === names?.[row] && words.length > names.length ? 1 : 0),
  );
  const isMatrix =
    cells.length > 2 &&
    cells.every((row, at) => row.length === cells.length && row.every(isBit) && row[at] === "0");
  if (!isMatrix) return undefined;
  const edges = cells.flatMap((row, from) =>
    row.flatMap((bit, to) => (bit === "1" ? [[from, to]] : [])),
  );
  const isSymmetric = edges.length > 0 && edges.every(([from, to]) => cells[to][from] === "1");
  return { isSymmetric, fields: { nodes: cells.length, edges, names } };
}

/** Each row is a node and then its neighbours. In a list of edges it has just one. */
function readLists(
  rows: readonly Row[],
  [stated, edgeCount]: readonly number[],
  isPairs: boolean,
): Proposal {
  const heads = new Set<string>();
  for (const { line, words } of rows) {
    const [node, ...others] = words;
    if (others.includes(node))
      throw unreadable(`Node ${quoted(node)} is joined to itself.`, { line });
    if (isPairs ? others.length !== 1 : heads.has(node)) {
      const expected = isPairs
        ? "an edge of two nodes"
        : "one line for each node, with its neighbours";
      throw unreadable(`Expected ${expected}, found ${quoted(words.join(" "))}.`, { line });
    }
    heads.add(node);
  }
  const edges = rows.flatMap(({ words: [node, ...others] }) =>
    others.map((other) => [node, other]),
  );
  const names = [...new Set([...(isPairs ? [] : heads), ...edges.flat()])];
  const isOff = edgeCount !== undefined && ![1, 2, 0.5].includes(edges.length / edgeCount);
  const assumptions = isOff
    ? [`the file is whole, though it lists ${edges.length} edges and states ${edgeCount}`]
    : [];
  const notation = isPairs ? "a list of edges" : "neighbour lists";
  const areNumbers = names.every(isNumeral);
  const first = names.includes("0") ? 0 : 1;
  const nodes = stated ?? names.length;
  if (areNumbers && names.every((name) => Number(name) < nodes + first)) {
    const puzzle = graphFromJson({
      nodes,
      edges: edges.map((ends) => ends.map((end) => Number(end) - first)),
    });
    return { puzzle, notation, assumptions, labels: nodeLabels(puzzle, first) };
  }
  if (nodes !== names.length)
    throw unreadable(`The map states ${nodes} nodes, but its lines name ${names.length}.`, {
      line: rows[0].line,
    });
  const puzzle = graphFromJson({
    nodes: areNumbers ? names.sort((a, b) => Number(a) - Number(b)) : names,
    edges,
  });
  return { puzzle, notation, assumptions, labels: nodeLabels(puzzle, 0) };
}

/** A map as bare rows: an adjacency matrix, a list of edges, or a node and its neighbours on each line. */
export function proposeRows(lines: readonly Line[], isAsked: boolean): Proposals {
  const all = rowsOf(lines);
  const { rows, counts, tag } =
    all.length > 1 ? withoutHeaders(all) : { rows: [], counts: [], tag: undefined };
  if (rows.length === 0) return [];
  const matrix = matrixIn(rows);
  if (matrix && (isAsked || matrix.isSymmetric)) {
    return [
      attempt(isAsked ? 1 : 0.99, () => {
        const puzzle = graphFromJson(matrix.fields);
        return [{ puzzle, notation: "an adjacency matrix", labels: nodeLabels(puzzle, 0) }];
      }),
    ];
  }
  const pairs = rows.filter(({ words }) => words.length === 2);
  const isPairs =
    (pairs.length > rows.length * 0.7 &&
      new Set(rows.map(({ words }) => words[0])).size < rows.length) ||
    pairs.length === rows.length;
  const ends = pairs.flatMap(({ words }) => words);
  // In a map, unlike in chat or in a grid cut in two, short names come up again and again.
  const isLikely =
    isPairs &&
    rows.length > 2 &&
    new Set(ends).size < ends.length * 0.8 &&
    ends.every((end) => /^(?:0|[1-9]\d{0,3}|\p{L}[\p{L}\d _'-]*)$/u.test(end));
  if (!isAsked && !isLikely && !(tag === "e" && isPairs)) return [];
  const read = () => {
    const found = readLists(rows, counts, isPairs);
    const skipped = tag && tag !== "e" ? [`${quoted(tag)} starts every line, and is no node`] : [];
    return [{ ...found, assumptions: [...(found.assumptions ?? []), ...skipped] }];
  };
  return [attempt(isAsked || tag ? 1 : LIKELY, read)];
}
