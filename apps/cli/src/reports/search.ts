import type { Reading, SearchStatistics } from "@gridwright/core";
import { EXIT, type ExitCode } from "../exit.ts";
import { amount, grouped } from "../io/terminal.ts";
import { recordOf } from "./heading.ts";

interface Outcome {
  readonly count: number;
  readonly gaveUp: boolean;
  readonly steps: number;
}

export function exitOfSearch({ count, gaveUp }: Outcome): ExitCode {
  if (gaveUp) return EXIT.gaveUp;
  return count === 0 ? EXIT.wrong : EXIT.done;
}

export function verdictOfSearch({ count, gaveUp, steps }: Outcome): string {
  if (!gaveUp) return ["no solution", "exactly one solution", "several solutions"][count];
  const known =
    count > 0
      ? "there is a solution, but it may not be the only one"
      : "there may still be a solution";
  return `gave up after ${amount(steps, "step")}; ${known}`;
}

/** The puzzle's line of JSON, with what a search found. A count is only stated when it is known. */
export function recordOfSearch(
  reading: Reading,
  search: Outcome & { readonly solutions: readonly unknown[] },
): Record<string, unknown> {
  const record = recordOf(reading);
  record.solutions = search.gaveUp ? null : search.count;
  record.solution = search.solutions[0];
  return search.gaveUp ? { ...record, error: verdictOfSearch(search), code: "gave-up" } : record;
}

export function statisticsOf({
  nodes,
  backtracks,
  prunings,
  steps,
}: Partial<SearchStatistics>): Record<string, number> {
  const known = Object.entries({ nodes, backtracks, prunings, steps });
  return Object.fromEntries(
    known.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

export function statisticsLine(search: Partial<SearchStatistics>): string {
  const figures = Object.entries(statisticsOf(search)).map(
    ([name, value]) => `${name} ${grouped(value)}`,
  );
  return `Search: ${figures.join(", ")}.`;
}
