import type { Pixels } from "../pixels.ts";
import { shrunk } from "../pixels.ts";
import { straightEdges } from "./edges.ts";
import { latticesIn, placeOf, type Ruler } from "./lattice.ts";
import { type Grid, gridsOn } from "./squares.ts";
import { findWindows } from "./windows.ts";

export function sideOf({ lattice, size }: Grid): number {
  return lattice[0].pitch * size;
}

export function contains(outer: Grid, inner: Grid): boolean {
  return outer.lattice.every(
    (ruler, axis) =>
      placeOf(ruler, 0) < placeOf(inner.lattice[axis], 0.5) &&
      placeOf(ruler, outer.size) > placeOf(inner.lattice[axis], inner.size - 0.5),
  );
}

export function sharesCells(a: Grid, b: Grid): boolean {
  return a.lattice.every(
    (ruler, axis) =>
      Math.abs(ruler.pitch / b.lattice[axis].pitch - 1) < 0.03 &&
      placeOf(ruler, 0) < placeOf(b.lattice[axis], b.size - 0.5) &&
      placeOf(ruler, a.size) > placeOf(b.lattice[axis], 0.5),
  );
}

function isSame(a: Grid, b: Grid): boolean {
  const agreeOn = (line: number) =>
    a.lattice.every(
      (ruler, axis) =>
        Math.abs(placeOf(ruler, line) - placeOf(b.lattice[axis], line)) < ruler.pitch / 10,
    );
  return a.size === b.size && agreeOn(0) && agreeOn(a.size);
}

/** Every square grid that shows with the picture shrunk by `factor`, the largest first. */
export function findGrids(pixels: Pixels, factor: number, faint = false): Grid[] {
  const small = shrunk(pixels, factor);
  const edges = straightEdges(small, faint);
  const enlarged = ({ origin, pitch }: Ruler) => ({
    origin: origin * factor,
    pitch: pitch * factor,
  });
  const grids = findWindows(small, edges)
    .flatMap((window) => latticesIn(edges, window).flatMap((each) => gridsOn(edges, each, window)))
    .map((grid): Grid => {
      const [across, down] = grid.lattice;
      return { ...grid, lattice: [enlarged(across), enlarged(down)] };
    });
  return grids
    .filter((grid, index) => grids.findIndex((other) => isSame(grid, other)) === index)
    .sort((a, b) => sideOf(b) - sideOf(a));
}
