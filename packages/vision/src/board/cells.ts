import { type Colour, distance, meanColour, medianColour } from "../colour.ts";
import { placeOf, type Ruler } from "../grid/lattice.ts";
import type { Grid } from "../grid/squares.ts";
import { range, shareOf } from "../numbers.ts";
import { colourAt, type Pixels } from "../pixels.ts";

/** A pixel, placed from its cell's centre in widths of a cell. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly colour: Colour;
}

export interface CellLook {
  /** The colour behind any mark. */
  readonly ground: Colour;
  /** Whether the ground goes most of the way round the cell. */
  readonly isPlain: boolean;
  readonly samples: readonly Sample[];
}

/** From the centre: lines and walls lie beyond the first, and marks mostly within the second. */
const INTERIOR = 0.37;
const MARK_REACH = 0.25;
const SAMPLES_ACROSS = 20;
const LIKE_GROUND = 22;

function samplePlaces(ruler: Ruler, cell: number): { pixel: number; offset: number }[] {
  const centre = placeOf(ruler, cell + 0.5);
  const first = Math.round(centre - INTERIOR * ruler.pitch);
  const pixels = Math.round(centre + INTERIOR * ruler.pitch) - first;
  const count = Math.min(pixels, SAMPLES_ACROSS);
  return range(count).map((index) => {
    const pixel = first + Math.floor(((index + 0.5) * pixels) / count);
    return { pixel, offset: (pixel + 0.5 - centre) / ruler.pitch };
  });
}

function reachOf({ x, y }: Sample): number {
  return Math.max(Math.abs(x), Math.abs(y));
}

/** The rim says roughly what the ground is. The middle says exactly, as less colour bleeds there. */
function lookOf(samples: readonly Sample[]): CellLook {
  const rim = samples.filter((sample) => reachOf(sample) > MARK_REACH).map(({ colour }) => colour);
  const rough = medianColour(rim);
  const isGround = (colour: Colour) => distance(colour, rough) < LIKE_GROUND;
  const bare = samples.filter(({ colour }) => isGround(colour));
  const colours = bare.map(({ colour }) => colour);
  const weights = bare.map((sample) => (0.45 - reachOf(sample)) ** 2);
  const isPlain = shareOf(rim, isGround) > 0.55;
  if (bare.length === 0) return { ground: rough, isPlain, samples };
  // A flat fill is known exactly, and a mean would only let the fringes of marks in.
  const isFlat = shareOf(rim, (colour) => distance(colour, rough) < 0.5) > 0.5;
  return { ground: isFlat ? rough : meanColour(colours, weights), isPlain, samples };
}

/** Each cell in reading order, or nothing once it is clear that these are not cells. */
export function lookAtCells(pixels: Pixels, { lattice, size }: Grid): CellLook[] | undefined {
  const [columns, rows] = lattice.map((ruler) => range(size).map((at) => samplePlaces(ruler, at)));
  const looks: CellLook[] = [];
  let spare = (size * size) / 4;
  for (const ys of rows) {
    for (const xs of columns) {
      const samples: Sample[] = [];
      for (const y of ys) {
        for (const x of xs) {
          samples.push({ x: x.offset, y: y.offset, colour: colourAt(pixels, x.pixel, y.pixel) });
        }
      }
      const look = lookOf(samples);
      if (!look.isPlain && --spare < 0) return undefined;
      looks.push(look);
    }
  }
  return looks;
}
