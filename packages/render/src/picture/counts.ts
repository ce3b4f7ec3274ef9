import type { Cell } from "@gridwright/core";
import { columnCells, rowCells } from "@gridwright/core/internal";
import type { BoardView } from "../board.ts";
import { indexes } from "../grid.ts";
import { circle, type Figure, group, ORIGIN, type Point, text } from "../scene/scene.ts";
import type { Theme } from "../theme.ts";
import { CELL, type Geometry } from "./geometry.ts";

const GAP = 18;
const PITCH = 23;

const middle = (start: number, line: number) => start + (line + 0.5) * CELL;

/** For each symbol, a column of counts beside the rows and a row of them under the columns. */
export function lineCounts(board: BoardView, { grid }: Geometry, theme: Theme): Figure[] {
  return board.values.flatMap(({ value }, place) => {
    const x = grid.x + grid.width + GAP + place * PITCH;
    const y = grid.y + grid.height + GAP + place * PITCH;
    const tally = (line: readonly Cell[], at: Point) => {
      const count = line.filter((cell) => board.cells[cell].value === value).length;
      const spare = line.length / board.values.length - count;
      const reached = spare < 0 ? theme.error : theme.hintInk;
      const fill = spare > 0 ? theme.faintInk : reached;
      return text(String(count), { ...at, size: 17, fill, bold: spare <= 0 });
    };
    const heading = [
      circle(ORIGIN, 39, { fill: theme.givenCell }),
      ...(board.symbols.draw?.(value, { ink: theme.ink, bold: true, theme }) ?? []),
    ];
    return [
      group({ x, y: grid.y - GAP }, 0.28, heading),
      group({ x: grid.x - GAP, y }, 0.28, heading),
      ...indexes(board.rows).map((row) =>
        tally(rowCells(board, row), { x, y: middle(grid.y, row) }),
      ),
      ...indexes(board.columns).map((column) =>
        tally(columnCells(board, column), { x: middle(grid.x, column), y }),
      ),
    ];
  });
}
