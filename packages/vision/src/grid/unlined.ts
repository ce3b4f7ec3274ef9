// Finds boards that have no lines to go by.
import { median, sum } from "../numbers.ts";
import { type Pixels, shrunk } from "../pixels.ts";
import { type EdgeMap, type Pair, profile, type Span, straightEdges } from "./edges.ts";
import { placeOf } from "./lattice.ts";
import type { Mesh } from "./mesh.ts";
import { outlinedPatches, type Window } from "./windows.ts";

const SMALLEST_TILE = 14;
/** The sizes of the games in which a player's marks can hide every line. */
const HIDDEN_SIZES = [6, 7, 8, 5];
/** In pixels: how far within its box a frame may be. */
const FRAME_REACH = 7;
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

/** The board, if any, whose cells are separate squares. */
function tiledBoards(boxes: readonly Window[], factor: number): Mesh[] {
  const squares = boxes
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

/** Where the frame runs within a box, along one axis. */
function frameIn(map: EdgeMap, [start, end]: Span, along: Span): Span {
  const totals = profile(map, [start, end], along);
  const middleOf = (from: number) => {
    const weights = Array.from(totals.subarray(from, from + FRAME_REACH), (total) => total ** 2);
    return from + 0.5 + sum(weights.map((weight, at) => weight * at)) / (sum(weights) || 1);
  };
  return [middleOf(start), middleOf(Math.min(end, map.breadth) - FRAME_REACH)];
}

/** The largest square frame, cut into each likely number of cells. */
function framedBoards(edges: Pair<EdgeMap>, boxes: readonly Window[], factor: number): Mesh[] {
  const lengthOf = ([start, end]: Span) => end - start;
  const [box] = boxes
    .filter(([xs, ys]) => Math.abs(lengthOf(xs) / lengthOf(ys) - 1) < ALIKE / 3)
    .sort((a, b) => lengthOf(b[0]) - lengthOf(a[0]));
  if (!box || lengthOf(box[0]) < FEWEST_TILES ** 2 * SMALLEST_TILE) return [];
  const spans = box.map((span, axis) => frameIn(edges[axis], span, box[1 - axis]));
  return HIDDEN_SIZES.map((size) => {
    const place = (axis: number, line: number) =>
      factor * (spans[axis][0] + (line * lengthOf(spans[axis])) / size);
    return { rows: size, columns: size, at: (x, y) => [place(0, x), place(1, y)] };
  });
}

export function findUnlinedBoards(picture: Pixels, factor: number) {
  const pixels = shrunk(picture, factor);
  const edges = straightEdges(pixels, "plain");
  const boxes = outlinedPatches(pixels, edges);
  return { tiled: tiledBoards(boxes, factor), framed: framedBoards(edges, boxes, factor) };
}
