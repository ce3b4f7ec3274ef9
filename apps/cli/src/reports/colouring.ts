import {
  type Colouring,
  colourGraph,
  counted,
  type Graph,
  type Reading,
  sentence,
  solveWithStrategy,
} from "@gridwright/core";
import { EXIT } from "../exit.ts";
import { oneLine } from "../io/terminal.ts";
import { headingOf, labelled, recordOf } from "./heading.ts";
import type { Report } from "./report.ts";
import { statisticsLine, statisticsOf } from "./search.ts";
import type { SolveSettings } from "./solve.ts";

/** A strategy finds the colouring itself, but takes the bounds from the fast search. */
function colouringOf(graph: Graph, { colours, maxSteps, strategy }: SolveSettings): Colouring {
  const fast = colourGraph(graph, { colours, maxSteps });
  if (!strategy) return fast;
  const search = solveWithStrategy(graph, strategy, {
    limit: 1,
    maxSteps,
    colours: colours ?? fast.upperBound,
  });
  const [solution = null] = search.solutions;
  const used = solution && new Set(solution).size;
  return { ...fast, ...search, solution, colours: used, optimal: used === fast.lowerBound };
}

function verdictOf(
  { colours, optimal, gaveUp, lowerBound, upperBound }: Colouring,
  asked?: number,
): string {
  const bounds =
    lowerBound === upperBound
      ? `the fewest is ${lowerBound}`
      : `the fewest is between ${lowerBound} and ${upperBound}`;
  const tooFew = counted(asked ?? 0, "colour");
  if (colours === null)
    return gaveUp ? `gave up; ${bounds}` : `impossible with ${tooFew}; ${bounds}`;
  if (optimal) return `${counted(colours, "colour")}, proved to be the fewest`;
  return `${gaveUp ? "gave up with " : ""}${counted(colours, "colour")}; ${bounds}`;
}

export function colouringReport(reading: Reading, graph: Graph, settings: SolveSettings): Report {
  const { colourNames, stats } = settings;
  const result = colouringOf(graph, settings);
  const { solution, colours, optimal, gaveUp, lowerBound, upperBound } = result;
  const verdict = verdictOf(result, settings.colours);
  const exit = gaveUp ? EXIT.gaveUp : solution ? EXIT.done : EXIT.wrong;
  // Swapping two colours gives another solution.
  const solutions = solution ? Math.min(settings.colours ?? upperBound, 2) : gaveUp ? null : 0;
  const shown = labelled(graph, reading);
  const lineFor = (colour: number, node: number) =>
    oneLine(`${shown.names?.[node] ?? node}: ${colourNames?.[colour] ?? colour}`);
  return {
    puzzle: graph,
    exit,
    record: {
      ...recordOf(reading),
      solutions,
      colours,
      optimal,
      lowerBound,
      upperBound,
      solution: solution ?? undefined,
      colourNames,
      ...(gaveUp && { gaveUp }),
      ...(solutions === null && { error: verdict, code: "gave-up" }),
      ...(stats && { stats: statisticsOf(result) }),
    },
    warning: exit === EXIT.done ? undefined : sentence(verdict),
    text: (printer) => [
      printer.remark(headingOf(reading, verdict)),
      ...(solution ?? []).map(lineFor),
      ...(stats ? [printer.remark(statisticsLine(result))] : []),
    ],
    figure: () => ({ graph: shown, colouring: solution ?? undefined, colourNames }),
  };
}
