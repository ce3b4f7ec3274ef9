import type { Cell } from "@gridwright/core";
import { type Colour, distance } from "../colour.ts";
import type { Grid } from "../grid/squares.ts";
import { sum } from "../numbers.ts";
import type { Pixels } from "../pixels.ts";
import { sampleCell } from "./cells.ts";

export type Mark = "none" | "cross" | "queen";

interface Speck {
  readonly x: number;
  readonly y: number;
  readonly ink: number;
}

/** From the centre, in cells. It leaves out a letter in the corner. */
const MIDDLE = { reach: 0.31, count: 28 };
const FAINTEST_MARK = 34;
/** Ink is what is this dark, beside the darkest of its mark. */
const INKY = 0.4;
/** A mark whose ink lies this near its middle is too small for a crown. */
const SMALL_MARK = 0.1;

function specksIn(pixels: Pixels, grid: Grid, cell: Cell, ground: Colour): Speck[] {
  const specks: Speck[] = [];
  sampleCell(pixels, grid, cell, MIDDLE, (colour, x, y) => {
    const ink = distance(colour, ground);
    if (ink > FAINTEST_MARK * INKY && x * x + y * y < MIDDLE.reach ** 2) specks.push({ x, y, ink });
  });
  return specks;
}

function shapeOf(specks: readonly Speck[]) {
  const area = sum(specks.map(({ ink }) => ink));
  const average = (of: (speck: Speck) => number) =>
    sum(specks.map((speck) => of(speck) * speck.ink)) / area;
  const [middleX, middleY] = [average(({ x }) => x), average(({ y }) => y)];
  const squared = ({ x, y }: Speck) => (x - middleX) ** 2 + (y - middleY) ** 2;
  const angle = ({ x, y }: Speck) => Math.atan2(y - middleY, x - middleX);
  const variance = average(squared);
  return {
    offCentre: Math.hypot(middleX, middleY),
    radius: Math.sqrt(variance),
    /** 1 when all the ink is on the diagonals, and 0 for a disc. */
    diagonality: average((speck) => -squared(speck) * Math.cos(4 * angle(speck))) / variance,
  };
}

function markOf(all: readonly Speck[]): Mark {
  const darkest = Math.max(...all.map(({ ink }) => ink));
  if (darkest < FAINTEST_MARK) return "none";
  // A gold crown's outline is far darker than its body, which must count too.
  const floor = Math.min(40, darkest * INKY);
  const specks = all
    .filter(({ ink }) => ink > floor)
    .map((speck) => ({ ...speck, ink: Math.min(speck.ink, darkest * 0.8) - floor }));
  const { offCentre, radius, diagonality } = shapeOf(specks);
  if (offCentre > 0.15) return "none";
  if (radius < SMALL_MARK || diagonality > 0.5) return "cross";
  return "queen";
}

export function readMarks(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): Mark[] {
  return grounds.map((ground, cell) => markOf(specksIn(pixels, grid, cell, ground)));
}
