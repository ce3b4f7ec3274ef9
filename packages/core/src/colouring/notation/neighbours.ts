import { unreadable } from "../../notation/attempt.ts";
import { type Line, partsOf } from "../../notation/lines.ts";
import type { Proposal } from "../../reading/reading.ts";
import { quoted } from "../../validation/fields.ts";
import { type Graph, graphFromJson, neighboursOf } from "../graph.ts";
import { mapOf } from "./rows.ts";

const LIST = /^\s*([\p{L}\d][^:=[{"]{0,60})(?::|->|→)([^:=[{]*)$/u;
/** Lines such as "Colours: red, green" look like lists, unless a list names them. */
const ABOUT = /^\s*(title|name|map|author|source|date|notes?|colou?rs|domains?|variables)\s*:/i;
const FILLER = /^\(?(?:|-|and|&|none|nothing|nil|null|empty|n\/a)\)?$/i;
/** How many words a name may have, the most first. */
const NAME_WORDS = [5, 4, 3, 2];

export interface NeighbourList {
  readonly name: string;
  readonly others: readonly string[];
}

/** Names may have spaces in them, so a list is cut at commas if it has any. */
export function neighbourList(
  text: string,
  cutWords = (rest: string) => rest.split(/\s+/),
): NeighbourList | undefined {
  const [, name, rest] = LIST.exec(text) ?? [];
  if (name === undefined) return undefined;
  const listed = rest.replace(/\.\s*$/, "").trim();
  const words = /[,;]/.test(listed) ? listed.split(/[,;]/) : cutWords(listed);
  const others = words
    .map((word) => word.trim().replace(/^(?:and|&) /, ""))
    .filter((word) => !FILLER.test(word));
  return { name: name.trim(), others };
}

/** Cuts a list that has no commas into names, keeping whole those that other lines spell out. */
function wordCutter(entries: readonly Line[]): (rest: string) => string[] {
  const lists = entries.flatMap(({ text }) => neighbourList(text, () => []) ?? []);
  const known = new Set(lists.flatMap(({ name, others }) => [name, ...others]));
  const hasCommas = lists.some(({ others }) => others.length > 0);
  const hasLongNames = [...known].some((name) => name.includes(" "));
  return (rest) => {
    const words = rest.split(/\s+/);
    if (!hasLongNames) return words;
    if (known.has(rest) || (hasCommas && !words.every((word) => known.has(word)))) return [rest];
    const names: string[] = [];
    for (let at = 0; at < words.length; ) {
      const phrase = (count: number) => words.slice(at, at + count).join(" ");
      const count = NAME_WORDS.find((each) => known.has(phrase(each))) ?? 1;
      names.push(phrase(count));
      at += count;
    }
    return names;
  };
}

/** A line for each list, also where several share one. */
function entriesOf(line: Line): Line[] {
  const { text } = line;
  const parts =
    text.indexOf(":") === text.lastIndexOf(":")
      ? [text]
      : text.split(text.includes(";") ? ";" : /\s(?=[^\s:]{1,60}:)/);
  return partsOf(line, parts).filter((part) => part.text.trim() !== "");
}

/** The numbered rows of a grid, and sides of clues, look like lists too, but repeat their entries. */
function looksLikeMap(lists: readonly NeighbourList[], names: ReadonlySet<string>): boolean {
  const others = lists.flatMap((list) => list.others);
  const known = others.filter((other) => names.has(other)).length;
  const isRow = ({ name, others }: NeighbourList) =>
    /^\d|^(?:top|bottom|left|right)$/i.test(name) &&
    (others.includes(name) || new Set(others).size < others.length);
  return lists.length > 1 && known > 0 && known * 8 >= others.length && !lists.some(isRow);
}

/** "Australia:" above short names is a title, and not an island. */
function withoutTitle<List extends NeighbourList>(lists: readonly List[]): readonly List[] {
  const [first, ...rest] = lists;
  const isTitle = rest.length > 1 && first.others.length === 0 && first.name.length > 4;
  return isTitle && rest.every(({ name }) => name.length <= 4) ? rest : lists;
}

/** The lines that say something of the map, rather than of one of its nodes. */
function remarksIn(entries: readonly Line[]): Line[] {
  const remarks = entries.filter(({ text }) => ABOUT.test(text));
  if (remarks.length === 0) return [];
  const named = new Set(entries.flatMap(({ text }) => neighbourList(text)?.others ?? []));
  return remarks.filter(({ text }) => !named.has(ABOUT.exec(text)?.[1] ?? ""));
}

export function readNeighbours(lines: readonly Line[], isAsked: boolean): Proposal | undefined {
  const written = lines.flatMap(entriesOf);
  const remarks = new Set(remarksIn(written));
  const entries = written.filter((line) => !remarks.has(line));
  const cutWords = wordCutter(entries);
  const all = entries.flatMap((line) => {
    const list = neighbourList(line.text, cutWords);
    return list ? { ...list, line } : [];
  });
  const names = new Set(all.map(({ name }) => name));
  const isTitleOnly = all.length < entries.length && all.every(({ others }) => others.length === 0);
  if (all.length === 0 || isTitleOnly || !(isAsked || looksLikeMap(all, names))) return undefined;
  const stray = entries.slice(entries.indexOf(all[0].line)).find(({ text }) => !LIST.test(text));
  if (stray) {
    const message = `Expected a name, a colon and its neighbours, found ${quoted(stray.text.trim())}.`;
    throw unreadable(message, { line: stray.number, column: 1 });
  }
  const loop = all.find(({ name, others }) => others.includes(name));
  if (loop)
    throw unreadable(`${quoted(loop.name)} is listed as its own neighbour.`, {
      line: loop.line.number,
    });
  const lists = withoutTitle(all);
  // "Cole and Dunn" ends a list, but "Trinidad and Tobago" has a list of its own.
  const namesIn = (other: string) => (names.has(other) ? [other] : other.split(/ (?:and|&) /));
  const edges = lists.flatMap(({ name, others }) =>
    others.flatMap(namesIn).map((other) => [name, other]),
  );
  const nodes = [
    ...new Set([...lists.map(({ name }) => name), ...edges.map(([, other]) => other)]),
  ];
  const assumptions = [
    ...(lists === all ? [] : [`${quoted(all[0].name)} is a title`]),
    ...[...remarks].slice(0, 3).map(({ text }) => `${quoted(text.trim())} is a remark`),
  ];
  return mapOf(graphFromJson({ nodes, edges }), "neighbour lists", 0, assumptions);
}

/** `undefined` where the names are such that the lists would not read back. */
export function writeNeighbours(graph: Graph, names: readonly string[]): string | undefined {
  const lists = neighboursOf(graph).map((others, node) => ({
    name: names[node],
    others: others.map((other) => names[other]),
  }));
  const isPlain = names.every(
    (name) =>
      /^(?!colou?r|r\d+c\d)\p{L}[\p{L}\d_]{0,59}$/iu.test(name) &&
      !ABOUT.test(`${name}:`) &&
      !FILLER.test(name),
  );
  if (!isPlain || graph.edges.length === 0 || withoutTitle(lists) !== lists) return undefined;
  return lists.map(({ name, others }) => [`${name}:`, ...others].join(" ")).join("\n");
}
