import { type AnyPuzzle, PuzzleError, writePuzzle } from "@gridwright/core";
import { csvRow } from "@gridwright/core/internal";
import type { PrintedBoard } from "@gridwright/render/internal";
import { type ExitCode, exitCodeOf } from "../exit.ts";
import type { Report } from "../reports/report.ts";
import { type Format, isPicture, type Look } from "./format.ts";
import { penFor } from "./pens.ts";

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

function dataOf(record: object, format: Format, puzzle?: AnyPuzzle): string | undefined {
  if (format === "jsonl") return JSON.stringify(record);
  if (format === "json") return readableJson(record);
  return format === "csv" ? csvRow({ ...record, puzzle }) : undefined;
}

/** A field to a line: indenting every level would give each number of a grid a line of its own. */
function readableJson(record: object): string {
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`).join(",\n")}\n}`;
}

async function drawingOf(report: Report, look: Look): Promise<{ body: Body; warning?: string }> {
  const { format } = look;
  if (format === "tatham" || format === "puzzlink")
    return { body: writePuzzle(report.puzzle, format) };
  if (format === "pdf") {
    const figure = report.figure();
    if ("graph" in figure)
      throw new PuzzleError("lossy", "A sheet holds boards, not maps; choose svg or png.");
    return { body: { puzzle: figure.puzzle, solution: figure.solution, label: figure.label } };
  }
  const { emojiOf, pictureOf, sceneOf } = await import("./pictures.ts");
  if (!isPicture(format)) return emojiOf(report.figure());
  return { body: await pictureOf(sceneOf(report.figure(), look), format) };
}

export async function toPiece(report: Report, look: Look, where: string): Promise<Piece> {
  const { exit } = report;
  const data = dataOf(report.record, look.format, report.puzzle);
  if (data !== undefined) return { exit, body: data };
  if (look.format === "text")
    return { exit, body: report.text(await penFor(look.style)).join("\n") };
  const { body, warning } = await drawingOf(report, look);
  const warnings = [report.warning, warning].flatMap((text) => (text ? `${where}: ${text}` : []));
  return { exit, body, warnings };
}

interface Failure {
  readonly where: string;
  readonly error: PuzzleError;
  readonly message: string;
  readonly id?: string | number;
}

/** Data formats keep a line for a puzzle that failed, so that lines still match their input. */
export function failurePiece({ where, error, message, id }: Failure, { format }: Look): Piece {
  const text = `${where}: ${message}`;
  const record = { id, error: text, code: error.code, ...error.place };
  return { exit: exitCodeOf(error), body: dataOf(record, format), warnings: [text] };
}
