import { PuzzleError, type Reading, type ReadOptions } from "@gridwright/core";
import type { OutputStyle } from "../formats/format.ts";
import { failurePiece, type Piece, toPiece } from "../formats/piece.ts";
import { entriesOf, type Input, whereOf } from "../io/inputs.ts";
import { assumptionOf } from "../io/problems.ts";
import { idOf } from "./heading.ts";
import type { Report } from "./report.ts";

export interface ReadSettings {
  readonly read: ReadOptions;
  readonly outputStyle: OutputStyle;
}

/**
 * Makes a batch job of a report on one reading. A puzzle that fails gives a piece too. A Sudoku is
 * solved in a few microseconds, so the loop awaits only pictures and copies no object.
 */
export function eachReading<Settings extends ReadSettings>(
  report: (reading: Reading, settings: Settings) => Report,
) {
  return async (inputs: readonly Input[], settings: Settings): Promise<Piece[]> => {
    const { read, outputStyle } = settings;
    const pieces: Piece[] = [];
    for (const input of inputs) {
      const entries = entriesOf(input, read);
      for (const entry of entries instanceof Promise ? await entries : entries) {
        if ("error" in entry) {
          pieces.push(failurePiece(whereOf(input, entry), entry.error, idOf(entry), outputStyle));
          continue;
        }
        const { reading } = entry;
        try {
          const startedAt = performance.now();
          const reported = report(reading, settings);
          const ms = performance.now() - startedAt;
          const made = toPiece(reported, outputStyle);
          const piece = made instanceof Promise ? await made : made;
          piece.ms = ms;
          piece.assumption = assumptionOf(reading);
          if (piece.assumption || piece.warnings) piece.where = whereOf(input, entry);
          pieces.push(piece);
        } catch (error) {
          if (!(error instanceof PuzzleError)) throw error;
          pieces.push(failurePiece(whereOf(input, entry), error, idOf(reading), outputStyle));
        }
      }
    }
    return pieces;
  };
}
