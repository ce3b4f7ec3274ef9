import { PuzzleError, type Reading, type StrategyName } from "@gridwright/core";
import { EXIT } from "../exit.ts";
import type { Piece } from "../formats/piece.ts";
import { type Input, quickRecord } from "../io/inputs.ts";
import { boardReport } from "./board.ts";
import { colouringReport } from "./colouring.ts";
import { comparisonReport } from "./comparison.ts";
import { eachReading, type ReadSettings } from "./each-reading.ts";
import type { Report } from "./report.ts";

export interface SolveSettings extends ReadSettings {
  readonly maxSteps?: number;
  readonly strategy?: StrategyName;
  readonly stats?: boolean;
  readonly compare?: boolean;
  /** Whether to work out why a board has no solution, or several. */
  readonly diagnose?: boolean;
  readonly colours?: number;
  readonly colourNames?: readonly string[];
}

function solveReport(reading: Reading, settings: SolveSettings): Report {
  const { puzzle } = reading;
  if (puzzle.kind !== "colouring" && settings.colours !== undefined) {
    throw new PuzzleError("invalid-request", "--colours is for maps, and this is a board.");
  }
  if (settings.compare) return comparisonReport(reading, settings);
  return puzzle.kind === "colouring"
    ? colouringReport(reading, puzzle, settings)
    : boardReport(reading, puzzle, settings);
}

const reportedPieces = eachReading(solveReport);

/** Adds a piece for each input from `start` on that has a quick record, and gives the first that has none. */
function addQuickPieces(pieces: Piece[], inputs: readonly Input[], start: number): number {
  let startedAt = performance.now();
  for (let index = start; index < inputs.length; index++) {
    const body = quickRecord(inputs[index]);
    if (body === undefined) return index;
    const now = performance.now();
    pieces.push({ exit: EXIT.done, body, ms: now - startedAt });
    startedAt = now;
  }
  return inputs.length;
}

export async function solvePieces(
  inputs: readonly Input[],
  settings: SolveSettings,
): Promise<Piece[]> {
  const { read, outputStyle, diagnose: _, ...others } = settings;
  const hasFlags = Object.values({ ...read, ...others }).some((value) => value !== undefined);
  if (hasFlags || outputStyle.format !== "jsonl") return reportedPieces(inputs, settings);
  const pieces: Piece[] = [];
  for (
    let next = addQuickPieces(pieces, inputs, 0);
    next < inputs.length;
    next = addQuickPieces(pieces, inputs, next + 1)
  ) {
    for (const piece of await reportedPieces([inputs[next]], settings)) pieces.push(piece);
  }
  return pieces;
}
