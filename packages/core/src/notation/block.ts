import { inRows } from "../grid/board.ts";
import { counted } from "../grid/wording.ts";
import { quoted } from "../validation/fields.ts";
import { type Attempt, attempt, unreadable } from "./attempt.ts";
import type { Sheet } from "./sheet.ts";
import { commonest, type Row, type Table, type Token, widthOf } from "./table.ts";

/** Whether a cell's text belongs to a kind's alphabet. */
export type Fits = (text: string) => boolean;

/** The rows of a table that look like a board. */
export interface Block extends Table {
  /** From 0 to 1: how like a grid in this alphabet they are. */
  readonly likeness: number;
  /** The start of as much again, apart from these rows: a second board, or the rest of this one. */
  readonly stray?: Row;
}

const BLANK = /^[.\-_*?·•∙⋅□▫▪◻◽◾⬜⬛🔳➖❓❔]?$|^(?:none|null|nil|nan)$/iu;

export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

export function cellsOf(rows: readonly Row[]): Token[] {
  // `flatMap` would do, at several times the cost.
  const all: Token[] = [];
  for (const { cells } of rows) for (const cell of cells) all.push(cell);
  return all;
}

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Programming exercises put the size above the grid: "9", "6 6", "6 6 1", or a box's side. */
export function withoutSizeLine(rows: readonly Row[]): readonly Row[] {
  if (rows.length < 5 || rows[0].cells.length >= rows[1].cells.length) return rows;
  const [height, width] = [rows.length - 1, rows[1].cells.length];
  const sizes = `${height}|${Math.sqrt(height)}|${height}x?${width}|${width}${height}`;
  const stated = rows[0].cells.map(({ text }) => text.replace(/[×X]/, "x")).join("");
  const hasMore =
    width > 4 && rows[0].cells.length === 3 && new RegExp(`^${height}\\d+$`).test(stated);
  return hasMore || new RegExp(`^(?:${sizes})$`).test(stated) ? rows.slice(1) : rows;
}

function runsOf(rows: readonly Row[], fits: Fits): Row[][] {
  const runs: Row[][] = [[]];
  const width = widthOf(rows);
  for (const row of rows) {
    const written = row.cells.filter(({ text }) => text !== "");
    const share = written.length === 0 ? 1 : shareOf(written, ({ text }) => fits(text));
    // A short line with anything foreign in it is a footer, such as "v2.1", and not a slip.
    const isRow = share === 1 || (share > 0.5 && row.cells.length * 2 > width);
    if (isRow) runs[runs.length - 1].push(row);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** The first of many lone symbols outside a run, which show it to be only part of a longer list. */
function restOfList({ rows }: Table, run: readonly Row[]): Row | undefined {
  const isLone = ({ cells }: Row) => cells.length === 1 && [...cells[0].text].length === 1;
  const start = rows.indexOf(run[0]);
  const rest = rows
    .toSpliced(start, run.length)
    .filter((row) => row.index === run[0].index && isLone(row));
  return run.every(isLone) && rest.length * 2 >= run.length ? rest[0] : undefined;
}

/** The longest run of rows that are mostly in an alphabet, with the titles and remarks left off. */
export function findBlock(table: Table, fits: Fits): Block | undefined {
  const [best, second] = runsOf(table.rows, fits)
    .map((rows) => ({ rows, cells: cellsOf(rows) }))
    .sort((first, other) => other.cells.length - first.cells.length);
  if (!best) return undefined;
  const rows = table.isLoose ? best.rows : withoutSizeLine(best.rows);
  const isStray = table.isLoose
    ? second?.cells.length * 2 >= best.cells.length
    : second?.rows.some(({ cells }) => cells.length === widthOf(rows));
  const rest = table.isLoose ? restOfList(table, rows) : undefined;
  const share = rest ? rows.length / table.rows.length : 1;
  const likeness = shareOf(best.cells, ({ text }) => fits(text)) ** 2 * share;
  return { ...table, rows, likeness, stray: rest ?? (isStray ? second.rows[0] : undefined) };
}

/** A block for each way to cut the sheet that gives one. */
export function blocksIn({ tables }: Sheet, fits: Fits): Block[] {
  return tables.flatMap((table) => findBlock(table, fits) ?? []);
}

/** Blocks whose cells may have several digits. Cutting "12" in two, or guessing at rows, weighs less. */
export function numberBlocks(sheet: Sheet, fits: Fits): { block: Block; weight: number }[] {
  const hasWords = sheet.tables.some(({ cut }) => cut === "words");
  const weightOf = ({ isLoose, cut }: Block) =>
    (isLoose ? 0.8 : 1) * (hasWords && cut === "symbols" ? 0.7 : 1);
  return blocksIn(sheet, fits)
    .filter(({ rows, isLoose }) => rows.length >= 2 || isLoose)
    .map((block) => ({ block, weight: weightOf(block) }));
}

/** A try at reading a block. `weight`, from 0 to 1, is how well its layout suits the kind. */
export function attemptOn<T>(
  { likeness, stray }: Block,
  weight: number,
  read: () => T,
): Attempt<T> {
  const message = "More cells start here, with other text between them and the board.";
  if (stray) return { likelihood: likeness * weight, error: unreadable(message, stray.cells[0]) };
  return attempt(likeness * weight, read);
}

/** From 0 to 1: how near the rows are to a square. */
export function squareness(rows: readonly Row[]): number {
  const width = widthOf(rows);
  const evenness = shareOf(rows, ({ cells }) => cells.length === width);
  return (evenness * Math.min(width, rows.length)) / Math.max(width, rows.length);
}

export function checkCells(cells: readonly Token[], fits: Fits, expected: string): void {
  const odd = cells.find(({ text }) => !fits(text));
  if (odd) throw unreadable(`Expected ${expected}, found ${quoted(odd.text)}.`, odd);
}

export function checkWidths(rows: readonly Row[], width = widthOf(rows)): void {
  const index = rows.findIndex(({ cells }) => cells.length !== width);
  if (index < 0) return;
  const { cells } = rows[index];
  const message = `Row ${index + 1} has ${counted(cells.length, "cell")}, but should have ${width}.`;
  const swallowed = " Chat can swallow _ and *, so write empty cells as dots.";
  const mayBeSwallowed =
    cells.length < width && cellsOf(rows).some(({ text }) => /^[_*]$/.test(text));
  throw unreadable(message + (mayBeSwallowed ? swallowed : ""), cells[width] ?? cells.at(-1));
}

export function checkSquare(rows: readonly Row[]): void {
  const isSome = rows.some(({ cells }) => cells.length === rows.length);
  checkWidths(rows, isSome ? rows.length : widthOf(rows));
  const width = widthOf(rows);
  if (rows.length === width) return;
  const message = `The board has ${counted(rows.length, "row")} of ${counted(width, "cell")}, but should be square.`;
  throw unreadable(message, (rows[width] ?? rows[rows.length - 1]).cells[0]);
}

/**
 * The cells of a loose block as one list, unless they run over more lines than allowed, or their
 * words are plainly rows: there, a long row must not make up for a short one.
 */
export function listIn({ rows }: Pick<Table, "rows">, mostLines = 1): Token[] | undefined {
  const cells = cellsOf(rows);
  const areRows =
    rows.length ** 2 === cells.length && rows.some((row) => row.cells.length !== rows.length);
  return areRows || new Set(rows.map(({ index }) => index)).size > mostLines ? undefined : cells;
}

/** A list of N × N cells as N rows. */
export function folded(cells: readonly Token[] = []): Row[] | undefined {
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < 3) return undefined;
  return inRows(cells, side).map((row, index) => ({ index, line: row[0].line, cells: row }));
}

/** Rows whose empty cells are spaces, with a cell under every column that any row uses. */
function aligned(rows: readonly Row[]): Row[] {
  const used = [...new Set(cellsOf(rows).map(({ column }) => column))].sort((a, b) => a - b);
  const isTight = used[used.length - 1] - used[0] + 1 === rows.length;
  const gaps = used.slice(1).map((column, index) => column - used[index]);
  const pitch = isTight ? 1 : (commonest(gaps) ?? 1);
  const columns = used.flatMap((column, index) => {
    const steps = (used[index + 1] - column) / pitch;
    const count = Number.isInteger(steps) && used.length < rows.length ? steps : 1;
    return Array.from({ length: Math.min(count, rows.length) }, (_, step) => column + step * pitch);
  });
  if (columns.length !== rows.length) return [...rows];
  return rows.map((row) => {
    const at = (column: number) =>
      row.cells.find((cell) => cell.column === column) ?? { text: "", line: row.line, column };
    return { ...row, cells: columns.map(at) };
  });
}

/** The shapes that a block may have been meant in: as it stands, folded, or spaced out. */
export function layoutsOf(block: Block, isMarkedBlank: Fits, mostLines = 1): (readonly Row[])[] {
  const { rows, cut, isLoose } = block;
  if (isLoose) {
    const isOneLine = rows.length > 2 && rows.every(({ index }) => index === rows[0].index);
    const square = folded(listIn(block, mostLines));
    const areRows = isOneLine && widthOf(rows) > 3 && rows.length <= 30;
    return [areRows ? rows : [], square ?? []].filter(({ length }) => length > 0);
  }
  const hasGap = ({ cells }: Row) => cells.length <= rows.length - 2;
  const isSpaced =
    cut === "symbols" &&
    rows.filter(hasGap).length >= 2 &&
    !cellsOf(rows).some(({ text }) => isMarkedBlank(text));
  return rows.length < 2 ? [] : isSpaced ? [aligned(rows), rows] : [rows];
}
