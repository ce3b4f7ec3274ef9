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
  IMPOSSIBLE,
  joined,
} from "./line-logic.ts";
import { barredByTwins } from "./techniques/whole-lines.ts";

/** The grades whose techniques each work within one line. */
export type LineGrade = Exclude<Difficulty, "expert">;

/** The most that a line may lack of a symbol for a grade's techniques to count its places. */
const COUNTED: Readonly<Record<LineGrade, number>> = { easy: 0, medium: 1, hard: 15 };

/** All that a line alone bars of one symbol, or IMPOSSIBLE. */
function barredInLine(grid: Grid, line: number, value: number, counted: number): number {
  const own = grid.holding(line, value);
  const other = grid.holding(line, 1 - value);
  const span = grid.span(line);
  const equal = grid.equalSigns(line);
  const opposite = grid.oppositeSigns(line);
  const lacking = (grid.length(line) >> 1) - countBits(own);
  if (lacking < 0) return IMPOSSIBLE;

  let barred = barredByPairs(own) | barredBySandwiches(own);
  if ((equal | opposite) !== 0) {
    barred |= barredBySigns(own, other, equal, opposite);
    if (counted > 0) barred |= barredByEqualPairs(own, equal);
    if (counted > 0 && lacking === 1) barred |= joined(equal) & ~joined(equal & (own | (own >> 1)));
  }
  if (lacking === 0) return span & (barred | ~own);
  return (span & barred) | (lacking > counted ? 0 : barredByGaps(own, other, span, opposite));
}

/** The quick part of `settle`, which looks at each changed line alone. */
export function settleLines(grid: Grid, grade: LineGrade): boolean {
  const counted = COUNTED[grade];
  for (let line = grid.takeChanged(); line >= 0; line = grid.takeChanged()) {
    const notZero = barredInLine(grid, line, 0, counted);
    const notOne = barredInLine(grid, line, 1, counted);
    const zeros = grid.holding(line, 0);
    const ones = grid.holding(line, 1);
    if (notZero < 0 || notOne < 0 || ((zeros | notOne) & (ones | notZero)) !== 0) return false;
    if ((notOne & ~zeros) !== 0) grid.place(line, notOne & ~zeros, 0);
    if ((notZero & ~ones) !== 0) grid.place(line, notZero & ~ones, 1);
    if ((zeros | ones) === grid.span(line) && grid.lookalikes(line) !== 0) return false;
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
    if (grid.empty(line) === 0) continue;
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
