import {
  applyAction,
  coordinatesOf,
  counted,
  explain,
  gameState,
  interpret,
  type Move,
  NEW_GAME,
  type Puzzle,
  PuzzleError,
  puzzleInfo,
  type Reading,
  type Shape,
  type Step,
  viewGame,
} from "@gridwright/core";
import { boardReport } from "./board.ts";
import { eachReading } from "./each-reading.ts";
import { headingOf } from "./heading.ts";
import type { Report } from "./report.ts";
import type { SolveSettings } from "./solve.ts";

interface ExplainSettings extends SolveSettings {
  /** The step that a picture shows, from 1. */
  readonly step?: number;
}

/** In JSON a cell is `[row, column]`, as in a puzzle's own fields. */
export function moveRecords(shape: Shape, moves: readonly Move[]): object[] {
  return moves.map(({ cell, value }) => ({ cell: coordinatesOf(shape, cell), value }));
}

export function stepRecord(puzzle: Puzzle, step: Step): object {
  const shape = puzzleInfo(puzzle);
  return {
    technique: step.technique,
    text: step.text,
    cells: step.cells.map((cell) => coordinatesOf(shape, cell)),
    clues: step.clues,
    places: moveRecords(shape, step.places),
    rulesOut: moveRecords(shape, step.rulesOut),
    chain: step.chain?.map((link) => stepRecord(puzzle, link)),
  };
}

function stepFigure(puzzle: Puzzle, steps: readonly Step[], number: number) {
  const step = steps[number - 1];
  if (!step) {
    throw new PuzzleError(
      "invalid-request",
      `There is no step ${number}: this board has ${counted(steps.length, "step")}.`,
    );
  }
  let game = NEW_GAME;
  for (const earlier of steps.slice(0, number - 1)) {
    const stage = { ...earlier, stage: "move" } as const;
    const { edits } = interpret(puzzle, gameState(puzzle, game), { type: "hint", stage });
    game = applyAction(puzzle, game, { type: "turn", edits });
  }
  const { position } = viewGame(puzzle, game, { automaticCrosses: true }).view;
  return {
    puzzle,
    view: { position, highlight: step, places: step.places, rulesOut: step.rulesOut },
  };
}

function explainReport(reading: Reading, settings: ExplainSettings): Report {
  const { puzzle } = reading;
  if (puzzle.kind === "colouring") {
    throw new PuzzleError(
      "invalid-request",
      "A map has no step-by-step explanation; try solve --compare.",
    );
  }
  const solved = boardReport(reading, puzzle, settings);
  const { steps, difficulty, rating } = explain(puzzle);
  const count = counted(steps.length, "step");
  const verdict = difficulty
    ? `${difficulty}, in ${count}, rated ${rating}`
    : `reasoning stops after ${count}, so the exact solver answers`;
  const width = String(steps.length).length;
  const lineFor = ({ text, technique }: Step, index: number) =>
    `${String(index + 1).padStart(width)}. ${text} [${technique}]`;
  const { step = 1, outputStyle } = settings;
  const isSheet = outputStyle.format === "pdf";
  const caption =
    !isSheet && steps[step - 1] && `Step ${step} of ${steps.length}: ${steps[step - 1].text}`;
  return {
    ...solved,
    warning: [caption, solved.warning].filter(Boolean).join(" "),
    record: {
      ...solved.record,
      difficulty,
      rating,
      steps: steps.map((step) => stepRecord(puzzle, step)),
    },
    text: (printer) => [
      printer.remark(headingOf(reading, verdict)),
      printer.puzzle(puzzle),
      ["", ...steps.map(lineFor), ""].join("\n"),
      ...solved.text(printer),
    ],
    figure: () => (isSheet ? solved.figure() : stepFigure(puzzle, steps, step)),
  };
}

export const explainPieces = eachReading(explainReport);
