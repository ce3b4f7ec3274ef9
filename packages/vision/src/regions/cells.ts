import type { Cell } from "@gridwright/core";
import { type Colour, distance, meanColour, medianColour } from "../colour.ts";
import { placeOf } from "../grid/lattice.ts";
import type { Grid } from "../grid/squares.ts";
import { shareOf } from "../numbers.ts";
import { colourAt, type Pixels } from "../pixels.ts";

/** A square about a cell's centre: its half width in cells, and the most pixels to take across it. */
interface Patch {
  readonly reach: number;
  readonly count: number;
}

/** `x` and `y` are from the cell's centre, in cells. */
type Visitor = (colour: Colour, x: number, y: number) => void;

export function sampleCell(
  pixels: Pixels,
  grid: Grid,
  cell: Cell,
  patch: Patch,
  visit: Visitor,
): void {
  const [across, down] = grid.lattice;
  const centreX = placeOf(across, (cell % grid.size) + 0.5);
  const centreY = placeOf(down, Math.floor(cell / grid.size) + 0.5);
  const [reachX, reachY] = [patch.reach * across.pitch, patch.reach * down.pitch];
  const step = Math.max(1, Math.round((2 * reachX) / patch.count));
  const inset = Math.floor(step / 2);
  for (let y = Math.round(centreY - reachY) + inset; y + 0.5 < centreY + reachY; y += step) {
    for (let x = Math.round(centreX - reachX) + inset; x + 0.5 < centreX + reachX; x += step) {
      visit(
        colourAt(pixels, x, y),
        (x + 0.5 - centreX) / across.pitch,
        (y + 0.5 - centreY) / down.pitch,
      );
    }
  }
}

export interface CellLook {
  /** The colour behind any mark. */
  readonly ground: Colour;
  /** Whether the ground goes most of the way round the cell. */
  readonly isPlain: boolean;
}

/** Lines and walls lie beyond it. */
const INTERIOR: Patch = { reach: 0.37, count: 11 };
/** Marks lie mostly within it. */
const MARK_REACH = 0.25;
const LIKE_GROUND = 22;

/** The rim says roughly what the ground is. The middle says exactly, as less colour bleeds there. */
function lookAt(pixels: Pixels, grid: Grid, cell: Cell): CellLook {
  const colours: Colour[] = [];
  const reaches: number[] = [];
  sampleCell(pixels, grid, cell, INTERIOR, (colour, x, y) => {
    colours.push(colour);
    reaches.push(Math.max(Math.abs(x), Math.abs(y)));
  });
  const rim = colours.filter((_, at) => reaches[at] > MARK_REACH);
  const rough = medianColour(rim);
  const isGround = (colour: Colour) => distance(colour, rough) < LIKE_GROUND;
  const isPlain = shareOf(rim, isGround) > 0.55;
  // A flat fill is known exactly, and a mean would only let the fringes of marks in.
  const isFlat = shareOf(rim, (colour) => distance(colour, rough) < 0.5) > 0.5;
  if (isFlat || !isPlain) return { ground: rough, isPlain };
  const weights = reaches.map((reach, at) => (isGround(colours[at]) ? 0.45 - reach : 0));
  return { ground: meanColour(colours, weights), isPlain };
}

/** Each cell in reading order, or nothing once it is clear that these are not cells. */
export function lookAtCells(pixels: Pixels, grid: Grid): CellLook[] | undefined {
  const looks: CellLook[] = [];
  let spare = grid.size ** 2 / 8;
  for (let cell = 0; cell < grid.size ** 2; cell++) {
    looks.push(lookAt(pixels, grid, cell));
    if (!looks[cell].isPlain && --spare < 0) return undefined;
  }
  return looks;
}
