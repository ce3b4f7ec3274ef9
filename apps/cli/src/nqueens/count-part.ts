import type { NQueensMethod } from "@gridwright/core";
import { countNQueensPart, type NQueensPart } from "@gridwright/core/internal";

/** A worker's share of a count. It stands apart from `count.ts`, which starts the workers. */
export function countPart(part: NQueensPart, method: NQueensMethod): number[] {
  return [countNQueensPart(part, method)];
}
