import { median } from "../numbers.ts";
import { type Pixels, shrunk } from "../pixels.ts";
import { straightEdges } from "./edges.ts";
import { placeOf } from "./lattice.ts";
import type { Mesh } from "./mesh.ts";
import { outlinedPatches } from "./windows.ts";

const SMALLEST_TILE = 14;
const FEWEST_TILES = 3;
/** Sides, and places along a line, that differ by less than this share of a side are the same. */
const ALIKE = 0.12;

/** The places at which at least some tiles line up, if they are evenly spaced. */
function rulerThrough(centres: readonly number[], side: number) {
  const near = (place: number) =>
    centres.filter((other) => Math.abs(other - place) < 2 * ALIKE * side);
  const lines = centres
    .toSorted((a, b) => a - b)
    .filter((place, at, all) => at === 0 || place - all[at - 1] > side / 2)
    .filter((place) => near(place).length >= FEWEST_TILES)
    .map((place) => median(near(place)));
  const pitch = ((lines.at(-1) ?? 0) - lines[0]) / (lines.length - 1);
  const isEven = lines.every(
    (place, at) => Math.abs(place - lines[0] - at * pitch) < ALIKE * pitch,
  );
  return { origin: lines[0] - pitch / 2, pitch, count: isEven ? lines.length : 0 };
}

/** The board, if any, whose cells are separate squares with no lines between them. */
export function findTiledBoards(picture: Pixels, factor: number): Mesh[] {
  const pixels = shrunk(picture, factor);
  const squares = outlinedPatches(pixels, straightEdges(pixels, "plain"))
    .map(([[left, right], [top, bottom]]) => ({
      centre: [(left + right) / 2, (top + bottom) / 2],
      side: right - left,
      height: bottom - top,
    }))
    .filter(({ side, height }) => side >= SMALLEST_TILE && Math.abs(height / side - 1) < ALIKE);
  const alike = (side: number) => squares.filter((each) => Math.abs(each.side / side - 1) < ALIKE);
  const [tiles = []] = [...new Set(squares.map(({ side }) => side))]
    .map(alike)
    .sort((a, b) => b.length - a.length);
  if (tiles.length < FEWEST_TILES ** 2) return [];
  const [across, down] = [0, 1].map((axis) =>
    rulerThrough(
      tiles.map(({ centre }) => centre[axis]),
      tiles[0].side,
    ),
  );
  if (Math.min(across.count, down.count) < FEWEST_TILES) return [];
  const at: Mesh["at"] = (x, y) => [placeOf(across, x) * factor, placeOf(down, y) * factor];
  return [{ rows: down.count, columns: across.count, at }];
}
