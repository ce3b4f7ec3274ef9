import { type Colour, distance } from "../colour.ts";
import { placeOf } from "../grid/lattice.ts";
import type { Grid } from "../grid/squares.ts";
import { range, shareOf } from "../numbers.ts";
import { colourAt, type Pixels } from "../pixels.ts";

const SAME = 6;
/** In cells: past any frame. */
const BEYOND = 0.35;

/**
 * Whether an outer row and an outer column are both the colour of the page beyond them. A board
 * with two strips of its margin would pass for a board one size larger, with one solution too.
 */
export function takesInMargin(
  pixels: Pixels,
  { lattice, size }: Grid,
  grounds: readonly Colour[],
): boolean {
  const isMargin = (axis: number, line: number) => {
    const beyond = placeOf(lattice[axis], line === 0 ? -BEYOND : size + BEYOND);
    const isInPicture = beyond >= 0 && beyond < [pixels.width, pixels.height][axis];
    const isPageAt = (index: number) => {
      const along = placeOf(lattice[1 - axis], index + 0.5);
      const [x, y, cell] =
        axis === 0 ? [beyond, along, index * size + line] : [along, beyond, line * size + index];
      return distance(colourAt(pixels, x, y), grounds[cell]) < SAME;
    };
    return isInPicture && shareOf(range(size), isPageAt) > 0.7;
  };
  const isColoured = shareOf(grounds, (ground) => distance(ground, grounds[0]) > SAME) > 0.1;
  return isColoured && [0, 1].every((axis) => isMargin(axis, 0) || isMargin(axis, size - 1));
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
  return isDark(0) && isDark(size) && !range(size).every(isDark);
}
