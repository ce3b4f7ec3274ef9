import type { Puzzle, Spot } from "@gridwright/core";
import { type BoardView, boardOf, type CellView } from "../board.ts";
import { hasSide, signBetween } from "../grid.ts";
import { lookOf } from "../registry.ts";
import {
  centreOf,
  circle,
  type Figure,
  group,
  inset,
  ORIGIN,
  path,
  rect,
  type Scene,
} from "../scene/scene.ts";
import { describeBoard } from "../text/alt-text.ts";
import { type Theme, themeOf } from "../theme.ts";
import type { View } from "../view.ts";
import { cellContents, groundOf } from "./cells.ts";
import { lineCounts } from "./counts.ts";
import { CELL, type Geometry, geometryOf } from "./geometry.ts";
import { sign } from "./glyphs.ts";
import { boundaries, gridLines } from "./lines.ts";
import { edgeClues, lineNumbers, titleFigures } from "./surround.ts";

/** Cells of one colour that stand side by side share a rectangle. */
function grounds(board: BoardView, { grid, cells }: Geometry, theme: Theme): Figure[] {
  const fills = board.cells.map((cell) => groundOf(board, cell, theme));
  const figures = [rect(grid, { fill: theme.cell })];
  for (let start = 0, end = 1; start < fills.length; end++) {
    const fill = fills[start];
    if (end % board.columns > 0 && fills[end] === fill) continue;
    const { x, y, height } = cells[start];
    if (fill !== theme.cell)
      figures.push(rect({ x, y, width: (end - start) * CELL, height }, { fill }));
    start = end;
  }
  return figures;
}

function signs(board: BoardView, { sides }: Geometry, theme: Theme): Figure[] {
  if (!board.signs) return [];
  return sides.flatMap(({ cells, box }) => {
    const found = signBetween(board, ...cells);
    if (!found) return [];
    const disc = circle(ORIGIN, 15.5, {
      fill: theme.cell,
      stroke: theme.thinLine,
      lineWidth: 1.5,
    });
    return [group(centreOf(box), CELL / 100, [disc, ...sign(found.equal, theme.ink)])];
  });
}

function outlines(board: BoardView, { grid }: Geometry, theme: Theme): Figure[] {
  if (!theme.coloured) return [];
  const lineWidth = board.regions ? 10 : 3.5;
  const around = (flag: "highlighted" | "wrong", stroke: string) => {
    if (!board.cells.some((cell) => cell[flag])) return [];
    const segments = boundaries(board, grid, (a, b) => Boolean(a?.[flag]) !== Boolean(b?.[flag]));
    return [path(segments, { stroke, lineWidth })];
  };
  return [...around("highlighted", theme.highlight), ...around("wrong", theme.error)];
}

function markedSides(board: BoardView, { grid }: Geometry, theme: Theme): Figure[] {
  const along = (spot: Spot | undefined, stroke: string) => {
    if (!spot?.sides?.length) return [];
    const parts = (a?: CellView, b?: CellView) =>
      Boolean(a && b && hasSide(spot.sides, a.cell, b.cell));
    return [path(boundaries(board, grid, parts), { stroke, lineWidth: 7 })];
  };
  return [
    ...along(board.view.highlight, theme.highlight),
    ...along(board.view.errors, theme.error),
  ];
}

function selection(board: BoardView, { grid }: Geometry, theme: Theme): Figure[] {
  if (!board.view.selection?.cells.length) return [];
  const around = boundaries(board, grid, (a, b) => Boolean(a?.selected) !== Boolean(b?.selected));
  return [path(around, { stroke: theme.cursor, lineWidth: 5 })];
}

function cursor({ view }: BoardView, { cells }: Geometry, theme: Theme): Figure[] {
  const box = view.cursor === undefined ? undefined : cells[view.cursor];
  if (!box) return [];
  return [
    rect(inset(box, 1), { stroke: theme.paper, lineWidth: 9 }, 6),
    rect(inset(box, 1), { stroke: theme.cursor, lineWidth: 5 }, 6),
  ];
}

/** Where the parts of `boardScene` lie, for hit-testing and for laying controls over it. */
export function boardGeometry(puzzle: Puzzle, view: View = {}): Geometry {
  return geometryOf(boardOf(puzzle, view), view.labels ?? true, view.counts);
}

/** A board as figures. It does not validate, so it also draws a half-made draft. */
export function boardScene(puzzle: Puzzle, view: View = {}): Scene {
  const { labels = true } = view;
  const board = boardOf(puzzle, view);
  const theme = themeOf(view.theme);
  const geometry = geometryOf(board, labels, view.counts);
  const { width, height, grid, cells } = geometry;
  const { under = [], over = [] } = lookOf(puzzle).layers?.(puzzle, board, geometry, theme) ?? {};
  const lines = [gridLines(board, grid, theme), outlines(board, geometry, theme)];
  const figures = [
    ...titleFigures(view.title, width, theme),
    ...(labels ? lineNumbers(board, geometry, theme) : []),
    ...(view.counts ? lineCounts(board, geometry, theme) : []),
    ...grounds(board, geometry, theme),
    ...under,
    ...board.cells.flatMap((cell) => cellContents(board, cell, cells[cell.cell], theme)),
    // An outline must not hide a region's border.
    ...(board.regions ? lines.toReversed() : lines).flat(),
    ...over,
    ...markedSides(board, geometry, theme),
    ...selection(board, geometry, theme),
    ...cursor(board, geometry, theme),
    ...signs(board, geometry, theme),
    ...edgeClues(board, geometry, theme),
  ];
  return { width, height, background: theme.paper, description: describeBoard(board), figures };
}
