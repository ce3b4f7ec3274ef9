import type { BoardView, CellView } from "../board.ts";
import { cellAt, indexes, isWall } from "../grid.ts";
import { type Box, type Figure, line, path, rect, type Segment } from "../scene/scene.ts";
import type { Theme } from "../theme.ts";
import { CELL } from "./geometry.ts";

type Parts = (first?: CellView, second?: CellView) => boolean;

/** The stretches, as start and end, of neighbouring steps that pass a test. */
function runs(length: number, passes: (step: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (const step of indexes(length).filter(passes)) {
    const last = found.at(-1);
    if (last?.[1] === step) last[1]++;
    else found.push([step, step + 1]);
  }
  return found;
}

/** Every line between two places that `parts` holds apart. A place may be off the board. */
export function boundaries(board: BoardView, grid: Box, parts: Parts): Segment[] {
  const x = (column: number) => grid.x + column * CELL;
  const y = (row: number) => grid.y + row * CELL;
  const across = indexes(board.rows + 1).flatMap((row) =>
    runs(board.columns, (column) =>
      parts(cellAt(board, row - 1, column), cellAt(board, row, column)),
    ).flatMap(([start, end]) => line(x(start), y(row), x(end), y(row))),
  );
  const down = indexes(board.columns + 1).flatMap((column) =>
    runs(board.rows, (row) =>
      parts(cellAt(board, row, column - 1), cellAt(board, row, column)),
    ).flatMap(([start, end]) => line(x(column), y(start), x(column), y(end))),
  );
  return [...across, ...down];
}

/** Lines over coloured regions are dark in every theme, as the regions are light in every one. */
export function gridLines(board: BoardView, grid: Box, theme: Theme): Figure[] {
  const overColour = board.regions !== undefined && theme.coloured;
  const thick = overColour ? "#0d0e12" : theme.thickLine;
  const thin = overColour ? { stroke: thick, opacity: 0.28 } : { stroke: theme.thinLine };
  const wallWidth = (board.regions ? 4 : 3) * (theme.coloured ? 1 : 1.5);
  const inner = boundaries(board, grid, (first, second) => Boolean(first && second));
  const walls = boundaries(board, grid, (first, second) => {
    return Boolean(first && second) && isWall(board, first, second);
  });
  return [
    path(inner, { ...thin, lineWidth: 1 }),
    ...(board.areas || board.walls ? [path(walls, { stroke: thick, lineWidth: wallWidth })] : []),
    rect(grid, { stroke: thick, lineWidth: wallWidth + 1 }, 2),
  ];
}
