import { PuzzleError, type Reading, type ReadOptions } from "@gridwright/core";
import type { OutputStyle } from "../formats/format.ts";
import { failurePiece, type Piece, toPiece } from "../formats/piece.ts";
import type { Input } from "../io/inputs.ts";
import { entriesOf } from "../io/inputs.ts";
import { assumptionsOf, explainError } from "../io/problems.ts";
import { idOf } from "./heading.ts";
import type { Report } from "./report.ts";

export interface ReadSettings {
  readonly read: ReadOptions;
  readonly outputStyle: OutputStyle;
}

/** Makes a batch job of a report on one reading. A puzzle that fails gives a piece too. */
export function eachReading<Settings extends ReadSettings>(
  report: (reading: Reading, settings: Settings) => Report,
) {
  async function pieceFor(where: string, reading: Reading, settings: Settings): Promise<Piece> {
    try {
      const startedAt = performance.now();
      const reported = report(reading, settings);
      const ms = performance.now() - startedAt;
      const piece = await toPiece(reported, settings.outputStyle, where);
      return { ...piece, ms, where, assumptions: assumptionsOf(reading) };
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return failurePiece(
        { where, error, message: explainError(error), id: idOf(reading) },
        settings.outputStyle,
      );
    }
  }

  return async (input: Input, settings: Settings): Promise<Piece[]> => {
    const pieces: Piece[] = [];
    for (const entry of await entriesOf(input, settings.read)) {
      pieces.push(
        "error" in entry
          ? failurePiece(entry, settings.outputStyle)
          : await pieceFor(entry.where, entry.reading, settings),
      );
    }
    return pieces;
  };
}
