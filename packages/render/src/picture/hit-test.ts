import type { Cell, Target } from "@gridwright/core";
import { checkOptions } from "@gridwright/core/internal";
import type { Box, Point } from "../scene/scene.ts";
import { CELL, type Geometry } from "./geometry.ts";

export interface HitOptions {
  /** Whether edge clues and the sides between cells can be hit too. */
  readonly editing?: boolean;
}

function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The part of a board at a point, in the units of its picture. */
export function hitTest(geometry: Geometry, point: Point, options?: HitOptions): Target | null {
  checkOptions(options, ["editing"]);
  if (options?.editing) {
    const side = geometry.sides.find(({ box }) => contains(box, point));
    if (side) return { type: "side", cells: side.cells };
    const clue = geometry.clues.find(({ box }) => contains(box, point));
    if (clue) return { type: "clue", side: clue.side, index: clue.index };
  }
  const cell = geometry.cells.findIndex((box) => contains(box, point));
  return cell < 0 ? null : { type: "cell", cell };
}

/**
 * The cells that a pointer enters between two points, each beside the one before. A quick stroke is
 * reported at a few points only, and must not skip cells. Outside the grid it runs along the edge.
 */
export function cellsAlong({ grid }: Geometry, from: Point, to: Point): Cell[] {
  const within = (offset: number, length: number) =>
    Math.min(Math.max(offset, 0), length - 1) / CELL;
  const [start, end] = [from, to].map(({ x, y }) => [
    within(x - grid.x, grid.width),
    within(y - grid.y, grid.height),
  ]);
  const columns = grid.width / CELL;
  const crossings = [1, columns].flatMap((stride, axis) => {
    const [first, last] = [Math.floor(start[axis]), Math.floor(end[axis])];
    return Array.from({ length: Math.abs(last - first) }, (_, index) => ({
      share: (Math.min(first, last) + index + 1 - start[axis]) / (end[axis] - start[axis]),
      step: Math.sign(last - first) * stride,
    }));
  });
  let cell = Math.floor(start[1]) * columns + Math.floor(start[0]);
  return crossings
    .sort((a, b) => a.share - b.share)
    .map(({ step }) => {
      cell += step;
      return cell;
    });
}
