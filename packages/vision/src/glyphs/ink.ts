// Measures the ink in cells and on sides without the network, as a check on what that says.
import { type Colour, distance, medianColour } from "../colour.ts";
import { median, range, spread, sum } from "../numbers.ts";

/** The colour at a point that is given in cells from the middle of a cell or a side. */
export type Sampler = (x: number, y: number) => Colour;

export interface CellInk {
  readonly ground: Colour;
  readonly colour: Colour;
  /** How far the strongest ink is from the ground. */
  readonly contrast: number;
  /** In cells, of the tallest blot that reaches the middle. Both are 0 if none does. */
  readonly height: number;
  readonly width: number;
  /** Whether that blot reaches the lines, so that it is a shadow or a path and not a symbol. */
  readonly isBoundless: boolean;
}

/** The lines lie beyond it. */
const REACH = 0.41;
const SAMPLES = 24;
const STEP = (2 * REACH) / (SAMPLES - 1);
const FAINTEST_INK = 30;
/** In cells. A wider ring is the outline of a tile. */
const WIDEST_LETTER = 0.52;
const MIDDLE = 0.15;
/** As a share of the strongest ink. */
const INKY = 0.22;

const PLACES = range(SAMPLES ** 2).map((at) => ({
  x: (at % SAMPLES) * STEP - REACH,
  y: Math.floor(at / SAMPLES) * STEP - REACH,
}));
const REACHES = PLACES.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)));
const placesWhere = (passes: (reach: number) => boolean) =>
  range(SAMPLES ** 2).filter((at) => passes(REACHES[at]));
const RIM = placesWhere((reach) => reach > REACH - STEP / 2);
const SURROUND = placesWhere((reach) => reach > REACH - 1.5 * STEP);
const INTERIOR = placesWhere((reach) => reach < REACH - 2 * STEP);
const NEIGHBOURS = [1, SAMPLES - 1, SAMPLES, SAMPLES + 1].flatMap((step) => [step, -step]);

/** The samples of the tallest group of touching ink that reaches the middle, or goes round it. */
function tallestBlot(isInk: boolean[]): number[] {
  const blots = INTERIOR.flatMap((seed) => {
    if (!isInk[seed]) return [];
    isInk[seed] = false;
    const blot = [seed];
    for (const at of blot) {
      for (const step of NEIGHBOURS) {
        if (!isInk[at + step]) continue;
        blot.push(at + step);
        isInk[at + step] = false;
      }
    }
    return [blot];
  });
  const surrounds = (blot: number[], axis: "x" | "y") =>
    blot.some((at) => PLACES[at][axis] < MIDDLE) && blot.some((at) => PLACES[at][axis] > -MIDDLE);
  const isCentral = (blot: number[]) =>
    blot.some((at) => REACHES[at] < MIDDLE) ||
    (surrounds(blot, "x") && surrounds(blot, "y") && extentOf(blot, "x") < WIDEST_LETTER);
  return blots.filter(isCentral).sort((a, b) => extentOf(b, "y") - extentOf(a, "y"))[0] ?? [];
}

function extentOf(blot: readonly number[], axis: "x" | "y"): number {
  const places = blot.map((at) => PLACES[at][axis]);
  return blot.length > 0 ? Math.max(...places) - Math.min(...places) + STEP : 0;
}

export function inkInCell(sample: Sampler, pitch: number): CellInk {
  const colours = PLACES.map(({ x, y }) => sample(x, y));
  const ground = medianColour(SURROUND.map((at) => colours[at]));
  const inks = colours.map((colour) => distance(colour, ground));
  const contrast = Math.max(...INTERIOR.map((at) => inks[at]));
  // In a large cell, a hairline can pass between two samples.
  const shifts = range(contrast > FAINTEST_INK ? Math.min(3, Math.round(STEP * pitch) - 1) : 0).map(
    (at, _, all) => (STEP * (at + 1)) / (all.length + 1),
  );
  const isInk = PLACES.map(
    ({ x, y }, at) =>
      inks[at] > INKY * contrast ||
      shifts.some((by) => distance(sample(x + by, y + by), ground) > INKY * contrast),
  );
  for (const at of RIM) isInk[at] = false;
  const blot = tallestBlot(isInk);
  // Thin strokes are mixed with the ground, so their colour is carried on to the full contrast.
  const strokes = INTERIOR.filter((at) => inks[at] > contrast / 2);
  const totals = ground.map((base, channel) =>
    sum(strokes.map((at) => colours[at][channel] - base)),
  );
  const scale = contrast / (Math.hypot(...totals) || 1);
  const [luma, blue, red] = ground.map((base, channel) => base + scale * totals[channel]);
  const [height, width] = [extentOf(blot, "y"), extentOf(blot, "x")];
  const isBoundless = Math.max(height, width) > (SAMPLES - 2.5) * STEP;
  return { ground, colour: [luma, blue, red], contrast, height, width, isBoundless };
}

// For a side, `x` runs across it and `y` along it.

/** How much the middle of a side differs from the rest of its line, as it does under a sign. */
export function signInk(sample: Sampler): number {
  const alongs = spread(-0.1, 0.1, 9);
  const differences = spread(-0.09, 0.09, 9).flatMap((x) => {
    const [before, after] = [sample(x, -0.3)[0], sample(x, 0.3)[0]];
    return alongs.map((y) => {
      const [luma] = sample(x, y);
      return Math.min(Math.abs(luma - before), Math.abs(luma - after));
    });
  });
  return sum(differences) / differences.length;
}

/** The width of the line on a side times its contrast, which blurring does not change. */
export function lineInk(sample: Sampler): number {
  const sectionAt = (y: number) => {
    const grounds = [sample(-0.17, y), sample(0.17, y)];
    const inks = spread(-0.12, 0.12, 13).map((x) => {
      const colour = sample(x, y);
      return Math.min(...grounds.map((ground) => distance(colour, ground)));
    });
    return 0.02 * sum(inks);
  };
  return median([-0.3, -0.25, 0, 0.25, 0.3].map(sectionAt));
}

const PATH_CONTRAST = 25;

/** Whether a band of one colour crosses the middle of a side, as a player's path does. */
export function isCrossed(sample: Sampler): boolean {
  const middles = [-0.06, 0.06].map((x) => sample(x, 0));
  const contrasts = [-0.06, 0.06].flatMap((x, at) =>
    [-0.36, 0.36].map((y) => distance(sample(x, y), middles[at])),
  );
  const least = Math.min(...contrasts);
  return least > PATH_CONTRAST && distance(middles[0], middles[1]) < least / 2;
}
