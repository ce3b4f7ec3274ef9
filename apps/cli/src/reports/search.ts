import type { SearchStatistics } from "@gridwright/core";
import { EXIT, type ExitCode } from "../exit.ts";
import { amount, grouped } from "../io/terminal.ts";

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

/** A count is only stated when it is known. */
export function recordOfSearch(
  search: Outcome & { readonly solutions: readonly unknown[] },
): object {
  const [solution] = search.solutions;
  if (!search.gaveUp) return { solutions: search.count, solution };
  return { solutions: null, solution, error: verdictOfSearch(search), code: "gave-up" };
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
