import { distance } from "../colour.ts";
import { quantile, sum } from "../numbers.ts";
import type { CellLook } from "./cells.ts";

export type Mark = "none" | "cross" | "queen" | "unclear";

interface Speck {
  readonly x: number;
  readonly y: number;
  readonly ink: number;
}

/** From the centre, in cells. It leaves out a letter in the corner. */
const MARK_RADIUS = 0.31;
const FAINTEST_MARK = 30;
/** A mark whose ink lies this near its middle is too small for a crown. */
const SMALL_MARK = 0.1;

function specksOf({ samples, ground }: CellLook): Speck[] {
  return samples
    .filter(({ x, y }) => x * x + y * y < MARK_RADIUS ** 2)
    .map(({ x, y, colour }) => ({ x, y, ink: distance(colour, ground) }));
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

function markOf(look: CellLook): Mark {
  const all = specksOf(look);
  const inks = all.map(({ ink }) => ink);
  const darkest = Math.max(...inks);
  if (darkest < FAINTEST_MARK + quantile(inks, 0.1)) return "none";
  // A gold crown's outline is far darker than its body, which must count too.
  const floor = Math.min(40, darkest * 0.4);
  const specks = all
    .filter(({ ink }) => ink > floor)
    .map((speck) => ({ ...speck, ink: Math.min(speck.ink, darkest * 0.8) - floor }));
  const { offCentre, radius, diagonality } = shapeOf(specks);
  if (offCentre > 0.15) return "none";
  if (radius < SMALL_MARK || diagonality > 0.5) return "cross";
  return "queen";
}

export function readMarks(looks: readonly CellLook[]): Mark[] {
  return looks.map(markOf);
}
