/**
 * A solution for any size from 4 up, with no search: two staircases of knight's moves, over the
 * even and then the odd columns. For two remainders by 6, a few steps move to keep them apart.
 */
export function constructedSolution(size: number): number[] {
  const staircase = (from: number) =>
    Array.from({ length: Math.ceil((size - from) / 2) }, (_, step) => from + 2 * step);
  if (size % 6 === 2) return [...staircase(1), 2, 0, ...staircase(6), 4];
  if (size % 6 === 3) return [...staircase(3), 1, ...staircase(4), 0, 2];
  return [...staircase(1), ...staircase(0)];
}
