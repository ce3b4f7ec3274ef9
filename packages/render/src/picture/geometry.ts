import type { EdgeClue, SharedSide } from "@gridwright/core";
import type { BoardView } from "../board.ts";
import { type Box, centreOf } from "../scene/scene.ts";

/** The side of a cell, in a scene's units. */
export const CELL = 64;
export const MARGIN = 14;
export const TITLE_HEIGHT = 44;
const LABEL_BAND = 22;
const CLUE_BAND = 52;
const COUNT_BAND = 42;

/** Where the parts of a drawn board lie, in its scene's units. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly grid: Box;
  /** In reading order. */
  readonly cells: readonly Box[];
  /** Every place for an edge clue, filled or not, if the kind has such clues. */
  readonly clues: readonly (EdgeClue & { readonly box: Box })[];
  /** Every side between neighbours, if the board may have signs or walls there. */
  readonly sides: readonly { readonly cells: SharedSide; readonly box: Box }[];
}

function clueSlots({ rows, columns }: BoardView, grid: Box): Geometry["clues"] {
  const across = (side: "top" | "bottom", y: number) =>
    Array.from({ length: columns }, (_, index) => {
      return { side, index, box: { x: grid.x + index * CELL, y, width: CELL, height: CLUE_BAND } };
    });
  const down = (side: "left" | "right", x: number) =>
    Array.from({ length: rows }, (_, index) => {
      return { side, index, box: { x, y: grid.y + index * CELL, width: CLUE_BAND, height: CELL } };
    });
  return [
    ...across("top", grid.y - CLUE_BAND),
    ...across("bottom", grid.y + grid.height),
    ...down("left", grid.x - CLUE_BAND),
    ...down("right", grid.x + grid.width),
  ];
}

function sideSlots({ columns }: BoardView, cells: readonly Box[]): Geometry["sides"] {
  const side = CELL * 0.44;
  return cells.flatMap((box, cell) => {
    const later = (cell + 1) % columns === 0 ? [cell + columns] : [cell + 1, cell + columns];
    return later
      .filter((other) => other < cells.length)
      .map((other) => {
        const [from, to] = [centreOf(box), centreOf(cells[other])];
        const corner = { x: (from.x + to.x - side) / 2, y: (from.y + to.y - side) / 2 };
        return { cells: [cell, other] as const, box: { ...corner, width: side, height: side } };
      });
  });
}

export function geometryOf(board: BoardView, labels: boolean, counts = false): Geometry {
  const clueBand = board.clues ? CLUE_BAND : 0;
  const after = (labels ? MARGIN : 5) + clueBand;
  const before = after + (labels ? LABEL_BAND : 0);
  const beyond = after + (counts ? COUNT_BAND : 0);
  const grid = {
    x: before,
    y: before + (board.view.title ? TITLE_HEIGHT : 0),
    width: board.columns * CELL,
    height: board.rows * CELL,
  };
  const cells = board.cells.map(({ cell }) => ({
    x: grid.x + (cell % board.columns) * CELL,
    y: grid.y + Math.floor(cell / board.columns) * CELL,
    width: CELL,
    height: CELL,
  }));
  return {
    width: grid.x + grid.width + beyond,
    height: grid.y + grid.height + beyond,
    grid,
    cells,
    clues: board.clues ? clueSlots(board, grid) : [],
    sides: board.signs || board.walls ? sideSlots(board, cells) : [],
  };
}
