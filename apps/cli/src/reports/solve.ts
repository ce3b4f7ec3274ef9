import type { StrategyName } from "@gridwright/core";
import { PuzzleError, type Reading } from "@gridwright/core";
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

export const solvePieces = eachReading(solveReport);
