import type { Puzzle } from "@gridwright/core";
import { type Board, boardOf, signBetween } from "../board.ts";
import {
  centreOf,
  circle,
  type Figure,
  group,
  inset,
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
import { boundaries, diagonalLines, gridLines } from "./lines.ts";
import { edgeClues, lineNumbers, titleFigures } from "./surround.ts";

export interface SceneView extends View {
  /** `false` leaves out the line numbers and the margin, for a small screen. */
  readonly labels?: boolean;
  /** For a board of two symbols, with labels: how many of each every line holds so far. */
  readonly counts?: boolean;
  /** For an editor: a region keeps its colour, whatever it comes to touch. */
  readonly steady?: boolean;
}

function grounds(board: Board, { grid, cells }: Geometry, theme: Theme): Figure[] {
  const tinted = board.cells.flatMap((cell) => {
    const fill = groundOf(board, cell, theme);
    return fill === theme.cell ? [] : [rect(cells[cell.cell], { fill })];
  });
  return [rect(grid, { fill: theme.cell }), ...tinted];
}

function signs(board: Board, { sides }: Geometry, theme: Theme): Figure[] {
  return sides.flatMap(({ cells, box }) => {
    const found = signBetween(board, ...cells);
    if (!found) return [];
    const disc = circle({ x: 0, y: 0 }, 15.5, {
      fill: theme.cell,
      stroke: theme.thinLine,
      lineWidth: 1.5,
    });
    return [group(centreOf(box), CELL / 100, [disc, ...sign(found.equal, theme.ink)])];
  });
}

function outlines(board: Board, { grid }: Geometry, theme: Theme): Figure[] {
  if (!theme.coloured) return [];
  const lineWidth = board.regions ? 10 : 3.5;
  const around = (flag: "highlighted" | "wrong", stroke: string) => {
    const segments = boundaries(board, grid, (a, b) => Boolean(a?.[flag]) !== Boolean(b?.[flag]));
    return segments.length > 0 ? [path(segments, { stroke, lineWidth })] : [];
  };
  return [...around("highlighted", theme.highlight), ...around("wrong", theme.error)];
}

function cursor({ view }: Board, { cells }: Geometry, theme: Theme): Figure[] {
  const box = view.cursor === undefined ? undefined : cells[view.cursor];
  if (!box) return [];
  return [
    rect(inset(box, 1), { stroke: theme.paper, lineWidth: 9 }, 6),
    rect(inset(box, 1), { stroke: theme.cursor, lineWidth: 5 }, 6),
  ];
}

export function boardGeometry(puzzle: Puzzle, view: SceneView = {}): Geometry {
  return geometryOf(boardOf(puzzle, view), view.labels ?? true, view.counts);
}

export function boardScene(puzzle: Puzzle, view: SceneView = {}): Scene {
  const { labels = true } = view;
  const board = boardOf(puzzle, view);
  const theme = themeOf(view.theme);
  const geometry = geometryOf(board, labels, view.counts);
  const { width, height, grid, cells } = geometry;
  const lines = [gridLines(board, grid, theme), outlines(board, geometry, theme)];
  const figures = [
    ...titleFigures(view.title, width, theme),
    ...(labels ? lineNumbers(board, geometry, theme) : []),
    ...(view.counts ? lineCounts(board, geometry, theme) : []),
    ...grounds(board, geometry, theme),
    ...(board.diagonals ? [diagonalLines(grid, theme)] : []),
    ...board.cells.flatMap((cell) => cellContents(board, cell, cells[cell.cell], theme)),
    // An outline must not hide a region's border.
    ...(board.regions ? lines.toReversed() : lines).flat(),
    ...cursor(board, geometry, theme),
    ...signs(board, geometry, theme),
    ...edgeClues(board, geometry, theme),
  ];
  return { width, height, background: theme.paper, description: describeBoard(board), figures };
}
