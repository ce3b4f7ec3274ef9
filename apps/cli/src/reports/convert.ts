import { PuzzleError, type Reading } from "@gridwright/core";
import { EXIT } from "../exit.ts";
import type { Format } from "../formats/format.ts";
import { boardReport } from "./board.ts";
import { eachReading, type ReadSettings } from "./each-reading.ts";
import { labelled, recordOf } from "./heading.ts";
import type { Figure, Report } from "./report.ts";

interface ConvertSettings extends ReadSettings {
  readonly dropMarks?: boolean;
  readonly dropColours?: boolean;
}

const SHOWS_MARKS: readonly Format[] = ["emoji", "svg", "png"];
const LOSES_COLOURS: readonly Format[] = ["emoji", "puzzlink"];

function loss(what: string, format: Format): PuzzleError {
  const message = `This board's ${what} would be lost in ${format}. Add --drop-${what} to go on without them.`;
  return new PuzzleError("lossy", message);
}

/** Drops the marks and colours that the flags allow, and refuses a format that would lose others. */
function kept(
  reading: Reading,
  { outputStyle: { format }, dropMarks, dropColours }: ConvertSettings,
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

function figureOf(reading: Reading): Figure {
  const { puzzle, position } = reading;
  return puzzle.kind === "colouring"
    ? { graph: labelled(puzzle, reading) }
    : { puzzle, view: { position } };
}

function convertReport(read: Reading, settings: ConvertSettings): Report {
  const reading = kept(read, settings);
  const { puzzle, id, title } = reading;
  // A sheet has answer pages, and a board without exactly one solution needs a warning.
  if (settings.outputStyle.format === "pdf" && puzzle.kind !== "colouring") {
    return boardReport(reading, puzzle, settings);
  }
  const labels = [id, title].filter((label) => label !== undefined);
  return {
    puzzle,
    exit: EXIT.done,
    record: { ...recordOf(reading), title },
    text: (printer) => [
      ...labels.map((label) => printer.remark(String(label))),
      printer.puzzle(puzzle),
    ],
    figure: () => figureOf(reading),
  };
}

export const convertPieces = eachReading(convertReport);
