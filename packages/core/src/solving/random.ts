/** Gives a whole number from 0 up to, but not including, `bound`. */
export type RandomBelow = (bound: number) => number;

/** A fixed sequence for breaking ties, so that a search always takes the same path. */
export function tieBreaker(seed = 1): RandomBelow {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 8) * bound) / 2 ** 24);
  };
}
