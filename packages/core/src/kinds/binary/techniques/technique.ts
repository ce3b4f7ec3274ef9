import { bitsOf } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import type { Strategy } from "../../../reasoning/strategy.ts";
import type { Grid } from "../grid.ts";
import type { Labels } from "../labels.ts";

/** One use of a technique: the `cells` of `line` cannot hold `value`, so they take the other. */
export interface Use {
  readonly technique: LineTechnique;
  readonly line: number;
  readonly value: number;
  readonly cells: number;
  /** The cells of the line, known or empty, that the argument looks at. */
  readonly support: number;
}

/** A technique that works within one line. Its masks are those of `Grid`. */
export interface LineTechnique extends Omit<Strategy, "scope" | "apply"> {
  /** Whether it looks at a few neighbours only, so that one line can hold several separate uses. */
  readonly local?: boolean;
  /** Whether it also relies on the finished lines that this one looks like. */
  readonly comparesLines?: boolean;
  /** Every cell that it shows cannot hold `value`. Bits that are not empty cells mean nothing. */
  barred(grid: Grid, line: number, value: number): number;
  /** What the argument for one barred cell, given as a mask, looks at. */
  support(grid: Grid, line: number, value: number, cell: number): number;
  reason(use: Use, grid: Grid, labels: Labels): string;
  /** See `Words`. */
  brief?(use: Use, grid: Grid, labels: Labels): string;
}

/** The use that bars the first of `barred`, along with the others that the same argument bars. */
export function firstUse(
  technique: LineTechnique,
  grid: Grid,
  line: number,
  value: number,
  barred: number,
): Use {
  const support = technique.support(grid, line, value, barred & -barred);
  let cells = technique.local ? 0 : barred & ~support;
  for (let rest = technique.local ? barred : 0; rest !== 0; rest &= rest - 1) {
    if (technique.support(grid, line, value, rest & -rest) === support) cells |= rest & -rest;
  }
  return { technique, line, value, cells, support };
}

export function cellsOf(grid: Grid, line: number, mask: number): Cell[] {
  return bitsOf(mask).map((index) => grid.cellAt(line, index));
}

/** The finished lines that `line` must not copy. */
export function twinsOf(grid: Grid, line: number): number[] {
  return bitsOf(grid.matchingLines(line)).map((index) => grid.firstParallel(line) + index);
}

/** A use's support, with any finished lines that it compares. */
export function cellsReliedOn({ technique, line, support }: Use, grid: Grid): Cell[] {
  const cells = cellsOf(grid, line, support);
  if (!technique.comparesLines) return cells;
  return cells.concat(...twinsOf(grid, line).map((twin) => cellsOf(grid, twin, grid.span(twin))));
}
