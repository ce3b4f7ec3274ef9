import {
  cellList,
  check,
  counted,
  type Diagnosis,
  type Position,
  type Puzzle,
  puzzleInfo,
  sentence,
  spotOfAll,
} from "@gridwright/core";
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
  /** The board with the person's own marks, or with what is wrong with it. */
  readonly view?: View;
  /** Pictures of solutions, which stay blurred until they are tapped. */
  readonly spoilers?: readonly View[];
  /** Whether there is anything left to give a hint on or to explain. */
  readonly open: boolean;
}

const CELLS_NAMED = 12;

function someCells(puzzle: Puzzle, cells: readonly number[]): string {
  const named = cellList(puzzleInfo(puzzle), cells.slice(0, CELLS_NAMED));
  return cells.length > CELLS_NAMED
    ? `${counted(cells.length, "cell")}, among them ${named}`
    : named;
}

/** A hint may be all that is wanted, so a solution is always behind a spoiler. */
function hiddenGrid(puzzle: Puzzle, solution: Position): string | null {
  const grid = gridText(puzzle, solution);
  return grid && `Tap to see a solution:\n${spoiler(grid)}`;
}

function severalFindings(puzzle: Puzzle, diagnosis: Diagnosis & { status: "several" }): Findings {
  const { solutions, differences: cells, repair } = diagnosis;
  return {
    heading: "🔀 Several solutions",
    colour: COLOURS.unsure,
    grid: hiddenGrid(puzzle, solutions[0]),
    details: lines(
      `Here are two, which differ at ${someCells(puzzle, cells)}.`,
      repair
        ? `To leave exactly one, ${repair.text}.`
        : "I found no single change that leaves one.",
    ),
    spoilers: solutions.map((position) => ({ position, highlight: { cells } })),
    open: true,
  };
}

function puzzleFindings(puzzle: Puzzle, diagnosis: Diagnosis): Findings {
  if (diagnosis.status === "several") return severalFindings(puzzle, diagnosis);
  if (diagnosis.status === "none") {
    const { conflict } = diagnosis;
    const details = sentence(conflict.text);
    const view = { errors: conflict };
    return { heading: "🚫 No solution", colour: COLOURS.bad, details, view, open: false };
  }
  const position = diagnosis.solution ?? undefined;
  const shown = {
    ...(position && { grid: hiddenGrid(puzzle, position), spoilers: [{ position }] }),
    open: true,
  };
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

function attemptFindings(puzzle: Puzzle, position: Position, diagnosis: Diagnosis): Findings {
  const verdict = check(puzzle, position);
  const onPuzzle = puzzleFindings(puzzle, diagnosis);
  const caveat =
    diagnosis.status !== "unique" && lines(`**${onPuzzle.heading}**`, onPuzzle.details);
  const spoilers = diagnosis.status === "several" ? onPuzzle.spoilers : [];
  if (verdict.status === "solved") {
    const details = lines("It keeps every rule.", caveat);
    return {
      ...onPuzzle,
      heading: "✅ Correct",
      colour: COLOURS.good,
      grid: gridText(puzzle, position),
      details,
      view: { position },
      spoilers,
    };
  }
  const { violations, remaining } = verdict;
  const stray = violations.length > 0 ? [] : strayCells(position, diagnosis);
  const errors = spotOfAll([{ cells: stray }, ...violations]);
  const isAmiss = violations.length + stray.length > 0;
  return {
    heading: isAmiss ? "❌ Not right yet" : `👍 No rule broken, ${remaining} to go`,
    colour: isAmiss ? COLOURS.bad : onPuzzle.colour,
    grid: onPuzzle.grid,
    details: lines(
      ...brokenRules(verdict),
      stray.length > 0 &&
        `No rule is broken, but the solution differs at ${someCells(puzzle, stray)}.`,
      caveat,
    ),
    view: { position, errors },
    spoilers,
    open: onPuzzle.open,
  };
}

/** Solves an untouched board, and checks one that has been played on or is full. */
export function findingsOn(
  puzzle: Puzzle,
  played: Position | undefined,
  diagnosis: Diagnosis,
): Findings {
  const { givens } = puzzleInfo(puzzle);
  const position = played ?? givens;
  const isTouched = position.some((value, cell) => value !== null && value !== givens[cell]);
  return isTouched || check(puzzle, givens).remaining === 0
    ? attemptFindings(puzzle, position, diagnosis)
    : puzzleFindings(puzzle, diagnosis);
}
