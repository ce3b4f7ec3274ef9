import type { BoardView, CellView } from "../board.ts";
import { inkOn, mixed } from "../colour.ts";
import {
  type Box,
  centreOf,
  circle,
  type Figure,
  group,
  line,
  ORIGIN,
  path,
  text,
} from "../scene/scene.ts";
import { type Theme, themeOf } from "../theme.ts";
import { CELL } from "./geometry.ts";

const GLYPH_SCALE = CELL / 100;

/** Regions have no spare colour for a highlight, so the cells outside it fade instead. */
function faded({ view }: BoardView, cell: CellView, colour: string, theme: Theme): string {
  const inFocus =
    !view.highlight?.cells.length ||
    cell.highlighted ||
    cell.hinted ||
    cell.wrong ||
    Boolean(cell.supposed);
  return inFocus ? colour : mixed(colour, theme.paper, 0.62);
}

export function groundOf(board: BoardView, cell: CellView, theme: Theme): string {
  if (cell.region && theme.coloured) {
    return faded(board, cell, cell.region.colour, theme);
  }
  const plain = cell.given && board.symbols.draw ? theme.givenCell : theme.cell;
  if (cell.wrong && theme.coloured) return mixed(plain, theme.error, 0.14);
  return cell.highlighted ? theme.highlightCell : plain;
}

function inkOf(cell: CellView, ground: string, theme: Theme): string {
  if (cell.region) return theme.coloured ? inkOn(ground) : theme.ink;
  if (cell.hinted) return theme.hintInk;
  if (cell.given) return theme.ink;
  return cell.wrong ? theme.error : theme.playerInk;
}

/** Stripes show an error without relying on red. */
function stripes(cell: CellView, theme: Theme): Figure {
  const strokes = [-75, -50, -25, 0, 25, 50, 75].flatMap((offset) =>
    offset < 0 ? line(-49, offset + 49, offset + 49, -49) : line(offset - 49, 49, 49, offset - 49),
  );
  if (!theme.coloured) return path(strokes, { stroke: theme.error, lineWidth: 1 });
  if (!cell.region) return path(strokes, { stroke: theme.error, lineWidth: 4, opacity: 0.16 });
  return path(strokes, { stroke: themeOf("light").error, lineWidth: 6, opacity: 0.5 });
}

/** A disc behind a hint's move. */
function halo(cell: CellView, theme: Theme): Figure {
  const { hintInk, cell: fill } = cell.region && theme.coloured ? themeOf("light") : theme;
  const isCross = cell.region !== undefined && cell.value === 0;
  return circle(ORIGIN, isCross ? 23 : 40, { fill, stroke: hintInk, lineWidth: 4.5 });
}

/** Each value has its own place in the cell, as on a keypad. Ruled-out values are struck through. */
function pencilMarks({ values, symbols }: BoardView, cell: CellView, theme: Theme): Figure[] {
  const across = Math.ceil(Math.sqrt(values.length));
  const down = Math.ceil(values.length / across);
  const pitch = 86 / across;
  return values.flatMap(({ value }, index) => {
    const struck = cell.ruledOut.includes(value);
    if (!struck && !cell.notes.includes(value)) return [];
    const x = ((index % across) - (across - 1) / 2) * pitch;
    const y = (Math.floor(index / across) - (down - 1) / 2) * pitch;
    const faint = cell.region ? themeOf("print").faintInk : theme.faintInk;
    const ink = struck ? theme.error : faint;
    const strike = struck ? [path(line(-26, -20, 26, 20), { stroke: ink, lineWidth: 4 })] : [];
    const figures = [
      ...(symbols.draw?.(value, { ink, bold: struck && theme.coloured, theme }) ?? []),
      ...strike,
    ];
    return [group({ x, y }, Math.min(struck ? 0.75 : 0.58, pitch / (struck ? 48 : 56)), figures)];
  });
}

/** A what-if's move is small and ringed. The supposition has a question mark, the rest numbers. */
function supposedMove(order: number, symbol: Figure[], theme: Theme): Figure[] {
  const { highlight: stroke, highlightCell: fill, ink } = theme.coloured ? themeOf("light") : theme;
  if (order === 0) return [circle(ORIGIN, 17, { fill, stroke, lineWidth: 3 }), ...symbol];
  const badge = { x: 30, y: -30 };
  return [
    circle(ORIGIN, 33, { fill, stroke, lineWidth: 4 }),
    group(ORIGIN, 0.75, symbol),
    circle(badge, 15, { fill: ink }),
    text(order === 1 ? "?" : String(order), { ...badge, size: 21, fill, bold: true }),
  ];
}

function valueFigures(board: BoardView, cell: CellView, ink: string, theme: Theme): Figure[] {
  const { value, supposed, hinted, given, region } = cell;
  if (value === null) return pencilMarks(board, cell, theme);
  const isOnLight = supposed !== undefined || (hinted && region !== undefined);
  const pen = { ink: isOnLight ? themeOf("light").ink : ink, bold: given || hinted, theme };
  const symbol = board.symbols.draw?.(value, pen) ?? [];
  return supposed === undefined ? symbol : supposedMove(supposed, symbol, theme);
}

/** All that lies on a cell's ground. */
export function cellContents(board: BoardView, cell: CellView, box: Box, theme: Theme): Figure[] {
  const letter = board.view.letters === false ? undefined : cell.region?.letter;
  const isMarked = cell.value !== null || cell.notes.length + cell.ruledOut.length > 0;
  if (!isMarked && !letter && !cell.wrong) return [];
  const ground = groundOf(board, cell, theme);
  const ink = inkOf(cell, ground, theme);
  const figures: Figure[] = [];
  if (cell.wrong) figures.push(stripes(cell, theme));
  if (cell.hinted && board.symbols.draw) figures.push(halo(cell, theme));
  if (letter) {
    const fill = theme.coloured ? mixed(ink, ground, 0.26) : theme.ink;
    figures.push(text(letter, { x: -33, y: -32, size: 21, fill, bold: true }));
  }
  if (board.symbols.draw) figures.push(...valueFigures(board, cell, ink, theme));
  return figures.length > 0 ? [group(centreOf(box), GLYPH_SCALE, figures)] : [];
}
