import { bitsOf, lowestBit } from "../../../grid/bits.ts";
import { listOf } from "../../../grid/wording.ts";
import { barredByCompletions, fewCompletions } from "../completions.ts";
import type { Grid } from "../grid.ts";
import { inWords } from "../labels.ts";
import { type LineTechnique, twinsOf } from "./technique.ts";

/** A line's last `value` cannot go where a finished line that it looks like has it. */
export function barredByTwins(grid: Grid, line: number, value: number): number {
  if (grid.lacking(line, value) !== 1) return 0;
  const first = grid.firstParallel(line);
  let barred = 0;
  for (let rest = grid.matchingLines(line); rest !== 0; rest &= rest - 1) {
    barred |= grid.holding(first + lowestBit(rest), value);
  }
  return barred;
}

export const twinLine: LineTechnique = {
  name: "twin-line",
  title: "Twin line",
  grade: "medium",
  only: "binary",
  lesson:
    "No two rows may be the same, and no two columns. When a nearly full line matches a finished one so far, it must end differently. So its last symbol of a kind cannot go where the finished line has that symbol.",
  comparesLines: true,
  barred: barredByTwins,
  brief: ({ line, value }, _grid, labels) =>
    `${labels.line(line)} must not copy a finished line, which limits where its last ${labels.symbol(value)} can go`,
  support: (grid, line) => grid.known(line),
  reason({ line, value }, grid, labels) {
    const twins = twinsOf(grid, line).map((twin) => labels.line(twin));
    return `${labels.line(line)} matches ${listOf(twins)} so far, and would become a copy if its last ${labels.symbol(value)} went in the same place`;
  },
};

export const lineCompletion: LineTechnique = {
  name: "line-completion",
  title: "Line completion",
  grade: "hard",
  lesson:
    "When a line has few empty cells, list every way to finish it that obeys the rules. If a cell has the same symbol in all of them, fill it in.",
  comparesLines: true,
  barred(grid, line, value) {
    const ways = fewCompletions(grid, line);
    return ways?.length ? barredByCompletions(ways, value) : 0;
  },
  support: (grid, line) => grid.known(line),
  reason({ line }, grid, labels) {
    const indexes = bitsOf(grid.empty(line));
    const ways = (fewCompletions(grid, line) ?? []).map((ones) =>
      labels.pattern(indexes.map((index) => (ones >> index) & 1)),
    );
    const twins = twinsOf(grid, line).map((twin) => labels.line(twin));
    const proviso = twins.length > 0 ? ` without copying ${listOf(twins, "or")}` : "";
    const count = ways.length === 1 ? "one way" : `${inWords(ways.length)} ways`;
    return `the empty cells of ${labels.line(line)} can be filled in only ${count}${proviso} (${listOf(ways, "or")})`;
  },
  brief: ({ line }, _grid, labels) =>
    `the few ways to finish ${labels.line(line)} all agree on some of its cells`,
};
