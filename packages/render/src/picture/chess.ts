import { checkOptions } from "@gridwright/core/internal";
import { indexes } from "../grid.ts";
import {
  type Box,
  centreOf,
  circle,
  type Figure,
  group,
  rect,
  type Scene,
  text,
} from "../scene/scene.ts";
import { type Theme, themeOf } from "../theme.ts";
import type { View } from "../view.ts";
import { CELL, MARGIN, TITLE_HEIGHT } from "./geometry.ts";
import { cross, crown } from "./glyphs.ts";
import { titleFigures } from "./surround.ts";

const MAX_SIDE = 1024;
/** Past this, squares are too small to make out, and each queen is a dot. */
const MAX_CHEQUERED = 64;
const LABEL_BAND = 28;
const QUEEN_INK = "#14161c";

function squares(size: number, grid: Box, { coloured }: Theme): Figure[] {
  const [light, dark] = coloured ? ["#f4e7d0", "#c9a67b"] : ["#ffffff", "#dddddd"];
  const side = grid.width / size;
  const darkSquares = indexes(size > MAX_CHEQUERED ? 0 : size * size).flatMap((square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    const box = { x: grid.x + column * side, y: grid.y + row * side, width: side, height: side };
    return (row + column) % 2 === 1 ? [rect(box, { fill: dark })] : [];
  });
  return [rect(grid, { fill: light }), ...darkSquares];
}

/** Every line's number while they fit, and round numbers after that. */
function lineNumbers(size: number, grid: Box, theme: Theme): Figure[] {
  const step = size <= 32 ? 1 : 10 ** Math.ceil(Math.log10(size / 20));
  const lettering = { size: 13, fill: theme.faintInk };
  return indexes(Math.floor(size / step)).flatMap((index) => {
    const number = (index + 1) * step;
    const along = ((number - 0.5) * grid.width) / size;
    return [
      text(String(number), { ...lettering, x: grid.x + along, y: grid.y - 16 }),
      text(String(number), { ...lettering, x: grid.x - 9, y: grid.y + along, align: "end" }),
    ];
  });
}

export interface ChessView extends Pick<View, "title" | "theme" | "errors"> {
  /** Squares that are crossed out, numbered in reading order. */
  readonly crosses?: readonly number[];
}

/** What a search has found out so far. */
function searchMarks({ errors, crosses = [] }: ChessView, size: number, grid: Box): Figure[] {
  const side = grid.width / size;
  const boxOf = (square: number) => {
    const [x, y] = [grid.x + (square % size) * side, grid.y + Math.floor(square / size) * side];
    return { x, y, width: side, height: side };
  };
  const alarm = { fill: themeOf("light").error, opacity: 0.4 };
  return [
    ...(errors?.cells ?? []).map((square) => rect(boxOf(square), alarm)),
    ...crosses.map((square) => group(centreOf(boxOf(square)), side / 85, cross(QUEEN_INK))),
  ];
}

/** An N-Queens board. `columns` has each row's queen, from 0; a negative one leaves the row empty. */
export function chessScene(columns: readonly number[], view: ChessView = {}): Scene {
  checkOptions(view, ["title", "theme", "errors", "crosses"]);
  const theme = themeOf(view.theme);
  const size = columns.length;
  const side = Math.min(CELL, MAX_SIDE / size);
  const x = MARGIN + LABEL_BAND;
  const y = x + (view.title ? TITLE_HEIGHT : 0);
  const grid = { x, y, width: side * size, height: side * size };
  const width = Math.round(x + grid.width + 1.5 * MARGIN);
  const queens = columns.flatMap((column, row) => {
    if (column < 0) return [];
    const centre = { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side };
    if (size > MAX_CHEQUERED) return [circle(centre, Math.max(1, side / 2), { fill: QUEEN_INK })];
    return [group(centre, side / 85, crown(QUEEN_INK))];
  });
  return {
    width,
    height: Math.round(y + grid.height + 1.5 * MARGIN),
    background: theme.paper,
    description: `Queens on a ${size}×${size} chessboard.`,
    figures: [
      ...titleFigures(view.title, width, theme),
      ...lineNumbers(size, grid, theme),
      ...squares(size, grid, theme),
      ...searchMarks(view, size, grid),
      rect(grid, { stroke: theme.thickLine, lineWidth: 3 }, 2),
      ...queens,
    ],
  };
}
