import { PLAYED } from "./emoji.ts";
import { blanked, type Line } from "./lines.ts";

/** A cell as it was written. Its text is empty where a spreadsheet or spacing left a gap. */
export interface Token {
  readonly text: string;
  readonly line: number;
  readonly column: number;
  /** The index of its line among the sheet's lines, several of which may share a number. */
  readonly index?: number;
  /** A player put it in; it is not a given. */
  readonly isPlayed?: boolean;
}

export interface Row {
  /** The index of its line among the sheet's lines. */
  readonly index: number;
  readonly line: number;
  readonly cells: readonly Token[];
}

/** One way to cut a text into rows and cells. Titles and remarks may still be among the rows. */
export interface Table {
  readonly rows: readonly Row[];
  /** A cell is a character, a word, or whatever lies between two delimiters. */
  readonly cut: "symbols" | "words" | "fields";
  /** Each row is only a word: the line breaks were lost, or the cells are one long list. */
  readonly isLoose?: boolean;
}

export interface IndexedLine extends Line {
  readonly index: number;
}

const GAPS = String.raw`\s,;:|¦!()[\]{}"'\u2500-\u257f`;
export const SYMBOL = new RegExp(`[^${GAPS}]${PLAYED}?`, "gu");
export const WORD = new RegExp(`[^${GAPS}]+`, "gu");
const BARS = /[|¦│┃║┆┊╎]/;
const OUTER_BARS = /^\s*[|│┃║]|[|│┃║]\s*$/g;
const DELIMITERS = [/\t/, /;/, /,/, BARS];

/** The matches of a global pattern, with columns counted in characters rather than code units. */
export function tokensOf(line: Line & { index?: number }, pattern: RegExp, start = 1): Token[] {
  const { number, text, index } = line;
  const tokens: Token[] = [];
  let column = start;
  let offset = 0;
  for (const match of text.matchAll(pattern)) {
    for (; offset < match.index; offset++) {
      if ((text.charCodeAt(offset) & 0xfc00) !== 0xdc00) column++;
    }
    const isPlayed = match[0].endsWith(PLAYED);
    const written = isPlayed ? match[0].slice(0, -1) : match[0];
    const plain = /^[①-⑳]$/.test(written) ? written.normalize("NFKC") : written;
    tokens.push({ text: plain, line: number, column, index, isPlayed });
  }
  return tokens;
}

/** The smaller tokens that one is made of. */
export function tokensIn({ text, line, column, index }: Token, pattern: RegExp): Token[] {
  return tokensOf({ number: line, text, index }, pattern, column);
}

/** The lines with spaces where the tokens stood. */
export function withoutTokens(
  lines: readonly IndexedLine[],
  tokens: readonly Token[],
): IndexedLine[] {
  const texts = lines.map(({ text }) => text);
  for (const { text, column, index = -1 } of tokens) {
    const line = texts[index] ?? "";
    const at = text === "" ? -1 : line.indexOf(text, column - 1);
    if (at >= 0) texts[index] = line.slice(0, at) + blanked(text) + line.slice(at + text.length);
  }
  return lines.map((line) => ({ ...line, text: texts[line.index] }));
}

/** A whole line as one token, for a reading that consumed all of it. */
export function wholeLine({ number, text, index }: IndexedLine): Token {
  return { text, line: number, column: 1, index };
}

export function cutLines(lines: readonly IndexedLine[], pattern: RegExp): Row[] {
  return lines
    .map((line) => ({ index: line.index, line: line.number, cells: tokensOf(line, pattern) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The value that most entries have; the larger of equals. */
export function commonest<T extends number | string>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || (a < b ? 1 : -1))[0]?.[0];
}

export function widthOf(rows: readonly Row[]): number {
  return commonest(rows.map(({ cells }) => cells.length)) ?? 0;
}

function fieldsOf({ index, number: line, text }: IndexedLine, delimiter: RegExp): Row {
  let start = 1;
  const cells = text.split(delimiter).map((field) => {
    const column = start + field.length - field.trimStart().length;
    start += field.length + 1;
    return { text: field.replace(/["']/g, "").trim(), line, column, index };
  });
  // The bars at the ends of a line only close it.
  const isCell = ({ text }: Token, at: number) => text !== "" || (at > 0 && at < cells.length - 1);
  return { index, line, cells: delimiter === BARS ? cells.filter(isCell) : cells };
}

const isEmpty = ({ cells }: Row) => cells.every(({ text }) => text === "");

/** Without the empty rows and columns around the cells that a spreadsheet holds. */
function cropped(rows: readonly Row[]): Row[] {
  const used = rows.filter((row) => !isEmpty(row));
  const left = Math.min(...used.map(({ cells }) => cells.findIndex(({ text }) => text)));
  const right = Math.max(...used.map(({ cells }) => cells.findLastIndex(({ text }) => text)));
  return rows
    .slice(rows.indexOf(used[0]), rows.indexOf(used[used.length - 1]) + 1)
    .map((row) => ({ ...row, cells: row.cells.slice(left, right + 1) }));
}

/** Editors trim the tabs that end a line. A short first row may have lost its start instead. */
function padded(rows: readonly Row[]): Row[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return rows.map((row, index) => {
    if (index === 0 && row.cells[0].text !== "") return row;
    const gap = { ...row.cells[row.cells.length - 1], text: "" };
    return { ...row, cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? gap) };
  });
}

/** The ways to read delimited lines in which an empty field may be an empty cell. */
export function fieldRows(lines: readonly IndexedLine[]): Row[][] {
  const holds = (delimiter: RegExp) => (line: Line) => line.text.split(delimiter, 4).length === 4;
  const delimiter = DELIMITERS.find((each) => lines.filter(holds(each)).length >= 3);
  if (!delimiter) return [];
  const fields = lines
    .slice(lines.findIndex(holds(delimiter)))
    .filter(({ text }) => text.trim() !== "" || delimiter.test(text))
    .map((line) => fieldsOf(line, delimiter));
  const hasGaps = fields.some(({ cells }) => cells.some(({ text }) => text === ""));
  if (!hasGaps || fields.every(isEmpty)) return [];
  const rows = delimiter.test("\t") ? padded(fields) : fields;
  const inner = cropped(rows);
  return [rows, inner, inner.filter((row) => !isEmpty(row))];
}

/** Rows between bars that part boxes of several cells, where spaces stand for the empty ones. */
export function boxedRows(lines: readonly IndexedLine[]): Row[][] {
  const barred = lines.filter(({ text }) => BARS.test(text));
  const boxes = barred.map(({ text }) => text.replace(OUTER_BARS, "").split(BARS));
  const count = barred.length / (commonest(boxes.map(({ length }) => length)) ?? 1);
  if (![2, 3, 4].includes(count)) return [];
  const pitch = Math.floor((commonest(boxes.map(([first]) => first.length)) ?? 0) / count);
  const textsIn = (box: string) =>
    Array.from({ length: count }, (_, at) =>
      box.slice(at * pitch, at < count - 1 ? (at + 1) * pitch : undefined),
    );
  const rows = barred.map(({ index, number: line }, row) => {
    const cellOf = (text: string) => ({ text: text.trim(), line, column: 1, index });
    return { index, line, cells: boxes[row].flatMap(textsIn).map(cellOf) };
  });
  return rows.some(({ cells }) => cells.some(({ text }) => text === "")) ? [rows] : [];
}

const isLabel = ({ text }: Token, index: number) =>
  text === String(index + 1) || text.toUpperCase() === String.fromCharCode(65 + index);

/** From 1 to 30, in whole numbers and in last digits. */
const COUNTINGS = ["123456789101112131415161718192021222324252627282930", "1234567890".repeat(3)];

/** A header may number past 9 in last digits alone, or be cut into single digits. */
function isHeader({ cells }: Row): boolean {
  const labels = cells.filter(({ text }) => /^[\dA-Z]+$/i.test(text));
  if (labels.length < 3 || labels.length < cells.length - 2) return false;
  const digits = labels.map(({ text }) => text).join("");
  return labels.every(isLabel) || COUNTINGS.some((counting) => counting.startsWith(digits));
}

/** How many cells at the start of a row spell its number. */
function labelLength({ cells }: Row, index: number): number {
  if (cells.length > 1 && isLabel(cells[0], index)) return 1;
  return cells.length > 2 && cells[0].text + cells[1].text === String(index + 1) ? 2 : 0;
}

/** Without the numbers down the left and along the top, if the rows have either. */
export function unlabelled(rows: readonly Row[]): Row[] | undefined {
  for (let start = 0; start + 3 <= rows.length; start++) {
    let count = 0;
    while (start + count < rows.length && labelLength(rows[start + count], count) > 0) count++;
    if (count < 4) continue;
    const above = rows.slice(0, start).filter((row) => !isHeader(row));
    const inner = rows
      .slice(start, start + count)
      .map((row, index) => ({ ...row, cells: row.cells.slice(labelLength(row, index)) }));
    return [...above, ...inner, ...rows.slice(start + count).filter((row) => !isHeader(row))];
  }
  const header = rows.findIndex(isHeader);
  const isAboveSquare = header >= 0 && rows.length - header - 1 === rows[header].cells.length;
  return isAboveSquare ? rows.slice(header + 1) : undefined;
}
