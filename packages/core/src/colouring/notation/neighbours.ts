import { quoted } from "../../fields.ts";
import { unreadable } from "../../reading/attempt.ts";
import type { Line } from "../../reading/lines.ts";
import type { Reading } from "../../reading/reading.ts";
import { type Graph, graphFromJson, neighboursOf } from "../graph.ts";

const LIST = /^\s*([\p{L}\d][^:=[{"]{0,60})(?::|->|→)([^:=[{]*)$/u;

export interface NeighbourList {
  readonly name: string;
  readonly others: readonly string[];
}

/** Names may have spaces in them, so a list is cut at commas if it has any. */
export function neighbourList(
  text: string,
  names?: ReadonlySet<string>,
): NeighbourList | undefined {
  const [, name, rest] = LIST.exec(text) ?? [];
  if (name === undefined) return undefined;
  const words = names?.has(rest.trim()) ? [rest] : rest.split(/[,;]/.test(rest) ? /[,;]/ : /\s+/);
  const others = words.map((word) => word.trim()).filter((word) => word !== "" && word !== "-");
  return { name: name.trim(), others };
}

/** A line for each list, also where several share one. */
function entriesOf(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ number, text }) => {
    const hasSeveral = text.indexOf(":") !== text.lastIndexOf(":");
    const parts = hasSeveral
      ? text.split(text.includes(";") ? ";" : /\s(?=[^\s:]{1,60}:)/)
      : [text];
    return parts.filter((part) => part.trim() !== "").map((part) => ({ number, text: part }));
  });
}

/** The numbered rows of a grid look like lists too, but repeat their entries. */
function looksLikeMap(lists: readonly NeighbourList[], names: ReadonlySet<string>): boolean {
  const others = lists.flatMap((list) => list.others);
  const known = others.filter((other) => names.has(other)).length;
  const isRow = ({ name, others }: NeighbourList) =>
    /^\d/.test(name) && (others.includes(name) || new Set(others).size < others.length);
  return lists.length > 1 && known > 0 && known * 8 >= others.length && !lists.some(isRow);
}

/** "Australia:" above short names is a title, and not an island. */
function withoutTitle<List extends NeighbourList>(lists: readonly List[]): readonly List[] {
  const [first, ...rest] = lists;
  const isTitle = rest.length > 1 && first.others.length === 0 && first.name.length > 4;
  return isTitle && rest.every(({ name }) => name.length <= 4) ? rest : lists;
}

export function readNeighbours(lines: readonly Line[], isAsked: boolean): Reading | undefined {
  const entries = entriesOf(lines);
  const names = new Set(entries.flatMap(({ text }) => neighbourList(text)?.name ?? []));
  const all = entries.flatMap((line) => {
    const list = neighbourList(line.text, names);
    return list ? { ...list, line } : [];
  });
  if (all.length === 0 || !(isAsked || looksLikeMap(all, names))) return undefined;
  const stray = entries.slice(entries.indexOf(all[0].line)).find(({ text }) => !LIST.test(text));
  if (stray) {
    const message = `Expected a name, a colon and its neighbours, found ${quoted(stray.text.trim())}.`;
    throw unreadable(message, { line: stray.number, column: 1 });
  }
  const loop = all.find(({ name, others }) => others.includes(name));
  if (loop) {
    throw unreadable(`${quoted(loop.name)} is listed as its own neighbour.`, {
      line: loop.line.number,
    });
  }
  const lists = withoutTitle(all);
  const edges = lists.flatMap(({ name, others }) => others.map((other) => [name, other]));
  const nodes = [
    ...new Set([...lists.map(({ name }) => name), ...edges.map(([, other]) => other)]),
  ];
  const assumptions = lists === all ? [] : [`${quoted(all[0].name)} is a title`];
  return { puzzle: graphFromJson({ nodes, edges }), notation: "neighbour lists", assumptions };
}

/** `undefined` where the names are such that the lists would not read back. */
export function writeNeighbours(graph: Graph, names: readonly string[]): string | undefined {
  const lists = neighboursOf(graph).map((others, node) => ({
    name: names[node],
    others: others.map((other) => names[other]),
  }));
  const isPlain = names.every((name) => /^(?!colou?r|r\d+c\d)\p{L}[\p{L}\d_]{0,59}$/iu.test(name));
  if (!isPlain || graph.edges.length === 0 || withoutTitle(lists) !== lists) return undefined;
  return lists.map(({ name, others }) => [`${name}:`, ...others].join(" ")).join("\n");
}
