import { CORNER, symbolNamed } from "./emoji.ts";

export interface Line {
  /** In the whole input, from 1. */
  readonly number: number;
  readonly text: string;
}

const ESCAPE = "\x1b";
const TERMINAL_COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}m`, "g");
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0e|\ufe0f|\u20e3/g;
const FENCE_LINE = /^\s*(?:```|~~~)(?:[a-z][a-z+]{0,11}5?)?\s*$/;
/** What Markdown and YAML put before a row. A dash before more than one word is an empty cell. */
const QUOTE_OR_BULLET = /^ ?>{1,3}(?= |$)|^ {0,8}-(?= (?:\[|[^\s|-]{4,30}$))/;
const NAMED_EMOJI = /<a?:(\w{1,32}):\d{1,20}>|:([a-z][a-z\d_]{0,31}):/g;
const HASHED_ROW =
  /^\s*#(?:(?:(?:, ?|[ ;\t])[#\d|]){8,11}\s*$|(?=\d*#)(?=#*\d)(?:[#\d]{8}|[#\d]{80})\s*$)/;
/** Longer than the largest board, with its gaps. */
const LONGEST_PLAIN = 1000;
const FIRST_INDICATOR = 0x1f1e6;
const PRIVATE_USE = { first: 0xe000, count: 6400 };

export function splitLines(text: string, firstLine = 1): Line[] {
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({ number: firstLine + index, text: line }));
}

/** The pieces that a line was cut into, which all keep its number. */
export function partsOf({ number }: Line, texts: readonly string[]): Line[] {
  return texts.map((text) => ({ number, text }));
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

/** Spaces in place of a text, which keep what follows it in its column. */
export const blanked = (text: string) => " ".repeat(text.length);

/** A line without what chat, terminals and word processors add. Columns stay where they were. */
export function withoutMarkup(line: string): string {
  const text = line
    .normalize()
    .replace(TERMINAL_COLOUR, "")
    .replace(/#\ufe0f?\u20e3/g, CORNER)
    .replace(INVISIBLE, "")
    .replaceAll("\0", "");
  if (FENCE_LINE.test(text)) return "";
  const hasSpoilers = text.includes("||") && !text.replaceAll("||", "").includes("|");
  return (hasSpoilers ? text.replaceAll("||", "  ") : text)
    .replace(QUOTE_OR_BULLET, blanked)
    .replace(/[`\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}

/** A data frame writes 4 as 4.0 in any column that has an empty cell. */
function withoutDecimalPoints(text: string): string {
  if (text.split(/[,;\t]/, 4).length < 4) return text;
  return text.replace(/(?<=^|[,;\t[] ?)(\d)\.0(?=[,;\t\]]|$)/g, "$1");
}

/** Lines in which every symbol is one character, however it was spelled. */
export function withPlainSymbols(lines: readonly Line[]): Line[] {
  const unknown = new Map<string, string>();
  const symbolFor = (name: string) => {
    const standIn = String.fromCharCode(PRIVATE_USE.first + (unknown.size % PRIVATE_USE.count));
    if (!unknown.has(name)) unknown.set(name, symbolNamed(name) ?? standIn);
    return unknown.get(name) as string;
  };
  const letterFor = (indicator: string) =>
    String.fromCharCode(65 + (indicator.codePointAt(0) as number) - FIRST_INDICATOR);
  return lines.map(({ number, text }) => ({
    number,
    text: withoutDecimalPoints(text)
      .replace(NAMED_EMOJI, (_, custom, shortcode) => symbolFor(custom ?? shortcode))
      .replace(/\p{Regional_Indicator}/gu, letterFor)
      .replace(/\p{M}|\p{Emoji_Modifier}/gu, "")
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .replace(/\\([_*|#.-])/g, "$1")
      .replaceAll("🔟", "⑩")
      .replaceAll("…", "...")
      .replace(/[‐-—−]/g, "-"),
  }));
}

/** Puts back the line breaks that were typed as `\n` or as slashes. */
export function withTypedBreaks(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ number, text }) => {
    const parts = text.split(/\\r\\n|\\n|"""|'''/);
    const rows = isSlashed(text) ? parts.flatMap((part) => part.split("/")) : parts;
    return partsOf({ number, text }, rows);
  });
}

/** Slashes for line breaks, as against those of an address, a date or a comment. */
export function isSlashed(text: string): boolean {
  const isMany = text.split("/", 4).length === 4 || /^\w{3}\/\w{3}\/\w{3}$/.test(text);
  return isMany && !text.includes("://") && !isComment(text) && !isTag(text);
}

/** A row whose empty cells are `#` is no comment. */
export function isComment(text: string): boolean {
  return /^\s*(?:#|\/\/|-# )/.test(text) && !HASHED_ROW.test(text);
}

/** A line of XML or HTML. */
export function isTag(text: string): boolean {
  return /^\s*<[?!/]?[a-z-]\w*[\s>/-]/i.test(text);
}

export function cleanLines(text: string, firstLine: number): Line[] {
  return splitLines(text, firstLine).map((line) => ({ ...line, text: withoutMarkup(line.text) }));
}

/** The lines after an exact heading, if they make a square of characters and each matches a pattern. */
export function plainSquare(text: string, pattern: RegExp, heading = ""): string[] | undefined {
  if (text.length > LONGEST_PLAIN || !text.startsWith(heading) || !text.includes("\n"))
    return undefined;
  const rows = text.slice(heading.length).trimEnd().split("\n");
  const isRow = (row: string) => row.length === rows.length && pattern.test(row);
  return rows.length >= 4 && rows.every(isRow) ? rows : undefined;
}
