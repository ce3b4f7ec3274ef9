import { PuzzleError, positionOf, type Reading, solve } from "@gridwright/core";
import { EXIT } from "../exit.ts";
import { eachReading, type ReadSettings } from "./each-reading.ts";
import { recordOf } from "./heading.ts";
import type { Figure, Report } from "./report.ts";

export interface ConvertSettings extends ReadSettings {
  readonly dropMarks: boolean;
}

const SHOWS_MARKS = ["emoji", "svg", "png"];

function figureOf({ puzzle, position }: Reading, { look, dropMarks }: ConvertSettings): Figure {
  if (puzzle.kind === "colouring") return { graph: puzzle };
  const view = dropMarks ? {} : { position };
  const [answer] = look.format === "pdf" ? solve(puzzle).solutions : [];
  return { puzzle, view, solution: answer === undefined ? undefined : positionOf(puzzle, answer) };
}

function convertReport(reading: Reading, settings: ConvertSettings): Report {
  const { puzzle, position, id, title } = reading;
  const { format } = settings.look;
  if (position && !settings.dropMarks && !SHOWS_MARKS.includes(format)) {
    const message = `The marks on this board would be lost in ${format}. Add --drop-marks to write the bare puzzle.`;
    throw new PuzzleError("lossy", message);
  }
  const labels = [id, title].filter((label) => label !== undefined);
  return {
    puzzle,
    exit: EXIT.done,
    record: { ...recordOf(reading), title },
    text: (pen) => [...labels.map((label) => pen.remark(String(label))), pen.puzzle(puzzle)],
    figure: () => figureOf(reading, settings),
  };
}

export const convertPieces = eachReading(convertReport);
