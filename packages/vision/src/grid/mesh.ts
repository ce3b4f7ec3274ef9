import { placeOf } from "./lattice.ts";
import type { Grid } from "./squares.ts";

export type Point = readonly [x: number, y: number];

/** Where a square board lies in a picture, however it is skewed or bent. */
export interface Mesh {
  readonly size: number;
  /** The pixel at a point that is given in cells from the board's top left corner. */
  at(x: number, y: number): Point;
}

export function meshOf({ lattice: [across, down], size }: Grid): Mesh {
  return { size, at: (x, y) => [placeOf(across, x), placeOf(down, y)] };
}

/** The board as it reads if the picture shows it `turns` quarter turns clockwise. */
export function turned(mesh: Mesh, turns: number): Mesh {
  const { size } = mesh;
  return turns === 0 ? mesh : turned({ size, at: (x, y) => mesh.at(size - y, x) }, turns - 1);
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The width of a cell, in pixels. */
export function pitchOf({ size, at }: Mesh): number {
  return gap(at(0, size / 2), at(size, size / 2)) / size;
}
