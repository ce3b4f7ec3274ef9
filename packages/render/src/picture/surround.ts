// What stands around the grid: the title, the line numbers and the edge clues.
import type { Side } from "@gridwright/core";
import type { BoardView } from "../board.ts";
import { mixed } from "../colour.ts";
import { hasClue, indexes } from "../grid.ts";
import {
  centreOf,
  circle,
  type Figure,
  group,
  ORIGIN,
  path,
  type Segment,
  text,
} from "../scene/scene.ts";
import { fitted } from "../scene/type.ts";
import type { Theme } from "../theme.ts";
import { CELL, type Geometry, MARGIN, TITLE_HEIGHT } from "./geometry.ts";

/** A title across the top `TITLE_HEIGHT` of a scene. */
export function titleFigures(title: string | undefined, width: number, theme: Theme): Figure[] {
  if (!title) return [];
  const { text: words, size } = fitted(title, 22, width - 2 * MARGIN);
  const y = TITLE_HEIGHT / 2 + 6;
  return [text(words, { x: width / 2, y, size, fill: theme.ink, bold: true })];
}

/** Beside edge clues a bare number would look like a clue, so there they read "r1" and "c1". */
export function lineNumbers(board: BoardView, { grid, clues }: Geometry, theme: Theme): Figure[] {
  const [rowPrefix, columnPrefix] = clues.length > 0 ? "rc" : ["", ""];
  const away = (clues[0]?.box.height ?? 0) + 17;
  const size = board.clues ? 13 : 15;
  const label = (words: string, x: number, y: number) =>
    text(words, { x, y, size, fill: theme.faintInk });
  return [
    ...indexes(board.columns).map((column) =>
      label(`${columnPrefix}${column + 1}`, grid.x + (column + 0.5) * CELL, grid.y - away),
    ),
    ...indexes(board.rows).map((row) =>
      label(`${rowPrefix}${row + 1}`, grid.x - away, grid.y + (row + 0.5) * CELL),
    ),
  ];
}

const INWARDS: Readonly<Record<Side, readonly [x: number, y: number]>> = {
  top: [0, 1],
  bottom: [0, -1],
  left: [1, 0],
  right: [-1, 0],
};

/** A small arrowhead that shows which way a clue looks. */
function pointer(side: Side, fill: string): Figure {
  const [x, y] = INWARDS[side];
  const corners: Segment[] = [
    ["M", x * 24, y * 24],
    ["L", x * 19 + y * 5, y * 19 + x * 5],
    ["L", x * 19 - y * 5, y * 19 - x * 5],
    ["Z"],
  ];
  return path(corners, { fill });
}

export function edgeClues({ clues, view }: BoardView, geometry: Geometry, theme: Theme): Figure[] {
  return geometry.clues.flatMap((slot) => {
    const clue = clues?.[slot.side][slot.index];
    if (!clue) return [];
    const wrong = hasClue(view.errors, slot);
    const ink = wrong ? theme.error : theme.ink;
    const ring = wrong
      ? { fill: mixed(theme.paper, theme.error, 0.14), stroke: theme.error }
      : { fill: theme.highlightCell, stroke: theme.highlight };
    const backing =
      wrong || hasClue(view.highlight, slot)
        ? circle(ORIGIN, 20, { ...ring, lineWidth: 2.5 })
        : pointer(slot.side, theme.faintInk);
    const number = text(String(clue), {
      ...ORIGIN,
      size: clue > 9 ? 23 : 28,
      fill: ink,
      bold: true,
    });
    const { x, y } = centreOf(slot.box);
    const [inX, inY] = INWARDS[slot.side];
    return [group({ x: x - inX * 3, y: y - inY * 3 }, 1, [backing, number])];
  });
}
