import { check, type Diagnosis, type Position, type Puzzle } from "@gridwright/core";
import { cellList, counted, kindOf, sentence, spotOfAll } from "@gridwright/core/internal";
import type { View } from "@gridwright/render";
import { spoiler } from "discord.js";
import { gridText } from "../views/pictures.ts";
import { brokenRules, COLOURS, lines } from "../views/text.ts";

/** What `/solve` has to say about a board. */
interface Findings {
  readonly heading: string;
  readonly colour: number;
  readonly grid?: string | null;
  readonly details?: string;
  /** One picture each. */
  readonly views: readonly View[];
  /** Whether there is anything left to give a hint on or to explain. */
  readonly open: boolean;
}

const CELLS_NAMED = 12;

function someCells(puzzle: Puzzle, cells: readonly number[]): string {
  const named = cellList(kindOf(puzzle).form.shape(puzzle), cells.slice(0, CELLS_NAMED));
  return cells.length > CELLS_NAMED
    ? `${counted(cells.length, "cell")}, among them ${named}`
    : named;
}

function severalFindings(puzzle: Puzzle, diagnosis: Diagnosis & { status: "several" }): Findings {
  const { solutions, differences: cells, repair } = diagnosis;
  return {
    heading: "🔀 Several solutions",
    colour: COLOURS.unsure,
    grid: gridText(puzzle, solutions[0]),
    details: lines(
      `Here are two, which differ at ${someCells(puzzle, cells)}.`,
      repair
        ? `To leave exactly one, ${repair.text}.`
        : "I found no single change that leaves one.",
    ),
    views: solutions.map((position) => ({ position, highlight: { cells } })),
    open: true,
  };
}

function puzzleFindings(puzzle: Puzzle, diagnosis: Diagnosis): Findings {
  if (diagnosis.status === "several") return severalFindings(puzzle, diagnosis);
  if (diagnosis.status === "none") {
    const { conflict } = diagnosis;
    const details = sentence(conflict.text);
    const views = [{ errors: conflict }];
    return { heading: "🚫 No solution", colour: COLOURS.bad, details, views, open: false };
  }
  const position = diagnosis.solution ?? undefined;
  const shown = { grid: position && gridText(puzzle, position), views: [{ position }], open: true };
  if (diagnosis.status === "unique") {
    return { ...shown, heading: "✅ Exactly one solution", colour: COLOURS.good };
  }
  const details = position
    ? "Here is one solution, but the search ran out of steps before showing it to be the only one."
    : "The search ran out of steps. The board may still have a solution.";
  return { ...shown, heading: "⏳ I gave up", colour: COLOURS.unsure, details };
}

/** The moves that break no rule, but that the one solution does not have. */
function strayCells(position: Position, diagnosis: Diagnosis): number[] {
  if (diagnosis.status !== "unique") return [];
  const isStray = (cell: number) =>
    position[cell] !== null && position[cell] !== diagnosis.solution[cell];
  return [...position.keys()].filter(isStray);
}

/** The solution stays behind a spoiler, since a hint may be all that is wanted. */
function attemptFindings(puzzle: Puzzle, position: Position, diagnosis: Diagnosis): Findings {
  const verdict = check(puzzle, position);
  const onPuzzle = puzzleFindings(puzzle, diagnosis);
  const caveat =
    diagnosis.status !== "unique" && lines(`**${onPuzzle.heading}**`, onPuzzle.details);
  const others = diagnosis.status === "several" ? onPuzzle.views : [];
  if (verdict.status === "solved") {
    const details = lines("It keeps every rule.", caveat);
    const views = [{ position }, ...others];
    return {
      ...onPuzzle,
      heading: "✅ Correct",
      colour: COLOURS.good,
      grid: gridText(puzzle, position),
      details,
      views,
    };
  }
  const { violations, remaining } = verdict;
  const stray = violations.length > 0 ? [] : strayCells(position, diagnosis);
  const errors = spotOfAll([{ cells: stray }, ...violations]);
  const isAmiss = violations.length + stray.length > 0;
  return {
    heading: isAmiss ? "❌ Not right yet" : `👍 No rule broken, ${remaining} to go`,
    colour: isAmiss ? COLOURS.bad : onPuzzle.colour,
    grid: onPuzzle.grid && `Tap to see a solution:\n${spoiler(onPuzzle.grid)}`,
    details: lines(
      ...brokenRules(verdict),
      stray.length > 0 &&
        `No rule is broken, but the solution differs at ${someCells(puzzle, stray)}.`,
      caveat,
    ),
    views: [{ position, errors }, ...others],
    open: onPuzzle.open,
  };
}

/** Solves an untouched board, and checks one that has been played on or is full. */
export function findingsOn(
  puzzle: Puzzle,
  played: Position | undefined,
  diagnosis: Diagnosis,
): Findings {
  const { form, rules } = kindOf(puzzle);
  const givens = form.givens(puzzle);
  const position = played ?? givens;
  const isTouched = position.some((value, cell) => value !== null && value !== givens[cell]);
  return isTouched || rules.remaining(puzzle, givens) === 0
    ? attemptFindings(puzzle, position, diagnosis)
    : puzzleFindings(puzzle, diagnosis);
}
