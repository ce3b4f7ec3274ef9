import type { Technique } from "../reasoning/grade.ts";
import type { CandidateGrid } from "./candidate-grid.ts";

/**
 * A technique that can act on a grid. One use calls `grid.witness?.because(…)`, then `grid.place`
 * once or `grid.remove` any number of times, and returns true. It must change something.
 */
export interface Rung<Grid extends CandidateGrid = CandidateGrid> extends Technique {
  /**
   * `house`: it is shown each house, and after finding nothing there, not again until that house
   * has changed. `board`: it is called once, with house 0, and looks where it likes.
   */
  readonly scope: "house" | "board";
  apply(grid: Grid, house: number): boolean;
}

/**
 * Whether a house can no longer be finished. If so it first calls `grid.witness?.because(…)`,
 * with a `reason` such as "row 2 has no place left for 4". It changes nothing.
 */
export type Contradiction<Grid extends CandidateGrid = CandidateGrid> = (
  grid: Grid,
  house: number,
) => boolean;
