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

/** Plain `jsonl` takes the short way for each input that has one. The bytes are the same. */
export async function solvePieces(
  inputs: readonly Input[],
  settings: SolveSettings,
): Promise<Piece[]> {
  const { read, outputStyle, diagnose: _, ...others } = settings;
  const hasFlags = Object.values({ ...read, ...others }).some((value) => value !== undefined);
  if (hasFlags || outputStyle.format !== "jsonl") return reportedPieces(inputs, settings);
  const pieces: Piece[] = [];
  for (const input of inputs) {
    const startedAt = performance.now();
    const body = quickRecord(input);
    if (body !== undefined)
      pieces.push({ exit: EXIT.done, body, ms: performance.now() - startedAt });
    else for (const piece of await reportedPieces([input], settings)) pieces.push(piece);
  }
  return pieces;
}
