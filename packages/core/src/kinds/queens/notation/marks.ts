import { cellsOf } from "../../../notation/block.ts";
import { colouredShape, type Series } from "../../../notation/emoji.ts";
import type { Row, Token } from "../../../notation/table.ts";
import { CROSS, QUEEN } from "../puzzle.ts";

/** A cell as drawn. It has no region where a mark was written over it. */
export interface Drawn {
  readonly token: Token;
  readonly region?: string;
  readonly mark?: number;
}

/** The value of a symbol that is only ever a mark. */
export function glyphOf(text: string): number | undefined {
  if (/^[♛♕♚♔👑👸⭐★*#]$/u.test(text)) return QUEEN;
  return /^[×✕✖✗❌]$/.test(text) ? CROSS : undefined;
}

/** The same, with the letters that may also be regions. */
export function markOf(text: string): number | undefined {
  return /^q$/i.test(text) ? QUEEN : /^x$/i.test(text) ? CROSS : glyphOf(text);
}

/** Joins each mark to the cell that it is written against, as in `A♛`. */
export function withMarksAttached(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    const cells: Token[] = [];
    row.cells.forEach((cell, at) => {
      const before = row.cells[at - 1];
      const isMark = glyphOf(cell.text) !== undefined;
      const isJoined =
        before?.column === cell.column - 1 &&
        isMark !== (glyphOf(before.text) !== undefined) &&
        cells.at(-1) === before;
      if (isJoined) cells[cells.length - 1] = { ...before, text: before.text + cell.text };
      else cells.push(cell);
    });
    return { ...row, cells };
  });
}

/** A square is an open cell of its colour, a circle a queen and a heart a cross. */
function byShape(tokens: readonly Token[], size: number): Drawn[] | undefined {
  const shapes = tokens.flatMap(({ text }) => colouredShape(text) ?? []);
  if (shapes.length < tokens.length || new Set(shapes.map(({ colour }) => colour)).size !== size)
    return undefined;
  const inSeries = (series: Series) => shapes.filter((shape) => shape.series === series);
  const circles = inSeries("circle");
  // Without two shapes of one colour, only lone circles among squares are marks and not regions.
  const areLone = new Set(circles.map(({ colour }) => colour)).size === circles.length;
  const hasTwoShapes = new Set(tokens.map(({ text }) => text)).size > size;
  const isMarked = hasTwoShapes || (areLone && inSeries("heart").length === 0);
  const marks = { square: undefined, circle: QUEEN, heart: CROSS };
  return shapes.map(({ colour, series }, cell) => ({
    token: tokens[cell],
    region: colour,
    mark: isMarked ? marks[series] : undefined,
  }));
}

/** `Q` is a queen if it would make one region too many, or stands once in each row in varied columns. */
function hasLetterQueens(rows: readonly Row[]): boolean {
  const columns = rows.map(({ cells }) =>
    cells.flatMap(({ text }, column) => (/^q$/i.test(text) ? column : [])),
  );
  const isOneARow = columns.every(({ length }) => length === 1) && new Set(columns.flat()).size > 1;
  const labels = new Set(cellsOf(rows).map(({ text }) => text.toUpperCase()));
  const isInAlphabet = rows.length >= 17 && labels.has("P");
  return !isInAlphabet && (labels.size > rows.length || isOneARow);
}

function drawnCell(token: Token, hasQ: boolean): Drawn {
  const symbols = [...token.text];
  const markIn = (symbol: string) => (hasQ && /^q$/i.test(symbol) ? QUEEN : glyphOf(symbol));
  const isWord = symbols.length > 3;
  const mark = isWord ? undefined : symbols.map(markIn).find((value) => value !== undefined);
  if (mark === undefined) return { token, region: token.text };
  const region = symbols.filter((symbol) => markIn(symbol) === undefined).join("");
  return { token, region: region || undefined, mark };
}

/** Tells the regions of a square of cells from the marks on them. */
export function drawnCells(rows: readonly Row[]): Drawn[] {
  const tokens = cellsOf(rows);
  const hasQ = hasLetterQueens(rows);
  return byShape(tokens, rows.length) ?? tokens.map((token) => drawnCell(token, hasQ));
}
