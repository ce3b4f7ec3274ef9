import { type Puzzle, PuzzleError, writePosition, writePuzzle } from "@gridwright/core";
import type { PrintedBoard, View } from "@gridwright/render";
import { type ExitCode, exitCodeOf } from "../exit.ts";
import { explainError } from "../io/problems.ts";
import { oneLine, type TextStyle } from "../io/terminal.ts";
import type { Printer, Report } from "../reports/report.ts";
import { dataOf } from "./data.ts";
import { isNotation, isPicture, type OutputStyle } from "./format.ts";

const plainPrinter: Printer = {
  puzzle: (puzzle) => writePuzzle(puzzle, "text"),
  position: (puzzle, { position }) => writePosition(puzzle, position),
  sketch: () => undefined,
  remark: (text) => `# ${oneLine(text)}`,
};

async function printerFor({ boxed, colour }: TextStyle): Promise<Printer> {
  if (!boxed) return plainPrinter;
  const { renderText } = await import("@gridwright/render");
  const draw = (puzzle: Puzzle, view: View = {}) => renderText(puzzle, { ...view, colour });
  return {
    puzzle: (puzzle) => (puzzle.kind === "colouring" ? plainPrinter.puzzle(puzzle) : draw(puzzle)),
    position: draw,
    sketch: draw,
    remark: oneLine,
  };
}

/** A PDF is laid out from all of its boards at once, so its pieces are still boards. */
export type Body = string | Uint8Array | PrintedBoard;

/** One puzzle's share of the output, as plain data from a worker. */
export interface Piece {
  readonly exit: ExitCode;
  readonly body?: Body;
  /** Sentences for standard error, about the input that `where` names. */
  readonly warnings?: readonly string[];
  assumption?: string;
  where?: string;
  /** The time that solving took; missing when the puzzle could not be read. */
  ms?: number;
}

async function drawingOf(
  report: Report,
  outputStyle: OutputStyle,
): Promise<{ body: Body; warning?: string }> {
  const { format } = outputStyle;
  if (isNotation(format)) return { body: writePuzzle(report.puzzle, format) };
  if (format === "pdf") {
    const figure = report.figure();
    if ("graph" in figure)
      throw new PuzzleError("lossy", "A sheet holds boards, not maps; choose svg or png.");
    const { view: _, ...board } = figure;
    return { body: board };
  }
  const { emojiOf, pictureOf, sceneOf } = await import("./pictures.ts");
  if (!isPicture(format)) return emojiOf(report.figure());
  return { body: await pictureOf(sceneOf(report.figure(), outputStyle), format) };
}

async function pieceForPeople(report: Report, outputStyle: OutputStyle): Promise<Piece> {
  const { exit } = report;
  if (outputStyle.format === "text")
    return { exit, body: report.text(await printerFor(outputStyle.style)).join("\n") };
  const { body, warning } = await drawingOf(report, outputStyle);
  return { exit, body, warnings: [report.warning, warning].flatMap((text) => text || []) };
}

/** Formats for programs are written at once. The others may have to load the code that draws. */
export function toPiece(report: Report, outputStyle: OutputStyle): Piece | Promise<Piece> {
  const body = dataOf(report.record, outputStyle.format, report.puzzle);
  return body === undefined ? pieceForPeople(report, outputStyle) : { exit: report.exit, body };
}

/** Data formats keep a line for a puzzle that failed, so that lines still match their input. */
export function failurePiece(
  where: string,
  error: PuzzleError,
  id: string | number | bigint | undefined,
  { format }: OutputStyle,
): Piece {
  const message = explainError(error);
  const record = { id, error: `${where}: ${message}`, code: error.code, ...error.place };
  return { exit: exitCodeOf(error), body: dataOf(record, format), warnings: [message], where };
}
