import type { Cell } from "@gridwright/core";
import { type Colour, distance } from "../colour.ts";
import type { Grid } from "../grid/squares.ts";
import { shareOf, sum } from "../numbers.ts";
import type { Pixels } from "../pixels.ts";
import { sampleCell } from "./cells.ts";
import { type Likeness, likenessToCrosses } from "./crosses.ts";

export type Mark = "none" | "cross" | "queen";

interface Speck {
  readonly x: number;
  readonly y: number;
  readonly ink: number;
}

/** From the centre, in cells. It leaves out a letter in the corner. */
const MIDDLE = { reach: 0.31, count: 28 };
/** In cells of fewer pixels, compression's ripples reach the middle, and a small cross is a blot. */
const SMALL_CELL = 32;
/** Ink is what is this dark, beside the darkest of its mark. */
const INKY = 0.4;

function specksIn(pixels: Pixels, grid: Grid, cell: Cell, ground: Colour): Speck[] {
  const specks: Speck[] = [];
  sampleCell(pixels, grid, cell, MIDDLE, (colour, x, y) => {
    if (x * x + y * y < MIDDLE.reach ** 2) specks.push({ x, y, ink: distance(colour, ground) });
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

/** Stripes and grain go on to a cell's left and right, where a crown does not. */
function isTextured(pixels: Pixels, grid: Grid, cell: Cell, ground: Colour): boolean {
  const flanks: Colour[] = [];
  sampleCell(pixels, grid, cell, { ...MIDDLE, reach: 0.42 }, (colour, x) => {
    if (Math.abs(x) > 0.36) flanks.push(colour);
  });
  return shareOf(flanks, (colour) => distance(colour, ground) > 12) > 0.1;
}

function markIn(pixels: Pixels, grid: Grid, cell: Cell, ground: Colour): Mark {
  const all = specksIn(pixels, grid, cell, ground);
  const isSmall = grid.lattice[0].pitch < SMALL_CELL;
  const [faintestMark, smallestCrown] = isSmall ? [34, 0.1] : [20, 0.075];
  const darkest = all.reduce((most, { ink }) => Math.max(most, ink), 0);
  if (darkest < faintestMark) return "none";
  // A gold crown's outline is far darker than its body, which must count too.
  const floor = Math.min(40, darkest * INKY);
  const specks = all
    .filter(({ ink }) => ink > floor)
    .map(({ x, y, ink }) => ({ x, y, ink: Math.min(ink, darkest * 0.8) - floor }));
  const { offCentre, radius, diagonality } = shapeOf(specks);
  if (offCentre > 0.15) return "none";
  if (radius < smallestCrown || diagonality > 0.5) return "cross";
  const isSparse = radius > 0.2 && specks.length < all.length / 2;
  return isSparse && isTextured(pixels, grid, cell, ground) ? "none" : "queen";
}

/** Fewer do not show what is usual. */
const FEWEST_CROSSES = 4;

function reconsidered(mark: Mark, { shape, contrast }: Likeness): Mark {
  if (mark === "none") return shape > 0.6 && contrast > 0.08 ? "cross" : mark;
  if (mark === "queen") return shape > 0.77 && contrast < 2.2 ? "cross" : mark;
  // A pale cross on a dark cell is the usual one in negative.
  if (shape > 0.2 || shape < -0.7) return mark;
  return contrast > 0.3 ? "queen" : "none";
}

export function readMarks(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): Mark[] {
  const marks = grounds.map((ground, cell) => markIn(pixels, grid, cell, ground));
  const crosses = marks.flatMap((mark, cell) => (mark === "cross" ? [cell] : []));
  if (crosses.length < FEWEST_CROSSES) return marks;
  const likenessOf = likenessToCrosses(pixels, grid, crosses);
  return marks.map((mark, cell) => reconsidered(mark, likenessOf(cell)));
}
