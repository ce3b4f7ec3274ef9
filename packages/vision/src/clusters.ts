import type { Cell } from "@gridwright/core";
import { type Colour, distance, meanColour } from "./colour.ts";

export interface Cluster {
  readonly cells: readonly Cell[];
  readonly colour: Colour;
}

/** One way to sort the cells by colour. */
export interface Sorting {
  readonly clusters: readonly Cluster[];
  /** The greatest difference that it passes over as noise. */
  readonly noise: number;
  /** The least difference that it keeps. */
  readonly gap: number;
}

/** Rounding alone can part two pixels by this much. */
const SAME_COLOUR = 1.5;

function merged(a: Cluster, b: Cluster): Cluster {
  const colour = meanColour([a.colour, b.colour], [a.cells.length, b.cells.length]);
  return { cells: [...a.cells, ...b.cells], colour };
}

function withoutTwins(parts: readonly Cluster[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const part of parts) {
    const twin = clusters.findIndex(({ colour }) => distance(colour, part.colour) < SAME_COLOUR);
    if (twin < 0) clusters.push(part);
    else clusters[twin] = merged(clusters[twin], part);
  }
  return clusters;
}

function closestPair(clusters: readonly Cluster[]) {
  let closest = { first: 0, second: 0, gap: Number.POSITIVE_INFINITY };
  for (let first = 0; first < clusters.length; first++) {
    for (let second = first + 1; second < clusters.length; second++) {
      const gap = distance(clusters[first].colour, clusters[second].colour);
      if (gap < closest.gap) closest = { first, second, gap };
    }
  }
  return closest;
}

/** Merges the two nearest colours again and again. The finest sorting comes first. */
export function sortingsOf(parts: readonly Cluster[]): Sorting[] {
  const sortings: Sorting[] = [];
  let clusters = withoutTwins(parts);
  let noise = SAME_COLOUR;
  for (;;) {
    const { first, second, gap } = closestPair(clusters);
    sortings.push({ clusters, noise, gap });
    if (clusters.length === 1) return sortings;
    clusters = clusters.with(first, merged(clusters[first], clusters[second])).toSpliced(second, 1);
    noise = Math.max(noise, gap);
  }
}

export function clarityOf({ gap, noise }: Sorting): number {
  return gap / noise;
}
