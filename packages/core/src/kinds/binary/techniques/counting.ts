import { countBits } from "../../../grid/bits.ts";
import type { Grid } from "../grid.ts";
import type { Labels } from "../labels.ts";
import { barredByGaps, IMPOSSIBLE, separateGaps } from "../line-logic.ts";
import { cellsOf, type LineTechnique } from "./technique.ts";

function barredBy(grid: Grid, line: number, value: number, opposite: number): number {
  const own = grid.holding(line, value);
  const barred = barredByGaps(own, grid.holding(line, 1 - value), grid.span(line), opposite);
  return barred === IMPOSSIBLE ? 0 : barred;
}

/** Gaps that each need `value`, none of which the cell `avoided` could serve. */
export function gapsOf(
  grid: Grid,
  line: number,
  value: number,
  avoided: number,
  opposite: number,
): number[] {
  const own = grid.holding(line, value) | avoided;
  return separateGaps(own, grid.holding(line, 1 - value), grid.span(line), opposite);
}

function supportOf(grid: Grid, line: number, value: number, gaps: readonly number[]): number {
  return gaps.reduce((cells, gap) => cells | gap, grid.holding(line, value));
}

/** "one in r1c2 or r1c3 and one in r1c5 or r1c6 to avoid three 0s together". */
export function gapsInWords(
  gaps: readonly number[],
  line: number,
  value: number,
  grid: Grid,
  labels: Labels,
): string {
  const demands = (width: number, purpose: string) => {
    const places = gaps
      .filter((gap) => countBits(gap) === width)
      .map((gap) => `one in ${labels.cells(cellsOf(grid, line, gap & grid.empty(line)), "or")}`);
    return places.length > 0 ? [`${places.join(" and ")} ${purpose}`] : [];
  };
  const avoiding = `to avoid three ${labels.symbols(1 - value)} together`;
  return [...demands(2, "to obey ×"), ...demands(3, avoiding)].join(", and ");
}

export const quota: LineTechnique = {
  name: "quota",
  title: "Quota",
  grade: "easy",
  lesson:
    "Every row and column is half one symbol and half the other. Once a line has its half of one symbol, all its empty cells take the other.",
  barred: (grid, line, value) => (grid.lacking(line, value) === 0 ? grid.span(line) : 0),
  support: (grid, line, value) => grid.holding(line, value),
  reason: ({ line, value }, grid, labels) =>
    `${labels.line(line)} already has its ${labels.amount(grid.length(line) / 2, value)}`,
};

export const forcedTriple: LineTechnique = {
  name: "forced-triple",
  title: "Forced triple",
  grade: "medium",
  lesson:
    "When a line needs just one more of a symbol, look for three cells together that lack it. It must go among those, or they would be three of the other symbol. So every empty cell elsewhere in the line takes the other symbol.",
  barred: (grid, line, value) =>
    grid.lacking(line, value) === 1 ? barredBy(grid, line, value, 0) : 0,
  support: (grid, line, value, cell) =>
    supportOf(grid, line, value, gapsOf(grid, line, value, cell, 0)),
  reason({ line, value, support }, grid, labels) {
    const places = labels.cells(cellsOf(grid, line, support & grid.empty(line)), "or");
    return `${labels.line(line)} needs only ${labels.amount(1, value, "more")}, which must go in ${places} to avoid three ${labels.symbols(1 - value)} together`;
  },
};

export const gapCounting: LineTechnique = {
  name: "gap-counting",
  title: "Gap counting",
  grade: "hard",
  lesson:
    "Any three cells together need at least one of each symbol, and so do two cells joined by ×. Count the separate stretches of a line that still need a symbol. If they use up all that the line lacks, every cell outside them takes the other symbol.",
  barred: (grid, line, value) => barredBy(grid, line, value, grid.oppositeSigns(line)),
  support: (grid, line, value, cell) =>
    supportOf(grid, line, value, gapsOf(grid, line, value, cell, grid.oppositeSigns(line))),
  reason({ line, value, support }, grid, labels) {
    const outside = grid.span(line) & ~support;
    const gaps = gapsOf(grid, line, value, outside, grid.oppositeSigns(line));
    const needs = labels.amount(grid.lacking(line, value), value, "more");
    return `${labels.line(line)} needs only ${needs}: ${gapsInWords(gaps, line, value, grid, labels)}`;
  },
  brief: ({ line, value }, grid, labels) =>
    `${labels.line(line)} needs only ${labels.amount(grid.lacking(line, value), value, "more")}, and has as many separate gaps that each need one`,
};
