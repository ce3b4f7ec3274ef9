import { countBits, lowestBit } from "@gridwright/core/internal";
import seedrandom from "seedrandom";

/**
 * The only source of chance in a recipe. Recipes keep to integer and basic arithmetic: `Math.exp`,
 * `Math.log` and `**` may round differently from one engine to the next.
 */
export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  pick<T>(items: ArrayLike<T>): T;
  /** The index of one of the set bits of a mask that is not 0. */
  bit(mask: number): number;
  /** Shuffles in place, and returns its argument. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List;
}

export function seededRandom(seed: string): Random {
  // seedrandom's default generator starts identically for "1" and "11"; alea does not.
  const fraction = seedrandom.alea(seed);
  const below = (count: number) => (fraction() * count) | 0;
  return {
    fraction,
    below,
    pick: (items) => items[below(items.length)],
    bit(mask) {
      let rest = mask;
      for (let skips = below(countBits(mask)); skips > 0; skips--) rest &= rest - 1;
      return lowestBit(rest);
    },
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const item = items[last];
        items[last] = items[other];
        items[other] = item;
      }
      return items;
    },
  };
}

/** Without the letters and digits that are mistaken for each other on paper. */
export const SEED_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** A short seed that is easy to copy, from an app's own source of chance. */
export function randomSeed(fraction: () => number): string {
  const character = () => SEED_ALPHABET[Math.floor(fraction() * SEED_ALPHABET.length)];
  return Array.from({ length: 8 }, character).join("");
}
