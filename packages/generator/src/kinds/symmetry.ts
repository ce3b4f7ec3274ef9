// Where clues stand on a square board: their symmetry, and how evenly they are spread.
import { type Cell, orientations } from "@gridwright/core/internal";

/** The symmetry groups of a square, as indexes into `orientations`. */
const GROUPS = {
  none: [0],
  mirror: [0, 2],
  flip: [0, 1],
  halfTurn: [0, 3],
  diagonal: [0, 4],
  antidiagonal: [0, 7],
  bothMirrors: [0, 1, 2, 3],
  bothDiagonals: [0, 3, 4, 7],
  quarterTurn: [0, 3, 5, 6],
  all: [0, 1, 2, 3, 4, 5, 6, 7],
};

export type SymmetryGroup = keyof typeof GROUPS;

const knownWays: ReturnType<typeof orientations>[] = [];

/** For each member of a group, the cell to which it takes each cell. */
export function mappingsOf(size: number, group: SymmetryGroup): (readonly Cell[])[] {
  knownWays[size] ??= orientations({ rows: size, columns: size });
  return GROUPS[group].map((way) => knownWays[size][way].sources);
}

const knownOrbits = new Map<string, readonly (readonly Cell[])[]>();

/** The sets of cells that a group takes to each other, in the reading order of their first cells. */
export function orbitsOf(size: number, group: SymmetryGroup): (readonly Cell[])[] {
  const key = `${size} ${group}`;
  let orbits = knownOrbits.get(key);
  if (!orbits) {
    const mappings = mappingsOf(size, group);
    orbits = mappings[0]
      .map((cell) => [...new Set(mappings.map((mapping) => mapping[cell]))])
      .filter((orbit) => orbit[0] === Math.min(...orbit));
    knownOrbits.set(key, orbits);
  }
  return [...orbits];
}

/** How evenly counts are shared, from 0 to 1: the least of them as a share of their mean. */
export function evenness(counts: readonly number[]): number {
  const total = counts.reduce((sum, count) => sum + count);
  return (Math.min(...counts) * counts.length) / Math.max(total, 1);
}

/** How evenly the rows and columns of a square board share its givens, from 0 to 1. */
export function spreadOf(size: number, isGiven: readonly boolean[]): number {
  const counts = new Array<number>(2 * size).fill(0);
  for (const cell of isGiven.keys()) {
    if (!isGiven[cell]) continue;
    counts[Math.floor(cell / size)]++;
    counts[size + (cell % size)]++;
  }
  return evenness(counts);
}
