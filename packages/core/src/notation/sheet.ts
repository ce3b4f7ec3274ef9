import { withAsidesApart } from "./asides.ts";
import { withoutDecoration } from "./drawings.ts";
import {
  blanked,
  isComment,
  isTag,
  type Line,
  withPlainSymbols,
  withTypedBreaks,
} from "./lines.ts";
import { isProse } from "./prose.ts";
import {
  boxedRows,
  cutLines,
  fieldRows,
  type IndexedLine,
  type Row,
  SYMBOL,
  type Table,
  tokensIn,
  tokensOf,
  unlabelled,
  WORD,
  widthOf,
} from "./table.ts";

/** A text made ready for the kinds to look for a board in. */
export interface Sheet {
  /** Every line, with borders and prose. */
  readonly lines: readonly IndexedLine[];
  /** The ways to cut it into cells, the most literal first. */
  readonly tables: readonly Table[];
  /** The lines that hold words, in lower case. */
  readonly prose: string;
}

/** The fewest cells that a whole puzzle on one line has. */
export const SHORTEST_LIST = 12;
/** More than the largest board has, even with its signs: junk this big is not worth cutting up. */
const MOST_SYMBOLS = 6000;
/** Room for the widest row, even in the names of colours. */
const WIDEST_LINE = 600;
const BORDER_ONLY = /^[\s\-=+*|!:.'~\u2500-\u257f]+$/;
const MAP_ENTRY = /^[\s{]*(?:["']\w+["']|[A-Z]) ?: ?["']/;
const BORDER_STROKE = /[+─━═┄┈╌]|==/;
const BORDER_WORD = /-\+|\+-|^\*-{11}\*$/;
/** "#612", "9×9" and "1:05" in a title that has run into the board. */
const TITLE_FIGURES = /#\d[\d,.]{0,8}|\b(\d\d?) ?[x×] ?\1\b|\b\d\d?:\d\d\b/g;

/** A line that only draws a border. One of dashes alone is a row where dashes are empty cells. */
export function isBorder(text: string, dashesInRow?: number): boolean {
  if (!BORDER_ONLY.test(text.replace(/(?<=[─━═])[ ]?[×x]/g, ""))) return false;
  const dashes = text.split("-").length - 1;
  // A few single "=" among the dashes are signs between two rows.
  if (/-=-|^\W{0,2}=-|-=\W{0,2}$/.test(text) && text.split("=").length * 1.5 <= dashes)
    return false;
  const isCornerless = dashes + 2 === dashesInRow && !text.includes("--");
  const isRow = dashes === dashesInRow || isCornerless;
  return BORDER_STROKE.test(text) || (!isRow && /--|- - -|-\|-/.test(text));
}

/** A row may start with `#` for a queen, but is then as long as the row beside it. */
function isRemark({ text }: Line, index: number, lines: readonly Line[]): boolean {
  if (!isComment(text)) return isProse(text) || MAP_ENTRY.test(text) || isTag(text);
  const isTwin = (other?: Line) => other?.text.length === text.length && !isComment(other.text);
  return /[a-z\d]/.test(text) || !(isTwin(lines[index - 1]) || isTwin(lines[index + 1]));
}

function lineTables(lines: readonly IndexedLine[]): Table[] {
  const kept = lines.filter(
    (line, index) => !isRemark(line, index, lines) && symbolCount([line]) <= WIDEST_LINE,
  );
  if (kept.length > MOST_SYMBOLS) return [];
  const dashed = kept.filter(({ text }) => /[\dXOSM]/.test(text) && text.includes("-"));
  const dashesInRow = widthOf(cutLines(dashed, SYMBOL)) || undefined;
  const isDashes = kept.every(({ text }) => /^[\s-]*$/.test(text));
  const content = isDashes ? kept : kept.filter(({ text }) => !isBorder(text, dashesInRow));
  const words = cutLines(content, WORD);
  const hasLongWords = words.some(({ cells }) => cells.some(({ text }) => [...text].length > 1));
  const fields = [...fieldRows(content), ...boxedRows(content)];
  return [
    ...fields.map((rows): Table => ({ rows, cut: "fields" })),
    { rows: cutLines(content, SYMBOL), cut: "symbols" },
    ...(hasLongWords ? [{ rows: words, cut: "words" } as const] : []),
  ];
}

/** For a board whose line breaks were lost, or that is one long list: each word as a row. */
function looseTables(lines: readonly IndexedLine[]): Table[] {
  if (lines.length > MOST_SYMBOLS) return [];
  const content = lines.length === 1 ? lines : lines.filter(({ text }) => !isComment(text));
  const bare = content.filter(({ text }) => !isProse(text));
  // A board may have run into a line of words. The figures in any other such line are not cells.
  const [longest] = content
    .filter(({ text }) => isProse(text))
    .sort((first, second) => second.text.length - first.text.length);
  const mixed = longest ? content.filter((line) => line === longest || !isProse(line.text)) : [];
  return [bare, mixed].flatMap((some) => wordTables(some.length === 1 ? some.map(dotted) : some));
}

/** In a list such as `1,,,2`, an empty field is an empty cell, and must keep its place. */
function dotted(line: IndexedLine): IndexedLine {
  if (!/[\w.]([,;\t])\1{1,80}[\w.]/.test(line.text)) return line;
  return { ...line, text: line.text.replace(/(?<=^|[,;\t[])(?=[,;\t])|(?<=[,;\t])(?=$|\])/g, ".") };
}

function symbolCount(lines: readonly Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.replace(/[\s,]/g, "").length, 0);
}

function wordTables(content: readonly IndexedLine[]): Table[] {
  const isLong = ({ text }: Line) => text.length >= SHORTEST_LIST - 1;
  if (!content.some(isLong) || symbolCount(content) > MOST_SYMBOLS) return [];
  const words = content.flatMap((line): Row[] => {
    const text = isProse(line.text) ? line.text.replace(TITLE_FIGURES, blanked) : line.text;
    return tokensOf({ ...line, text }, WORD)
      .filter((word) => !isProse(word.text) && !BORDER_WORD.test(word.text))
      .map((word) => ({ index: line.index, line: line.number, cells: [word] }));
  });
  const symbols = words.map((row) => ({ ...row, cells: tokensIn(row.cells[0], SYMBOL) }));
  return [
    { rows: words, cut: "words", isLoose: true },
    { rows: symbols, cut: "symbols", isLoose: true },
  ];
}

function withUnlabelled(table: Table): Table[] {
  const rows = unlabelled(table.rows);
  return rows ? [{ ...table, rows }, table] : [table];
}

export function tablesOf(lines: readonly IndexedLine[]): Table[] {
  const filled = lines.filter(({ text }) => text.trim() !== "");
  return [...lineTables(lines), ...looseTables(filled)].flatMap(withUnlabelled);
}

export function indexed(lines: readonly Line[]): IndexedLine[] {
  return lines.map(({ number, text }, index) => ({ number, text, index }));
}

/** A sheet of lines that are already cut into tables. */
export function sheetWith(lines: readonly Line[], tables: readonly Table[]): Sheet {
  const texts = lines.map(({ text }) => text.toLowerCase()).filter((text) => /[a-z]{3}/.test(text));
  return { lines: indexed(lines), tables, prose: texts.join("\n") };
}

export function sheetOf(source: readonly Line[]): Sheet {
  const lines = withoutDecoration(withAsidesApart(withTypedBreaks(withPlainSymbols(source))));
  return sheetWith(lines, tablesOf(indexed(lines)));
}
