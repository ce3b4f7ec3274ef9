import type { Position } from "@gridwright/core";

export const CROSS = 0;
export const QUEEN = 1;

/** A board as a page shows it, not yet checked. Its lists run in reading order. */
export interface Sighting {
  /** The ways in which the page names each cell's region, the most trusted first. */
  readonly namings: readonly (readonly string[])[];
  /** Computed CSS colours, or none on a board without colour. */
  readonly fills: readonly string[];
  readonly position: Position;
  /** Pieces in each row; `null` where the page leaves that in doubt. */
  readonly stars: number | null;
}
