import type { Cell } from "@gridwright/core";
import { type Colour, distance, medianColour } from "../colour.ts";
import { placeOf } from "../grid/lattice.ts";
import type { Grid } from "../grid/squares.ts";
import { range, shareOf } from "../numbers.ts";
import { colourAt, type Pixels } from "../pixels.ts";

const SAME = 6;
/** Allows for compression, which a single pixel feels. */
const ALIKE = 10;
/** In cells: past any frame. */
const BEYOND = 0.35;

/** A side of the board: the axis that crosses it, and whether it is the last line or the first. */
type Flank = readonly [axis: number, isLast: boolean];

const FLANKS = [0, 1].flatMap((axis): Flank[] => [
  [axis, false],
  [axis, true],
]);

/** A point beside an outer cell, and that cell's ground. */
interface Probe {
  readonly colour: Colour;
  readonly ground: Colour;
}

/** The cells along a flank. */
function stripOf(size: number, [axis, isLast]: Flank): Cell[] {
  const line = isLast ? size - 1 : 0;
  return range(size).map((index) => (axis === 0 ? index * size + line : line * size + index));
}

/** What lies along a flank, at a place across it. Nothing, if that is off the picture. */
function probesOf(
  pixels: Pixels,
  { lattice, size }: Grid,
  grounds: readonly Colour[],
  flank: Flank,
  across: number,
): Probe[] {
  const [axis] = flank;
  if (across < 0 || across >= [pixels.width, pixels.height][axis]) return [];
  return stripOf(size, flank).map((cell, index) => {
    const along = placeOf(lattice[1 - axis], index + 0.5);
    const colour = axis === 0 ? colourAt(pixels, across, along) : colourAt(pixels, along, across);
    return { colour, ground: grounds[cell] };
  });
}

function surroundOf(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): Probe[][] {
  return FLANKS.map((flank) => {
    const [axis, isLast] = flank;
    const across = placeOf(grid.lattice[axis], isLast ? grid.size + BEYOND : -BEYOND);
    return probesOf(pixels, grid, grounds, flank, across);
  });
}

/**
 * Whether an outer row and an outer column are both the page. A board with two strips of its
 * margin would pass for a board one size larger, with one solution too. A strip is the page if it
 * has the colour of what lies beside it, or, since that may be clutter, of what lies at its ends.
 */
export function takesInMargin(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): boolean {
  const surround = surroundOf(pixels, grid, grounds);
  const isAlike = ({ colour, ground }: Probe) => distance(colour, ground) < SAME;
  const [left, right, top, bottom] = FLANKS.map((flank, at) => {
    if (shareOf(surround[at], isAlike) > 0.7) return true;
    const [axis, isLast] = flank;
    const strip = stripOf(grid.size, flank).map((cell) => grounds[cell]);
    if (strip.some((ground) => distance(ground, strip[0]) > SAME)) return false;
    const ends = surround
      .filter((_, other) => FLANKS[other][0] !== axis)
      .flatMap((probes) => probes.at(isLast ? -1 : 0) ?? []);
    // With nothing in view beyond it, only lines or a frame show that it belongs to the board.
    return ends.length > 0 ? ends.some(isAlike) : !grid.isRuled && !isFramed(pixels, grid);
  });
  const isColoured = shareOf(grounds, (ground) => distance(ground, grounds[0]) > SAME) > 0.1;
  return isColoured && (left || right) && (top || bottom);
}

/**
 * Whether the board's colours go on past one of its sides, and are not merely the page's. Where
 * lines are faint or missing, part of a board can have an outline and the right number of colours.
 */
export function goesOn(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): boolean {
  const surround = surroundOf(pixels, grid, grounds);
  const colours = surround.flat().map(({ colour }) => colour);
  const page = medianColour(colours);
  if (shareOf(colours, (colour) => distance(colour, page) < 2 * ALIKE) > 0.8) return false;
  const isOfBoard = ({ colour }: Probe) =>
    grounds.some((ground) => distance(colour, ground) < ALIKE);
  return surround.filter((probes) => shareOf(probes, isOfBoard) > 0.6).length >= 2;
}

/** In pixels. */
const EVEN = 1.25;

/**
 * Whether opposite sides meet the picture's edge alike, as when a program saved just the board.
 * A cut leaves the board's own edge on one side, and part of a line or a cell on the other.
 */
export function isCroppedEvenly(pixels: Pixels, grid: Grid, grounds: readonly Colour[]): boolean {
  return [pixels.width, pixels.height].every((breadth, axis) => {
    const ruler = grid.lattice[axis];
    const margins = [placeOf(ruler, 0), breadth - placeOf(ruler, grid.size)];
    const [startsBare, endsBare] = [false, true].map((isLast) => {
      const probes = probesOf(pixels, grid, grounds, [axis, isLast], isLast ? breadth - 1 : 0);
      return shareOf(probes, ({ colour, ground }) => distance(colour, ground) < 2 * ALIKE) > 0.5;
    });
    const isEven = Math.abs(margins[0] - margins[1]) < EVEN && Math.min(...margins) > -EVEN;
    return isEven && startsBare === endsBare;
  });
}

const FRAME_LUMA = 60;

/** Whether a dark frame runs all round, unlike the lines within, so that nothing was cropped away. */
export function isFramed(pixels: Pixels, { lattice: [across, down], size }: Grid): boolean {
  const isDark = (line: number) =>
    range(size)
      .flatMap((index) => [
        colourAt(pixels, placeOf(across, line), placeOf(down, index + 0.5)),
        colourAt(pixels, placeOf(across, index + 0.5), placeOf(down, line)),
      ])
      .every(([luma]) => luma < FRAME_LUMA);
  // A dark page is dark through the outer cells as well.
  const isThin = !isDark(0.5) && !isDark(size - 0.5);
  return isDark(0) && isDark(size) && isThin && !range(size).every(isDark);
}
