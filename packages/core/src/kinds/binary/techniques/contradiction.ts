import { lowestBit } from "../../../grid/bits.ts";
import type { Grid } from "../grid.ts";
import type { Labels } from "../labels.ts";
import { barredByGaps, brokenSign, IMPOSSIBLE, threeTogether } from "../line-logic.ts";
import { gapsInWords, gapsOf } from "./counting.ts";
import { cellsOf } from "./technique.ts";

/** Why a line cannot stand. `support` is a mask of its cells. */
export interface Contradiction {
  readonly rule: "three" | "sign" | "excess" | "shortage" | "twin";
  readonly line: number;
  readonly value: number;
  readonly support: number;
  /** The line that it copies. */
  readonly twin?: number;
}

function symbolContradiction(grid: Grid, line: number, value: number): Contradiction | null {
  const own = grid.holding(line, value);
  const three = threeTogether(own);
  if (three !== 0) return { rule: "three", line, value, support: three };
  return grid.lacking(line, value) < 0 ? { rule: "excess", line, value, support: own } : null;
}

function signContradiction(grid: Grid, line: number): Contradiction | null {
  const [zeros, ones] = [grid.holding(line, 0), grid.holding(line, 1)];
  const support = brokenSign(zeros, ones, grid.equalSigns(line), grid.oppositeSigns(line));
  return support === 0 ? null : { rule: "sign", line, value: 0, support };
}

function twinContradiction(grid: Grid, line: number): Contradiction | null {
  const twins = grid.empty(line) === 0 ? grid.matchingLines(line) : 0;
  if (twins === 0) return null;
  const twin = grid.firstParallel(line) + lowestBit(twins);
  return { rule: "twin", line, value: 0, support: grid.span(line), twin };
}

function shortage(grid: Grid, line: number, value: number): Contradiction | null {
  const own = grid.holding(line, value);
  const opposite = grid.oppositeSigns(line);
  const barred = barredByGaps(own, grid.holding(line, 1 - value), grid.span(line), opposite);
  if (barred !== IMPOSSIBLE) return null;
  // The known cells of a gap matter only where they part it from the next.
  let support = own;
  let covered = 0;
  for (const gap of gapsOf(grid, line, value, 0, opposite)) {
    support |= gap & (covered | grid.empty(line));
    covered |= gap;
  }
  return { rule: "shortage", line, value, support };
}

/** The plainest reason, if any, why a line cannot be finished. */
export function contradictionIn(grid: Grid, line: number): Contradiction | null {
  return (
    signContradiction(grid, line) ??
    symbolContradiction(grid, line, 0) ??
    symbolContradiction(grid, line, 1) ??
    twinContradiction(grid, line) ??
    shortage(grid, line, 0) ??
    shortage(grid, line, 1)
  );
}

export function firstContradiction(grid: Grid): Contradiction | null {
  for (let line = 0; line < grid.lineCount; line++) {
    const found = contradictionIn(grid, line);
    if (found) return found;
  }
  return null;
}

export function contradictionInWords(found: Contradiction, grid: Grid, labels: Labels): string {
  const { line, value, support, twin = line } = found;
  const cells = labels.cells(cellsOf(grid, line, support));
  const lacking = grid.lacking(line, value);
  switch (found.rule) {
    case "three":
      return `${cells} are three ${labels.symbols(value)} together`;
    case "sign":
      return `${cells} break the sign between them`;
    case "excess":
      return `${labels.line(line)} has ${labels.amount(grid.length(line) / 2 - lacking, value)}, more than half`;
    case "twin":
      return `${labels.lines([Math.min(line, twin), Math.max(line, twin)])} are the same`;
    case "shortage": {
      const gaps = gapsOf(grid, line, value, 0, grid.oppositeSigns(line));
      const room = `${lacking > 0 ? "only " : ""}${labels.amount(lacking, value, "more")}`;
      return `${labels.line(line)} has room for ${room}, but needs ${gapsInWords(gaps, line, value, grid, labels)}`;
    }
  }
}
