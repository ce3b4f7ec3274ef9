import type { BoardView, CellView } from "../board.ts";
import { cellAt, isWall } from "../grid.ts";
import { type Box, type Figure, path, rect, type Segment } from "../scene/scene.ts";
import type { Theme } from "../theme.ts";
import { CELL } from "./geometry.ts";

type Parts = (first?: CellView, second?: CellView) => boolean;

/** Draws the sides along one line of the grid that pass a test. Neighbouring sides are joined. */
function addRuns(
  segments: Segment[],
  length: number,
  passes: (side: number) => boolean,
  cornerAt: (side: number) => [x: number, y: number],
): void {
  let isDrawing = false;
  for (let side = 0; side <= length; side++) {
    if (isDrawing === (side < length && passes(side))) continue;
    segments.push([isDrawing ? "L" : "M", ...cornerAt(side)]);
    isDrawing = !isDrawing;
  }
}

/** Every line between two places that `parts` separates. A place may be off the board. */
export function boundaries(board: BoardView, grid: Box, parts: Parts): Segment[] {
  const segments: Segment[] = [];
  for (let row = 0; row <= board.rows; row++) {
    addRuns(
      segments,
      board.columns,
      (column) => parts(cellAt(board, row - 1, column), cellAt(board, row, column)),
      (column) => [grid.x + column * CELL, grid.y + row * CELL],
    );
  }
  for (let column = 0; column <= board.columns; column++) {
    addRuns(
      segments,
      board.rows,
      (row) => parts(cellAt(board, row, column - 1), cellAt(board, row, column)),
      (row) => [grid.x + column * CELL, grid.y + row * CELL],
    );
  }
  return segments;
}

/** Lines over coloured regions are dark in every theme, as the regions are light in every one. */
export function gridLines(board: BoardView, grid: Box, theme: Theme): Figure[] {
  const overColour = board.regions !== undefined && theme.coloured;
  const thick = overColour ? "#0d0e12" : theme.thickLine;
  const thin = overColour ? { stroke: thick, opacity: 0.28 } : { stroke: theme.thinLine };
  const wallWidth = (board.regions ? 4 : 3) * (theme.coloured ? 1 : 1.5);
  const inner = boundaries(board, grid, (first, second) => Boolean(first && second));
  const isInnerWall: Parts = (first, second) =>
    Boolean(first && second) && isWall(board, first, second);
  const walls = (board.areas || board.walls) && boundaries(board, grid, isInnerWall);
  return [
    path(inner, { ...thin, lineWidth: 1 }),
    ...(walls ? [path(walls, { stroke: thick, lineWidth: wallWidth })] : []),
    rect(grid, { stroke: thick, lineWidth: wallWidth + 1 }, 2),
  ];
}
