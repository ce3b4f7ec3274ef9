import { countBits } from "../../bits.ts";
import type { Difficulty } from "../../grade.ts";
import { barredByCompletions, fewCompletions } from "./completions.ts";
import type { Grid } from "./grid.ts";
import {
  barredByEqualPairs,
  barredByGaps,
  barredByPairs,
  barredBySandwiches,
  barredBySigns,
  joined,
} from "./line-logic.ts";
import { barredByTwins } from "./techniques/whole-lines.ts";

/** The grades whose techniques each work within one line. */
export type LineGrade = Exclude<Difficulty, "expert">;

/** The most that a line may lack of a symbol for a grade's techniques to count its places. */
const COUNTED: Readonly<Record<LineGrade, number>> = { easy: 0, medium: 1, hard: 15 };

/** What the signs bar: beside known cells, and above easy by looking at pairs joined by `=`. */
function barredBySignRules(
  grid: Grid,
  line: number,
  own: number,
  other: number,
  counted: number,
): number {
  const equal = grid.equalSigns(line);
  const barred = barredBySigns(own, other, equal, grid.oppositeSigns(line));
  if (counted === 0) return barred;
  const isLast = countBits(own) + 1 === grid.length(line) >> 1;
  return (
    barred | barredByEqualPairs(own, equal) | (isLast ? joined(equal & ~own & ~(own >> 1)) : 0)
  );
}

function barredByCount(
  own: number,
  other: number,
  span: number,
  opposite: number,
  lacking: number,
): number {
  return (lacking === 0 ? span & ~own : barredByGaps(own, other, span, opposite)) & ~other;
}

/** Fills all that one line shows by itself. False at a contradiction. */
function settleLine(grid: Grid, line: number, counted: number): boolean {
  const span = grid.span(line);
  const half = grid.length(line) >> 1;
  let zeros = grid.holding(line, 0);
  let ones = grid.holding(line, 1);
  for (;;) {
    let notZero = barredByPairs(zeros) | barredBySandwiches(zeros);
    let notOne = barredByPairs(ones) | barredBySandwiches(ones);
    if (grid.hasSigns) {
      notZero |= barredBySignRules(grid, line, zeros, ones, counted);
      notOne |= barredBySignRules(grid, line, ones, zeros, counted);
    }
    notZero &= span & ~ones;
    notOne &= span & ~zeros;
    if ((notZero | notOne) === 0) {
      const zerosLacking = half - countBits(zeros);
      const onesLacking = half - countBits(ones);
      // Every gap now has two empty cells or more, so only the scarcer symbol can run short.
      const least = Math.min(zerosLacking, onesLacking);
      if (least > counted) break;
      const opposite = grid.oppositeSigns(line);
      if (zerosLacking === least) notZero = barredByCount(zeros, ones, span, opposite, least);
      if (onesLacking === least) notOne = barredByCount(ones, zeros, span, opposite, least);
      if ((notZero | notOne) === 0) break;
    }
    zeros |= notOne;
    ones |= notZero;
    if ((zeros & ones) !== 0 || (zeros | ones) < 0) return false;
  }
  grid.settleOn(line, zeros, ones);
  return (zeros | ones) !== span || grid.lookalikes(line) === 0;
}

/** The quick part of `settle`, which looks at each changed line alone. */
export function settleLines(grid: Grid, grade: LineGrade): boolean {
  const counted = COUNTED[grade];
  for (let line = grid.takeChanged(); line >= 0; line = grid.takeChanged()) {
    if (!settleLine(grid, line, counted)) return false;
  }
  return true;
}

function bar(grid: Grid, line: number, barred: number, value: number): boolean {
  const cells = barred & grid.empty(line);
  if (cells !== 0) grid.place(line, cells, 1 - value);
  return cells !== 0;
}

/** One move by the techniques that compare lines or list their completions, if there is one. */
function compareLines(grid: Grid, grade: LineGrade): boolean {
  for (let line = 0; line < grid.lineCount; line++) {
    const mayList = grade === "hard" && grid.hasSigns;
    if (grid.empty(line) === 0 || (!mayList && grid.lookalikes(line) === 0)) continue;
    const ways = grade === "hard" ? fewCompletions(grid, line) : null;
    for (let value = 0; value < 2; value++) {
      const barred = ways ? barredByCompletions(ways, value) : barredByTwins(grid, line, value);
      if (bar(grid, line, barred, value)) return true;
    }
  }
  return false;
}

/**
 * Fills every cell that the techniques of `grade` and below can, many at a time and in any order:
 * the end is the same as that of their single steps. False when it meets a contradiction.
 */
export function settle(grid: Grid, grade: LineGrade): boolean {
  while (settleLines(grid, grade)) {
    if (grade === "easy" || grid.isFull() || !compareLines(grid, grade)) return true;
  }
  return false;
}
