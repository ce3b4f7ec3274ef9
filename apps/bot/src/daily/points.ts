/** For the first places on a board. Six wins beat seven second places. */
export const PLACE_POINTS = [10, 8, 6, 5, 4, 3, 2];

export const POINTS_RULE = `Each board gives ${PLACE_POINTS.join(", ")} points to its top seven, and 1 to every other solver.`;

interface Outcome {
  readonly helped: number;
  readonly timed: number;
}

/** Only a result with a time has a place. */
export function hasTime({ helped, timed }: Outcome): boolean {
  return timed === 1 && helped === 0;
}

/** Copying out an answer earns nothing. */
export function pointsFor(result: Outcome, place: number): number {
  if (result.helped) return 0;
  return (result.timed && PLACE_POINTS[place - 1]) || 1;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const { length } = sorted;
  return length > 0 ? Math.floor((sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2) : null;
}
