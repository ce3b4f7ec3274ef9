import {
  cellList,
  check,
  type Diagnosis,
  diagnose,
  grade,
  type Position,
  type Puzzle,
  positionOf,
  puzzleInfo,
  type Reading,
  sentence,
  solve,
  solveWithStrategy,
} from "@gridwright/core";
import type { View } from "@gridwright/render";
import { headingOf, verdictLines } from "./heading.ts";
import type { Printer, Report } from "./report.ts";
import {
  exitOfSearch,
  recordOfSearch,
  statisticsLine,
  statisticsOf,
  verdictOfSearch,
} from "./search.ts";
import type { SolveSettings } from "./solve.ts";

function findingsOf(puzzle: Puzzle, diagnosis?: Diagnosis): string[] {
  if (diagnosis?.status === "none") return [sentence(diagnosis.conflict.text)];
  if (diagnosis?.status !== "several") return [];
  const { differences, repair } = diagnosis;
  return [
    `Two solutions differ at ${cellList(puzzleInfo(puzzle), differences)}.`,
    repair
      ? `To make it unique, ${repair.text}.`
      : "No single change was found that makes it unique.",
  ];
}

/** One view for each solution to show, or one of the conflict when there is none. */
function viewsOf(solutions: readonly Position[], diagnosis?: Diagnosis): View[] {
  if (diagnosis?.status === "none") return [{ errors: diagnosis.conflict }];
  if (diagnosis?.status !== "several")
    return solutions.slice(0, 1).map((position) => ({ position }));
  return diagnosis.solutions.map((position) => ({
    position,
    highlight: { cells: diagnosis.differences },
  }));
}

function drawn(printer: Printer, puzzle: Puzzle, views: readonly View[]): string[] {
  return views.flatMap(({ position, ...view }, index) =>
    [
      ...(views.length > 1 ? [printer.remark(index === 0 ? "One solution:" : "Another:")] : []),
      (position ? printer.position(puzzle, { ...view, position }) : printer.sketch(puzzle, view)) ??
        [],
    ].flat(),
  );
}

export function boardReport(reading: Reading, puzzle: Puzzle, settings: SolveSettings): Report {
  const { strategy, maxSteps, stats } = settings;
  const search = strategy
    ? solveWithStrategy(puzzle, strategy, { maxSteps })
    : solve(puzzle, { maxSteps });
  const isSound = search.count === 1 && !search.gaveUp;
  const diagnosis =
    settings.diagnose && !isSound && !search.gaveUp ? diagnose(puzzle, { maxSteps }) : undefined;
  const findings = findingsOf(puzzle, diagnosis);
  const verdict = verdictOfSearch(search);
  const views = () =>
    viewsOf(
      search.solutions.map((solution) => positionOf(puzzle, solution)),
      diagnosis,
    );
  const marks = () => (reading.position ? verdictLines(check(puzzle, reading.position)) : []);
  const record = recordOfSearch(reading, search);
  if (diagnosis) record.diagnosis = findings.join(" ");
  if (stats) record.stats = statisticsOf(search);
  return {
    puzzle,
    exit: exitOfSearch(search),
    record,
    warning: isSound ? undefined : [sentence(verdict), ...findings].join(" "),
    text: (printer) => [
      ...[headingOf(reading, verdict), ...findings].map(printer.remark),
      ...marks().map((line) => printer.remark(`Your marks: ${line}`)),
      ...drawn(printer, puzzle, views()),
      ...(stats ? [printer.remark(statisticsLine(search))] : []),
    ],
    figure() {
      const [view] = views();
      if (settings.outputStyle.format !== "pdf") return { puzzle, view };
      const title = reading.title ?? reading.id?.toString();
      return { puzzle, title, label: grade(puzzle) ?? undefined, solution: view?.position };
    },
  };
}
