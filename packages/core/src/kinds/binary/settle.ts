import { countBits } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import type { Difficulty } from "../../reasoning/grade.ts";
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

/** What pairs joined by `=` bar before their symbol is known. `half` is the line's quota. */
function barredByEquals(own: number, equal: number, half: number): number {
  const unsettled = equal & ~own & ~(own >> 1);
  if (unsettled === 0) return 0;
  return countBits(own) + 1 === half ? joined(unsettled) : barredByEqualPairs(own, unsettled);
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
  const equal = grid.equalSigns(line);
  const opposite = grid.oppositeSigns(line);
  let zeros = grid.holding(line, 0);
  let ones = grid.holding(line, 1);
  for (;;) {
    let notZero = barredByPairs(zeros) | barredBySandwiches(zeros);
    let notOne = barredByPairs(ones) | barredBySandwiches(ones);
    if ((equal | opposite) !== 0) {
      notZero |= barredBySigns(zeros, ones, equal, opposite);
      notOne |= barredBySigns(ones, zeros, equal, opposite);
    }
    if (equal !== 0 && counted > 0) {
      notZero |= barredByEquals(zeros, equal, half);
      notOne |= barredByEquals(ones, equal, half);
    }
    notZero &= span & ~ones;
    notOne &= span & ~zeros;
    if ((notZero | notOne) === 0) {
      const zerosLacking = half - countBits(zeros);
      const onesLacking = half - countBits(ones);
      // Every gap now has two empty cells or more, so only the scarcer symbol can run short.
      const least = Math.min(zerosLacking, onesLacking);
      if (least > counted) break;
      if (zerosLacking === least) notZero = barredByCount(zeros, ones, span, opposite, least);
      if (onesLacking === least) notOne = barredByCount(ones, zeros, span, opposite, least);
      if ((notZero | notOne) === 0) break;
    }
    zeros |= notOne;
    ones |= notZero;
    // IMPOSSIBLE, being negative, leaves its sign in the masks.
    if ((zeros & ones) !== 0 || (zeros | ones) < 0) return false;
  }
  grid.update(line, zeros, ones);
  return (zeros | ones) !== span || grid.matchingLines(line) === 0;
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
  const needsTwins = grade !== "hard" || !grid.hasSigns;
  for (let line = 0; line < grid.lineCount; line++) {
    if (grid.empty(line) === 0 || (needsTwins && grid.matchingLines(line) === 0)) continue;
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

/** Goes as `settle` does on a board that has a solution, but only until it fills `cell`. */
export function settlesCell(grid: Grid, grade: LineGrade, cell: Cell): boolean {
  const row = (cell / grid.columns) | 0;
  const bit = 1 << (cell - row * grid.columns);
  const counted = COUNTED[grade];
  while ((grid.known(row) & bit) === 0) {
    const line = grid.takeChanged();
    if (line >= 0) settleLine(grid, line, counted);
    else if (grade === "easy" || !compareLines(grid, grade)) return false;
  }
  return true;
}
