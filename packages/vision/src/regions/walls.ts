import type { Cell, SharedSide } from "@gridwright/core";
import { type Colour, distance } from "../colour.ts";
import { placeOf } from "../grid/lattice.ts";
import { labelsOf, piecesOf, sidesOf, square } from "../grid/sides.ts";
import type { Grid } from "../grid/squares.ts";
import { range, sum } from "../numbers.ts";
import { colourAt, type Pixels } from "../pixels.ts";

const REACH = 0.14;
const PLACES_ALONG = [0.35, 0.45, 0.55, 0.65];
/** Neighbours this far apart in colour are in different regions, unless one is shaded. */
const UNLIKE = 30;
/** How much heavier than any thin line every wall must be. */
const CLEAR_STEP = 1.15;

/** The brightness of each line of pixels across a side. */
function crossSection(
  pixels: Pixels,
  { lattice, size }: Grid,
  [first, second]: SharedSide,
): number[] {
  const axis = second === first + 1 ? 0 : 1;
  const place = [second % size, Math.floor(second / size)];
  const centre = placeOf(lattice[axis], place[axis]);
  const reach = Math.max(2, Math.round(REACH * lattice[axis].pitch));
  const alongs = PLACES_ALONG.map((part) => placeOf(lattice[1 - axis], place[1 - axis] + part));
  const section: number[] = [];
  for (let across = centre - reach; section.length <= 2 * reach; across++) {
    const lumas = alongs.map(
      (along) =>
        (axis === 0 ? colourAt(pixels, across, along) : colourAt(pixels, along, across))[0],
    );
    section.push(sum(lumas) / lumas.length);
  }
  return section;
}

/** A line's width in pixels of solid ink, which blurring does not change. */
function weightOf(section: readonly number[], grounds: readonly number[], ink: number): number {
  const ground = grounds.reduce((a, b) => (Math.abs(a - ink) < Math.abs(b - ink) ? a : b));
  const covers = section.map((luma) => (luma - ground) / (ink - ground || 1));
  return sum(covers.filter((cover) => cover > 0.08));
}

/** The weight in the widest gap between thin lines and walls, if there is a gap. */
function wallThreshold(weights: readonly number[]): number | undefined {
  const sorted = weights.toSorted((a, b) => a - b);
  const margin = Math.floor(sorted.length / 10);
  const cuts = range(sorted.length)
    .slice(margin, -margin)
    .map((at) => ({ weight: sorted[at], step: (sorted[at] + 0.3) / (sorted[at - 1] + 0.3) }));
  const widest = cuts.reduce((best, cut) => (cut.step > best.step ? cut : best));
  return widest.step > CLEAR_STEP ? widest.weight : undefined;
}

function roomsFrom(weights: readonly number[], grounds: readonly Colour[], size: number) {
  const threshold = wallThreshold(weights);
  if (threshold === undefined) return undefined;
  const sides = sidesOf(square(size));
  const open = sides.filter((_, index) => weights[index] < threshold);
  const walls = sides.filter((_, index) => weights[index] >= threshold);
  const rooms = piecesOf(square(size), open);
  const roomOf = labelsOf(rooms);
  // Lines that are uneven only by rounding leave loose ends, or run straight past changes of colour.
  const hasLooseEnds = walls.some(([a, b]) => roomOf[a] === roomOf[b]);
  const leaks = open.filter(([a, b]) => distance(grounds[a], grounds[b]) > UNLIKE);
  const isOneCell = leaks[0]?.some((cell) => leaks.every((side) => side.includes(cell))) ?? true;
  return rooms.length >= size && !hasLooseEnds && isOneCell ? rooms : undefined;
}

/** The sets of cells that thick walls enclose, on a board that plainly has such walls. */
export function findRooms(
  pixels: Pixels,
  grid: Grid,
  grounds: readonly Colour[],
): Cell[][] | undefined {
  const sides = sidesOf(square(grid.size));
  const sections = sides.map((side) => crossSection(pixels, grid, side));
  const roomsIn = (ink: number) => {
    const weights = sides.map(([a, b], at) =>
      weightOf(sections[at], [grounds[a][0], grounds[b][0]], ink),
    );
    return roomsFrom(weights, grounds, grid.size);
  };
  return roomsIn(0) ?? roomsIn(255);
}
