import { DIFFICULTIES, type Difficulty, type Puzzle } from "@gridwright/core";
import type { Random } from "./random.ts";

/** A switch that only some recipes have. Flags, forms and reprint codes are all built from this. */
export interface Variation {
  /** The label of a switch in a form. */
  readonly title: string;
  /** What holds when it is on, as a clause. */
  readonly description: string;
  readonly byDefault: boolean;
  /** An output format that can hold only boards with this variation. */
  readonly neededBy?: string;
}

/** A request that has been checked against its recipe, with every default filled in. */
export type Order<VariationName extends string = never> = {
  readonly size: number;
  readonly difficulty: Difficulty;
  readonly designed: boolean;
} & Readonly<Record<VariationName, boolean>>;

/** The sizes and grades that a recipe makes. */
export interface RecipeSizes {
  readonly title: string;
  /** Raised whenever a seed's board changes. Records carry it as `generator`. */
  readonly version: number;
  /** Every size, with the grades that it can have, easiest first. */
  readonly grades: Readonly<Record<number, readonly Difficulty[]>>;
  readonly defaultSize: number;
  readonly practiceSizes: readonly number[];
  /** The board for each grade of the daily's week. */
  readonly daily: Readonly<Record<Difficulty, { size: number; difficulty: Difficulty }>>;
}

/** How one kind of board is made. */
export interface Recipe<P extends Puzzle = Puzzle, VariationName extends string = never>
  extends RecipeSizes {
  /** The six ratings that divide the days of the week. The `week-ratings` benchmark suggests them. */
  readonly weekRatings: readonly number[];
  readonly variations: Readonly<Record<VariationName, Variation>>;
  /** Why an order cannot be met, although its size, grade and variations each exist. */
  refuse?(order: Order<VariationName>): string | undefined;
  /** Whether this recipe made a record, where its `kind` is another recipe's name. */
  recognises?(record: object): boolean;
  /**
   * One try, bounded in steps, at a board that the reasoner finishes at exactly the grade ordered.
   * After `null` it is called again with the same `random`.
   */
  attempt(order: Order<VariationName>, random: Random): P | null;
  /** A designed board is the best of several, by its looks and by its solving path. */
  readonly design: {
    candidates(order: Order<VariationName>): number;
    /** Where attempts often fail: after so many, the best candidate so far is taken. */
    tries?(order: Order<VariationName>): number;
    /** From 0 to 1. */
    looks?(puzzle: P): number;
    /** Takes the place of `attempt` for one board, so that its candidates can share a style. */
    attempts?(order: Order<VariationName>, random: Random): () => P | null;
  };
  /** One try at changing a sound board so that it looks right but has no solution, or several. */
  spoil?(puzzle: P, solutions: 0 | 2, order: Order<VariationName>, random: Random): P | null;
}

/** The `grades` of a recipe that makes every grade in each of these sizes. */
export function everyGradeIn(sizes: readonly number[]): RecipeSizes["grades"] {
  return Object.fromEntries(sizes.map((size) => [size, DIFFICULTIES]));
}

/** The `daily` of a recipe whose week has each grade in turn, in these sizes. */
export function dailySizes(sizes: Record<Difficulty, number>): RecipeSizes["daily"] {
  const boards = DIFFICULTIES.map((difficulty) => [
    difficulty,
    { size: sizes[difficulty], difficulty },
  ]);
  return Object.fromEntries(boards);
}
