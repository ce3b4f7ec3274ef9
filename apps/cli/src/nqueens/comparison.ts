import { type NQueensMethod, nQueensSolutions } from "@gridwright/core";
import { Progress } from "../io/progress.ts";
import { duration, grouped, table } from "../io/terminal.ts";
import { NQUEENS_METHODS } from "./count.ts";

export const SMALLEST_COMPARED = 6;
/** Quick work is repeated for this long, to rise above the clock's grain and the compiler's warm-up. */
const LEAST_MS = 30;

interface Race {
  readonly iterativeMs: number;
  readonly recursiveMs: number;
  /** How much longer the recursive method took. */
  readonly percent: number;
}

interface Row {
  readonly size: number;
  readonly solutions: number;
  readonly first: Race;
  readonly all: Race;
}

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

function race(work: (method: NQueensMethod) => void): Race {
  const [iterativeMs, recursiveMs] = NQUEENS_METHODS.map((method) => bestTime(() => work(method)));
  return { iterativeMs, recursiveMs, percent: Math.round((recursiveMs / iterativeMs - 1) * 100) };
}

function rowFor(size: number): Row {
  let solutions = 0;
  const first = race((method) => nQueensSolutions(size, { method }).next());
  const all = race((method) => {
    solutions = 0;
    for (const _ of nQueensSolutions(size, { method })) solutions++;
  });
  return { size, solutions, first, all };
}

function tableOf(rows: readonly Row[]): string {
  const headings = (goal: string) => [`${goal}: iterative`, "recursive", "difference"];
  const cells = ({ iterativeMs, recursiveMs, percent }: Race) => [
    duration(iterativeMs),
    duration(recursiveMs),
    `${percent > 0 ? "+" : ""}${percent}%`,
  ];
  return table([
    ["N", "Solutions", ...headings("First"), ...headings("All")],
    ...rows.map(({ size, solutions, first, all }) => [
      String(size),
      grouped(solutions),
      ...cells(first),
      ...cells(all),
    ]),
  ]);
}

function csvOf(rows: readonly Row[]): string {
  const headings = (goal: string) => Object.keys(rows[0].first).map((name) => `${goal}.${name}`);
  return [
    ["size", "solutions", ...headings("first"), ...headings("all")],
    ...rows.map(({ size, solutions, first, all }) => [
      size,
      solutions,
      ...Object.values(first),
      ...Object.values(all),
    ]),
  ].join("\n");
}

function textOf(rows: readonly Row[], format: string): string {
  if (format === "json") return JSON.stringify(rows, null, 2);
  if (format === "jsonl") return rows.map((row) => JSON.stringify(row)).join("\n");
  return format === "csv" ? csvOf(rows) : tableOf(rows);
}

export function comparisonText(largest: number, format: string): string {
  const progress = new Progress("sizes");
  const rows = [];
  for (let size = SMALLEST_COMPARED; size <= largest; size++) {
    rows.push(rowFor(size));
    progress.update(rows.length);
  }
  progress.clear();
  return `${textOf(rows, format)}\n`;
}
