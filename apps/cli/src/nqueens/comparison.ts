import { type NQueensMethod, nQueensSolutions } from "@gridwright/core";
import { NQUEENS_METHODS } from "@gridwright/core/internal";
import { Progress } from "../io/progress.ts";
import { duration, grouped, table } from "../io/terminal.ts";

export const SMALLEST_COMPARED = 6;
/** Quick work is repeated for this long, to rise above the clock's grain and the compiler's warm-up. */
const LEAST_MS = 30;

function bestTime(work: () => void): number {
  const end = performance.now() + LEAST_MS;
  let best = Number.POSITIVE_INFINITY;
  do {
    const startedAt = performance.now();
    work();
    best = Math.min(best, performance.now() - startedAt);
  } while (performance.now() < end);
  return best;
}

function timeCells(work: (method: NQueensMethod) => void): string[] {
  const [iterative, recursive] = NQUEENS_METHODS.map((method) => bestTime(() => work(method)));
  const percent = (recursive / iterative - 1) * 100;
  return [
    duration(iterative),
    duration(recursive),
    `${percent >= 0 ? "+" : ""}${percent.toFixed(0)}%`,
  ];
}

function rowFor(size: number): string[] {
  let solutions = 0;
  const toFirst = timeCells((method) => nQueensSolutions(size, { method }).next());
  const toAll = timeCells((method) => {
    solutions = 0;
    for (const _ of nQueensSolutions(size, { method })) solutions++;
  });
  return [String(size), grouped(solutions), ...toFirst, ...toAll];
}

export function comparisonTable(largest: number): string {
  const progress = new Progress("sizes");
  const rows = [];
  for (let size = SMALLEST_COMPARED; size <= largest; size++) {
    rows.push(rowFor(size));
    progress.update(rows.length);
  }
  progress.clear();
  const header = [
    "N",
    "Solutions",
    "First: iterative",
    "recursive",
    "difference",
    "All: iterative",
    "recursive",
    "difference",
  ];
  return `${table([header, ...rows])}\n`;
}
