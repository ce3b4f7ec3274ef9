// Questions about a board's grid. A kind's look may import these, since they need no registry.
import type { Cell, EdgeClue, Spot } from "@gridwright/core";
import type { BoardView, CellView } from "./board.ts";
import type { Sign } from "./look.ts";

export function hasSide(sides: Spot["sides"], first: Cell, second: Cell): boolean {
  return sides?.some((side) => side[0] === first && side[1] === second) ?? false;
}

export function signBetween({ signs }: BoardView, first: Cell, second: Cell): Sign | undefined {
  return signs?.find(({ cells }) => cells[0] === first && cells[1] === second);
}

export function hasClue(spot: Spot | undefined, { side, index }: EdgeClue): boolean {
  return spot?.clues?.some((clue) => clue.side === side && clue.index === index) ?? false;
}

/** The cell at a place; none off the board. */
export function cellAt(board: BoardView, row: number, column: number): CellView | undefined {
  return column >= 0 && column < board.columns
    ? board.cells[row * board.columns + column]
    : undefined;
}

/** Whether a thick line runs between two places: the edge of the board or an area, or a wall. */
export function isWall({ areas, walls }: BoardView, first?: CellView, second?: CellView): boolean {
  if (!first || !second) return first !== second;
  return areas?.[first.cell] !== areas?.[second.cell] || hasSide(walls, first.cell, second.cell);
}

export function indexes(length: number): number[] {
  return [...Array(length).keys()];
}
