import {
  cellsOf,
  type Fits,
  folded,
  listIn,
  shareOf,
  withoutSizeLine,
} from "../../../notation/block.ts";
import { type Row, type Table, widthOf } from "../../../notation/table.ts";
import { glyphOf, withMarksAttached } from "./marks.ts";

const SMALLEST = 4;
/** Well past the largest board, so that a board that is too large gets an error about its size. */
const MOST_CELLS = 100 * 100;

/** Any symbol can be a region, so a board's alphabet is whatever its own rows repeat. */
function likeness(rows: readonly Row[]): (row: Row) => number {
  const keyOf = (text: string) => text.toUpperCase();
  const counts = new Map<string, number>();
  for (const { text } of cellsOf(rows)) counts.set(keyOf(text), (counts.get(keyOf(text)) ?? 0) + 1);
  return (row) => {
    const own = (text: string) =>
      rows.includes(row) ? row.cells.filter((cell) => keyOf(cell.text) === keyOf(text)).length : 0;
    const isShared = (text: string) =>
      (counts.get(keyOf(text)) ?? 0) > own(text) || own(text) > 2 || glyphOf(text) !== undefined;
    return shareOf(row.cells, ({ text }) => isShared(text));
  };
}

/** The lines of a board, less a title or a footer that happens to be as long as a row. */
function boardRows(rows: readonly Row[]): Row[] {
  const width = widthOf(rows.filter(({ cells }) => cells.length >= SMALLEST)) || SMALLEST - 1;
  const full = rows.filter(({ cells }) => cells.length === width);
  if (full.length < 2 || full.length * width > MOST_CELLS) return [];
  const likenessOf = likeness(full);
  let [first, last] = [rows.indexOf(full[0]), rows.indexOf(full[full.length - 1])];
  const strangeness = (index: number) =>
    rows[index].cells.length === width ? 1 - likenessOf(rows[index]) : 2;
  while (last - first >= width && Math.max(strangeness(first), strangeness(last)) > 0.5) {
    if (strangeness(first) >= strangeness(last)) first++;
    else last--;
  }
  const isSlip = (row?: Row) =>
    row !== undefined &&
    Math.abs(row.cells.length - width) <= Math.max(2, width / 2) &&
    row.cells.length > 2 &&
    likenessOf(row) > 0.7;
  while (isSlip(rows[first - 1])) first--;
  while (isSlip(rows[last + 1])) last++;
  return rows.slice(first, last + 1);
}

/** The longest run of words that could be one list of all the cells. */
function listedRows({ rows, cut }: Table): readonly Row[] | undefined {
  const isCell = ({ cells }: Row) =>
    cut === "words" ? [...cells[0].text].length <= 2 : cells.length >= SMALLEST ** 2;
  const [first, last] = [rows.findIndex(isCell), rows.findLastIndex(isCell)];
  return first < 0 ? undefined : folded(listIn({ rows: rows.slice(first, last + 1) }));
}

function layoutsOf(table: Table): (readonly Row[])[] {
  const rows = boardRows(table.isLoose ? table.rows : withoutSizeLine(table.rows));
  if (!table.isLoose) return [rows];
  const isOneLine = rows.every(({ index }) => index === rows[0].index);
  return [isOneLine ? rows : [], listedRows(table) ?? []];
}

/** The ways in which a table's rows may be a board of regions, with or without marks. */
export function regionRows(table: Table): (readonly Row[])[] {
  const hasMarks =
    table.cut === "symbols" && cellsOf(table.rows).some(({ text }) => glyphOf(text) !== undefined);
  const tables = hasMarks ? [table, { ...table, rows: withMarksAttached(table.rows) }] : [table];
  return tables.flatMap(layoutsOf).filter((rows) => rows.length >= 3);
}

/** The share of cells that equal a neighbour: high for regions, near 0 for a Latin square. */
export function clumping(rows: readonly Row[], counts: Fits): number {
  const textAt = (row: number, column: number) => rows[row]?.cells[column]?.text;
  const around = (row: number, column: number) =>
    [-1, 1].flatMap((step) => [textAt(row + step, column), textAt(row, column + step)]);
  const isJoined = rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ text }, column) => (counts(text) ? around(row, column).includes(text) : [])),
  );
  return shareOf(isJoined, Boolean);
}
