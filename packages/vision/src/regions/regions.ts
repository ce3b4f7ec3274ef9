import type { Cell } from "@gridwright/core";
import { neighboursOf } from "@gridwright/core/internal/queens";
import { type Cluster, clarityOf, type Sorting, sortingsOf } from "../clusters.ts";
import { type Colour, distance, distanceFromShade, medianColour } from "../colour.ts";
import { labelsOf, sidesOf, square } from "../grid/sides.ts";
import { shareOf } from "../numbers.ts";

/** One way to divide the board into as many regions as it has rows. */
export interface Division {
  /** For each cell. */
  readonly labels: readonly number[];
  /** Whether the picture shows it so plainly that it stands without one solution to vouch for it. */
  readonly isPlain: boolean;
}

/** The colour of each cell of a square board. */
export interface Grounds {
  readonly size: number;
  readonly colours: readonly Colour[];
}

/** How many times the noise the gap between colours must be: to be tried, and to be trusted. */
const ARGUABLE = 1.25;
const PLAIN = 2;
/** Colours this far apart are different, however near the noise comes. */
const DISTINCT = 14;

function cellSortings({ colours }: Grounds): Sorting[] {
  return sortingsOf(colours.map((colour, cell) => ({ cells: [cell], colour })));
}

function withCount(sortings: readonly Sorting[], count: number): Sorting | undefined {
  const sorting = sortings.find(({ clusters }) => clusters.length === count);
  return sorting && clarityOf(sorting) >= ARGUABLE ? sorting : undefined;
}

/** Whether the sorting passes over a difference that a finer one shows to be real. */
function hidesColours(sortings: readonly Sorting[], sorting: Sorting): boolean {
  const finer = sortings.slice(0, sortings.indexOf(sorting));
  return finer.some((other) => other.gap > DISTINCT / 2 && clarityOf(other) > 2.5);
}

/** The regions beside a cell of which it may be a shade, within a tolerance. */
function shadedFrom({ size, colours }: Grounds, { clusters }: Sorting, cell: Cell, within: number) {
  const labels = labelsOf(clusters.map(({ cells }) => cells));
  const beside = new Set(neighboursOf(size, cell).map((other) => labels[other]));
  beside.delete(labels[cell]);
  return [...beside].filter(
    (label) => distanceFromShade(colours[cell], clusters[label].colour) < within,
  );
}

/** Whether a cell is well nearer to its own colour than to another, or to a neighbour's shade. */
function isSettled(grounds: Grounds, sorting: Sorting, own: Cluster, cell: Cell): boolean {
  const colour = grounds.colours[cell];
  const stray = distance(colour, own.colour);
  const hasRival = sorting.clusters.some(
    (other) => other !== own && distance(colour, other.colour) < stray * 1.4,
  );
  if (hasRival) return false;
  const isOutlier =
    stray > 3 &&
    own.cells.every(
      (other) => other === cell || distance(colour, grounds.colours[other]) > stray * 0.75,
    );
  return !isOutlier || shadedFrom(grounds, sorting, cell, stray * 0.7).length === 0;
}

function isSound(grounds: Grounds, sortings: readonly Sorting[], sorting: Sorting): boolean {
  return (
    !hidesColours(sortings, sorting) &&
    sorting.clusters.every((own) =>
      own.cells.every((cell) => isSettled(grounds, sorting, own, cell)),
    )
  );
}

/** With one colour too many, a lone cell may be another colour under the pointer. */
function withoutPointer({ size }: Grounds, sorting: Sorting): Division[] {
  const { clusters, noise } = sorting;
  const labels = labelsOf(clusters.map(({ cells }) => cells));
  const mendings = clusters
    .filter(({ cells }) => cells.length === 1)
    .flatMap(({ cells: [cell], colour }) =>
      clusters.map((base, label) => {
        const touches = neighboursOf(size, cell).some((other) => labels[other] === label);
        const misfit = distanceFromShade(colour, base.colour);
        return { cell, label, misfit, cost: misfit + (touches ? 0 : noise + 1) };
      }),
    )
    .filter(({ cell, label, misfit }) => label !== labels[cell] && misfit < noise + 3);
  const least = Math.min(...mendings.map(({ cost }) => cost));
  return mendings
    .filter(({ cost }) => cost < least + noise)
    .map(({ cell, label }) => ({
      labels: labels.with(cell, label),
      isPlain: clarityOf(sorting) >= PLAIN,
    }));
}

export function divisionsByColour(grounds: Grounds): Division[] {
  const sortings = cellSortings(grounds);
  const [exact, oneOver] = [grounds.size, grounds.size + 1]
    .map((count) => withCount(sortings, count))
    .map((sorting) => (sorting && isSound(grounds, sortings, sorting) ? sorting : undefined));
  const divisions = oneOver && oneOver.gap > DISTINCT / 3 ? withoutPointer(grounds, oneOver) : [];
  if (!exact) return divisions;
  const labels = labelsOf(exact.clusters.map(({ cells }) => cells));
  return [{ labels, isPlain: clarityOf(exact) >= PLAIN }, ...divisions];
}

/** The best that the colours allow, for a person to correct, and the cells that fit their regions least. */
export function nearestDivision(grounds: Grounds) {
  const { size, colours } = grounds;
  const sorting = cellSortings(grounds).find(({ clusters }) => clusters.length === size);
  if (!sorting) return undefined;
  const labels = labelsOf(sorting.clusters.map(({ cells }) => cells));
  const doubtful = sorting.clusters.flatMap((own) =>
    own.cells.filter(
      (cell) =>
        !isSettled(grounds, sorting, own, cell) ||
        distance(colours[cell], own.colour) > sorting.gap / 2 ||
        neighboursOf(size, cell).every((other) => labels[other] !== labels[cell]),
    ),
  );
  return { labels, doubtful: doubtful.sort((a, b) => a - b) };
}

/** A room is a region, or one of its pieces. Pieces share a colour, and never touch. */
export function divisionByWalls(
  { size, colours }: Grounds,
  rooms: readonly Cell[][],
): Division | undefined {
  const parts = rooms.map((cells) => ({
    cells,
    colour: medianColour(cells.map((cell) => colours[cell])),
  }));
  const strays = parts.flatMap(({ cells, colour }) =>
    cells.filter((cell) => distance(colours[cell], colour) > DISTINCT),
  );
  const sortings = sortingsOf(parts);
  const sorting = withCount(sortings, size);
  if (rooms.length === size) {
    return { labels: labelsOf(rooms), isPlain: sorting !== undefined && strays.length <= 1 };
  }
  if (!sorting || hidesColours(sortings, sorting)) return undefined;
  const [roomOf, labels] = [rooms, sorting.clusters.map(({ cells }) => cells)].map(labelsOf);
  const touch = sidesOf(square(size)).some(
    ([a, b]) => roomOf[a] !== roomOf[b] && labels[a] === labels[b],
  );
  return touch ? undefined : { labels, isPlain: clarityOf(sorting) >= PLAIN && strays.length <= 1 };
}

/** Whether neighbours share a colour far more often than in a mosaic. */
export function isPatchy({ size, colours }: Grounds): boolean {
  return (
    shareOf(sidesOf(square(size)), ([a, b]) => distance(colours[a], colours[b]) < DISTINCT) > 0.4
  );
}

/** About how many colours an eye would count. */
export function countColours({ colours }: Grounds): number {
  const seen: Colour[] = [];
  for (const colour of colours) {
    if (seen.every((other) => distance(colour, other) > DISTINCT)) seen.push(colour);
  }
  return seen.length;
}
