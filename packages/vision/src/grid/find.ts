import { type Pixels, shrunk } from "../pixels.ts";
import { type Lines, straightEdges } from "./edges.ts";
import { latticesIn, placeOf, type Ruler } from "./lattice.ts";
import { type Grid, gridsOn } from "./squares.ts";
import { findWindows } from "./windows.ts";

/** Grids are looked for in a copy of about this many pixels first, and never in more than the most. */
const FIRST_PIXELS = 1_200_000;
const MOST_PIXELS = 10_000_000;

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

function gridsIn(pixels: Pixels, factor: number, lines: Lines): Grid[] {
  const small = shrunk(pixels, factor);
  const edges = straightEdges(small, lines);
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

/** The grids of one picture. Regions and symbols are read on the same grids, so they are kept. */
export class GridFinder {
  readonly pixels: Pixels;
  /** A coarse look is quick, a fine one sees small boards, and the coarsest sees through blur. */
  readonly factors: readonly number[];
  private readonly found = new Map<string, Grid[]>();

  constructor(pixels: Pixels) {
    const factorFor = (most: number) => Math.ceil(Math.sqrt((pixels.width * pixels.height) / most));
    const first = factorFor(FIRST_PIXELS);
    const finer = Math.max(factorFor(MOST_PIXELS), Math.floor(first / 2));
    this.pixels = pixels;
    this.factors = [...new Set([first, finer, first * 2])];
  }

  /** Every square grid that shows with the picture shrunk by `factor`, the largest first. */
  find(factor: number, lines: Lines = "plain"): Grid[] {
    const key = `${factor} ${lines}`;
    const grids = this.found.get(key) ?? gridsIn(this.pixels, factor, lines);
    this.found.set(key, grids);
    return grids;
  }
}
