/** Bit `c` of a mask is column `c`, so a board that is searched has at most 32 columns. */
export function allColumns(size: number): number {
  return (-1 >>> (32 - size)) | 0;
}

/** One way of searching. Both try columns from left to right, so they agree on the order. */
export interface Backtracker {
  /** Each solution as the queen's column in each row, found as it is asked for. */
  solutions(size: number): Generator<number[], void>;
  /** Counts the ways to put a queen in each row, on the columns that its mask allows. */
  count(allowed: Int32Array): number;
}
