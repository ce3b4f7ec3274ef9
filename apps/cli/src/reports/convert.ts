import { PuzzleError, positionOf, type Reading, solve } from "@gridwright/core";
import { EXIT } from "../exit.ts";
import type { Format } from "../formats/format.ts";
import { eachReading, type ReadSettings } from "./each-reading.ts";
import { recordOf } from "./heading.ts";
import type { Figure, Report } from "./report.ts";

export interface ConvertSettings extends ReadSettings {
  readonly dropMarks?: boolean;
  readonly dropColours?: boolean;
}

const SHOWS_MARKS: readonly Format[] = ["emoji", "svg", "png"];
const LOSES_COLOURS: readonly Format[] = ["emoji", "puzzlink"];

function loss(what: string, format: Format): PuzzleError {
  const message = `This board's ${what} would be lost in ${format}. Add --drop-${what} to go on without them.`;
  return new PuzzleError("lossy", message);
}

/** The reading less what may be dropped, or a refusal if the format would drop more. */
function kept(
  reading: Reading,
  { look: { format }, dropMarks, dropColours }: ConvertSettings,
): Reading {
  const { puzzle, position } = reading;
  const hasColours = "colours" in puzzle;
  if (position && !dropMarks && !SHOWS_MARKS.includes(format)) throw loss("marks", format);
  if (hasColours && !dropColours && LOSES_COLOURS.includes(format)) throw loss("colours", format);
  return {
    ...reading,
    puzzle: hasColours && dropColours ? { ...puzzle, colours: undefined } : puzzle,
    position: dropMarks ? undefined : position,
  };
}

function figureOf({ puzzle, position }: Reading, format: Format): Figure {
  if (puzzle.kind === "colouring") return { graph: puzzle };
  const [answer] = format === "pdf" ? solve(puzzle).solutions : [];
  return {
    puzzle,
    view: { position },
    solution: answer === undefined ? undefined : positionOf(puzzle, answer),
  };
}

function convertReport(read: Reading, settings: ConvertSettings): Report {
  const reading = kept(read, settings);
  const { puzzle, id, title } = reading;
  const labels = [id, title].filter((label) => label !== undefined);
  return {
    puzzle,
    exit: EXIT.done,
    record: { ...recordOf(reading), title },
    text: (pen) => [...labels.map((label) => pen.remark(String(label))), pen.puzzle(puzzle)],
    figure: () => figureOf(reading, settings.look.format),
  };
}

export const convertPieces = eachReading(convertReport);
