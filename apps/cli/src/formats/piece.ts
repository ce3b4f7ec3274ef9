import { type Puzzle, PuzzleError, writePosition, writePuzzle } from "@gridwright/core";
import type { PrintedBoard, View } from "@gridwright/render";
import { type ExitCode, exitCodeOf } from "../exit.ts";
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
  /** Lines for standard error. */
  readonly warnings?: readonly string[];
  readonly assumptions?: readonly string[];
  /** The input that the assumptions are about. */
  readonly where?: string;
  /** The time that solving took; missing when the puzzle could not be read. */
  readonly ms?: number;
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

export async function toPiece(
  report: Report,
  outputStyle: OutputStyle,
  where: string,
): Promise<Piece> {
  const { exit } = report;
  const data = dataOf(report.record, outputStyle.format, report.puzzle);
  if (data !== undefined) return { exit, body: data };
  if (outputStyle.format === "text")
    return { exit, body: report.text(await printerFor(outputStyle.style)).join("\n") };
  const { body, warning } = await drawingOf(report, outputStyle);
  const warnings = [report.warning, warning].flatMap((text) => (text ? `${where}: ${text}` : []));
  return { exit, body, warnings };
}

interface Failure {
  readonly where: string;
  readonly error: PuzzleError;
  readonly message: string;
  readonly id?: string | number | bigint;
}

/** Data formats keep a line for a puzzle that failed, so that lines still match their input. */
export function failurePiece(
  { where, error, message, id }: Failure,
  { format }: OutputStyle,
): Piece {
  const text = `${where}: ${message}`;
  const record = { id, error: text, code: error.code, ...error.place };
  return { exit: exitCodeOf(error), body: dataOf(record, format), warnings: [text] };
}
