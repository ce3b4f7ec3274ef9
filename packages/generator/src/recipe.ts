import type { Difficulty, Puzzle } from "@gridwright/core";
import type { Filled } from "@gridwright/core/internal";
import type { Random } from "./random.ts";

/** Switches that only some recipes have. */
export interface Variations {
  /** Givens that look the same upside down. */
  readonly symmetric?: boolean;
  /** Sudoku: the two long diagonals hold each digit once too. */
  readonly diagonal?: boolean;
  /** Binary: whether no two rows and no two columns may be equal. */
  readonly uniqueLines?: boolean;
}

/** A request that has been checked against the recipe, with its default variations filled in. */
export interface Order extends Variations {
  readonly size: number;
  readonly difficulty: Difficulty;
}

export interface Board<P extends Puzzle = Puzzle> {
  readonly puzzle: P;
  readonly solution: Filled;
}

/** What an app needs to offer a recipe to people. */
export interface Offer {
  readonly title: string;
  /** Every size, with the grades that it can have, easiest first. */
  readonly grades: Readonly<Record<number, readonly Difficulty[]>>;
  readonly defaultSize: number;
  readonly practiceSizes: readonly number[];
  /** The board for each grade of the daily's week. */
  readonly daily: Readonly<Record<Difficulty, { size: number; difficulty: Difficulty }>>;
  /** The variations that it has, with their defaults. */
  readonly variations: Variations;
}

export interface Recipe<P extends Puzzle = Puzzle> extends Offer {
  /** Why an order whose size, grade and variations each exist still cannot be met, if so. */
  refuse?(order: Order): string | undefined;
  /**
   * One try, bounded in steps, at a board that the reasoner finishes at exactly the grade ordered.
   * After `null` it is called again with the same `random`.
   */
  attempt(order: Order, random: Random): Board<P> | null;
  /** One try at changing a sound board so that it looks right but has no solution, or several. */
  spoil(board: Board<P>, solutions: 0 | 2, order: Order, random: Random): P | null;
}
