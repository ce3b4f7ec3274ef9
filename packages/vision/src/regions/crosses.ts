import type { Cell } from "@gridwright/core";
import { placeOf } from "../grid/lattice.ts";
import type { Grid } from "../grid/squares.ts";
import { median, spread, sum } from "../numbers.ts";
import { lumaAt, type Pixels } from "../pixels.ts";

/** From the centre, in cells. */
const REACH = 0.28;
const SAMPLES_ACROSS = 13;

/** The brightness over the middle of a cell, less its mean. */
function reliefOf(pixels: Pixels, { lattice: [across, down], size }: Grid, cell: Cell): number[] {
  const [column, row] = [cell % size, Math.floor(cell / size)];
  const offsets = spread(0.5 - REACH, 0.5 + REACH, SAMPLES_ACROSS);
  const lumas: number[] = [];
  for (const y of offsets) {
    for (const x of offsets) {
      lumas.push(lumaAt(pixels, placeOf(across, column + x), placeOf(down, row + y)));
    }
  }
  const mean = sum(lumas) / lumas.length;
  return lumas.map((luma) => luma - mean);
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, at) => total + value * b[at], 0);
}

export interface Likeness {
  /** The correlation with the usual cross: 1 for the same shape, however faint. */
  readonly shape: number;
  /** 1 for as much contrast as the usual cross has. */
  readonly contrast: number;
}

/** A board draws all its crosses alike, so the plain ones show what a doubtful one should be. */
export function likenessToCrosses(pixels: Pixels, grid: Grid, crosses: readonly Cell[]) {
  const reliefs = crosses.map((cell) => reliefOf(pixels, grid, cell));
  const usual = reliefs[0].map((_, at) => median(reliefs.map((relief) => relief[at])));
  const power = Math.hypot(...usual);
  return (cell: Cell): Likeness => {
    const relief = reliefOf(pixels, grid, cell);
    const own = Math.hypot(...relief);
    return { shape: dot(relief, usual) / (own * power || 1), contrast: own / (power || 1) };
  };
}
