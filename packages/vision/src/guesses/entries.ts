// Tells a player's entries from the givens, where a screenshot draws them differently.
import type { Cell } from "@gridwright/core";
import { type Cluster, clarityOf, type Sorting, sortingsOf } from "../clusters.ts";
import { type Colour, medianColour } from "../colour.ts";
import type { CellView } from "../glyphs/board-view.ts";
import { range } from "../numbers.ts";
import type { Slot } from "./guess.ts";

const OTHER_INK = 14;
/** Thin strokes come out paler than thick ones, so brightness counts for less than hue. */
const WEIGHT_OF_BRIGHTNESS = 0.25;
const OTHER_GROUND = 4;
const MOST_COLOURS = 4;

/** The cells by colour. Colours that are nearer than `least`, or that run together, are one. */
function clustersOf(cells: readonly Cell[], colourOf: (cell: Cell) => Colour, least: number) {
  if (cells.length === 0) return [];
  const sortings = sortingsOf(cells.map((cell) => ({ cells: [cell], colour: colourOf(cell) })));
  const isClear = (sorting: Sorting) => {
    const { clusters, gap } = sorting;
    const hasLoner = clusters.some((cluster) => cluster.cells.length === 1);
    return (
      clusters.length <= MOST_COLOURS &&
      gap > (hasLoner ? 2 : 1) * least &&
      clarityOf(sorting) > 1.3
    );
  };
  const splits = sortings
    .slice(0, -1)
    .filter(isClear)
    .sort((a, b) => clarityOf(b) - clarityOf(a));
  return [...(splits[0] ?? sortings[sortings.length - 1]).clusters];
}

const tintOf = ([, blue, red]: Colour) => Math.hypot(blue, red);

/** Compression lends a grey stroke the hue of its ground. */
function inkOf({ ink: { colour, ground } }: CellView): Colour {
  const luma = colour[0] * WEIGHT_OF_BRIGHTNESS;
  const own: Colour = [luma, colour[1] - ground[1], colour[2] - ground[2]];
  return tintOf(own) < tintOf(colour) ? own : [luma, colour[1], colour[2]];
}

/**
 * Digits: the givens share one ink, most likely the greyest. Where `clues` stand round the board in
 * a greyer ink still, it may have no givens at all.
 */
export function entriesByInk(
  views: readonly CellView[],
  slots: readonly Slot[],
  clues: readonly CellView[] = [],
): Cell[][] {
  const values = slots.map(({ likeliest }) => likeliest);
  const filled = range(views.length).filter((cell) => values[cell] > 0);
  // Some apps give each symbol a colour, or light up every copy of the chosen digit.
  const isOneSymbol = ({ cells }: Cluster) =>
    cells.length > 2 &&
    filled.every((cell) => cells.includes(cell) === (values[cell] === values[cells[0]]));
  const clusters = clustersOf(filled, (cell) => inkOf(views[cell]), OTHER_INK)
    .filter((cluster) => !isOneSymbol(cluster))
    .sort((a, b) => tintOf(a.colour) - tintOf(b.colour));
  const choices = clusters
    .slice(0, 2)
    .map((givens) => clusters.flatMap((other) => (other === givens ? [] : other.cells)));
  const clueTint = clues.length > 0 ? tintOf(medianColour(clues.map(inkOf))) : Infinity;
  const hasNoGivens = clusters.length > 0 && tintOf(clusters[0].colour) > clueTint + OTHER_INK;
  return (hasNoGivens ? [filled, ...choices] : choices).filter(({ length }) => length > 0);
}

/** The givens stand on a tint, and entries on the same ground as the empty cells. */
export function entriesByGround(
  views: readonly CellView[],
  slots: readonly Slot[],
  fewestGivens = 2,
): Cell[][] {
  const clusters = clustersOf(range(views.length), (cell) => views[cell].ink.ground, OTHER_GROUND);
  // A tint is nearer to middle grey than the paper is.
  const plainness = ({ colour }: Cluster) => Math.abs(colour[0] - 128);
  const isFilled = (cell: Cell) => slots[cell].likeliest > 0;
  const [tinted] = clusters
    .filter(({ cells }) => cells.length >= fewestGivens && cells.every(isFilled))
    .sort((a, b) => plainness(a) - plainness(b));
  if (!tinted) return [];
  const entries = range(views.length).filter(
    (cell) => isFilled(cell) && !tinted.cells.includes(cell),
  );
  return entries.length > 0 ? [entries] : [];
}
