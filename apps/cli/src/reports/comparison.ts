import {
  type Reading,
  STRATEGIES,
  type StrategyName,
  type StrategyResult,
  solveWithStrategy,
} from "@gridwright/core";
import { duration, grouped, table } from "../io/terminal.ts";
import { headingOf } from "./heading.ts";
import type { Report } from "./report.ts";
import { exitOfSearch, recordOfSearch, statisticsOf, verdictOfSearch } from "./search.ts";
import type { SolveSettings } from "./solve.ts";

interface Run extends StrategyResult {
  readonly strategy: StrategyName;
  readonly ms: number;
}

/** When the plain search gave up, its true count is higher, and so is the saving. */
function savingOf(run: Run, plain: Run): string {
  if (run.gaveUp) return "gave up";
  if (run === plain || plain.nodes === 0) return "";
  const percent = Math.trunc((1 - run.nodes / plain.nodes) * 1000) / 10;
  return `${plain.gaveUp ? "over " : ""}${percent.toFixed(1)}%`;
}

export function comparisonReport(reading: Reading, { maxSteps, colours }: SolveSettings): Report {
  const { puzzle } = reading;
  const runs = (Object.keys(STRATEGIES) as StrategyName[]).map((strategy): Run => {
    const startedAt = performance.now();
    const search = solveWithStrategy(puzzle, strategy, { maxSteps, colours });
    return { ...search, strategy, ms: performance.now() - startedAt };
  });
  const settled = runs.findLast(({ gaveUp }) => !gaveUp) ?? runs[runs.length - 1];
  const rowOf = (run: Run) => [
    run.strategy,
    ...[run.nodes, run.backtracks, run.prunings].map(grouped),
    duration(run.ms),
    savingOf(run, runs[0]),
  ];
  return {
    puzzle,
    exit: exitOfSearch(settled),
    record: {
      ...recordOfSearch(reading, settled),
      strategies: runs.map((run) => ({
        strategy: run.strategy,
        ...statisticsOf(run),
        gaveUp: run.gaveUp,
      })),
    },
    text: (printer) => [
      printer.remark(headingOf(reading, verdictOfSearch(settled))),
      table([
        ["Strategy", "Nodes", "Backtracks", "Prunings", "Time", "Nodes saved"],
        ...runs.map(rowOf),
      ]),
    ],
    figure: () => (puzzle.kind === "colouring" ? { graph: puzzle } : { puzzle }),
  };
}
