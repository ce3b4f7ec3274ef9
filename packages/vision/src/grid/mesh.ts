import type { Shape } from "@gridwright/core";
import { placeOf } from "./lattice.ts";
import { square } from "./sides.ts";
import type { Grid } from "./squares.ts";

export type Point = readonly [x: number, y: number];

/** Where a board lies in a picture, however it is skewed or bent. */
export interface Mesh extends Shape {
  /** The pixel at a point that is given in cells from the board's top left corner. */
  at(x: number, y: number): Point;
}

export function meshOf({ lattice: [across, down], size }: Grid): Mesh {
  return { ...square(size), at: (x, y) => [placeOf(across, x), placeOf(down, y)] };
}

/** The board as it reads if the picture shows it `turns` quarter turns clockwise. */
export function turned(mesh: Mesh, turns: number): Mesh {
  if (turns === 0) return mesh;
  const { rows, columns, at } = mesh;
  return turned({ rows: columns, columns: rows, at: (x, y) => at(columns - y, x) }, turns - 1);
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The width of a cell, in pixels. */
export function pitchOf({ rows, columns, at }: Mesh): number {
  return gap(at(0, rows / 2), at(columns, rows / 2)) / columns;
}

export function isSameMesh(a: Mesh, b: Mesh): boolean {
  const agree = (x: number, y: number) => gap(a.at(x, y), b.at(x, y)) < pitchOf(a) / 20;
  return a.rows === b.rows && a.columns === b.columns && agree(0, 0) && agree(a.columns, a.rows);
}
