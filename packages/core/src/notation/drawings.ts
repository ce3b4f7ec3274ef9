// Removes the captions, frames and labels from the boards that Gridwright draws in a terminal or in
// emoji. Each step also copes with a paste whose line breaks became spaces.
import { CORNER, PLAYED } from "./emoji.ts";
import { type Line, partsOf } from "./lines.ts";

const CAPTION_END = /(?<=[a-z] \d\d?×\d\d?(?: · [a-z ]{9,11}(?:lines|repeat))?) (?!· [a-z])/;
const COLUMN_NAMES = /\bc1 +c2 +c3(?: +c\d\d?){0,27}/;
const TERMINAL_BREAK = / (?=r\d\d? )|(?=[┏┠┣])|(?<=┛)|(?<=[\d·┛]) +(?=[A-Za-z]{2})/;
const ROW_REMARK = /(?<=\S)(?: r\d\d?| ←| !){1,3}(?= |$)/g;
const LABEL = /^\s*[▪1-9⑩⑪]/;

function terminalRow(text: string): string {
  if (/[a-z]{2}/.test(text)) return text;
  return text
    .replace(/^\s*(?:r\d\d? )?/, "")
    .replace(/[*!+>\u2500-\u257f-]/g, " ")
    .replaceAll("'", PLAYED);
}

function withoutTerminalFrame(lines: readonly Line[]): readonly Line[] {
  const at = lines.findIndex(({ text }) => COLUMN_NAMES.test(text));
  if (at < 0) return lines;
  const [before, after] = lines[at].text.split(COLUMN_NAMES);
  const board = [...partsOf(lines[at], [after]), ...lines.slice(at + 1)].flatMap((line) =>
    partsOf(line, line.text.split(TERMINAL_BREAK).map(terminalRow)),
  );
  return [...lines.slice(0, at), ...partsOf(lines[at], [before]), ...board];
}

/** The length of the line of column numbers that starts a text, in symbols. */
function headerLength(symbols: readonly string[]): number {
  const labels = symbols.map((symbol) => symbol.normalize("NFKC"));
  const first = labels[0] === "▪" ? 1 : 0;
  const step = labels[first + 1] === "▪" ? 2 : 1;
  let count = 0;
  while (labels[first + count * step] === String(count + 1)) count++;
  return Math.max(0, (count - 1) * step + 1 + 2 * first);
}

/** Cuts what follows the corner into rows, where it holds more than the column numbers. */
function rowsAfterCorner(text: string): string[] {
  const matches = [...text.matchAll(/\S[′♛×]?/gu)];
  const symbols = matches.map(([symbol]) => symbol);
  const width = headerLength(symbols);
  const rows: string[] = [];
  let at = width;
  for (; width > 0 && LABEL.test(symbols[at] ?? ""); at += width + 1) {
    rows.push(symbols.slice(at, at + width + 1).join(""));
  }
  return [...rows, text.slice(matches[at]?.index ?? text.length)];
}

function withoutEmojiLabels(lines: readonly Line[]): readonly Line[] {
  const at = lines.findIndex(({ text }) => text.includes(CORNER));
  if (at < 0) return lines;
  const [before, after] = lines[at].text.split(CORNER);
  const board = [...partsOf(lines[at], rowsAfterCorner(after)), ...lines.slice(at + 1)].flatMap(
    (line) => partsOf(line, [line.text.replace(LABEL, " ").replace(/[☀🌙]/gu, `$&${PLAYED}`)]),
  );
  return [...lines.slice(0, at), ...partsOf(lines[at], [before]), ...board];
}

export function withoutDecoration(lines: readonly Line[]): readonly Line[] {
  const captioned = lines.flatMap((line) => partsOf(line, line.text.split(CAPTION_END)));
  const unremarked = (line: Line) => ({ ...line, text: line.text.replace(ROW_REMARK, "") });
  return withoutEmojiLabels(withoutTerminalFrame(captioned).map(unremarked));
}
