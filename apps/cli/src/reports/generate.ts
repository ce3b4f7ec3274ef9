import { fingerprint, positionOf } from "@gridwright/core";
import { type BatchRequest, type Generated, generate } from "@gridwright/generator";
import { EXIT } from "../exit.ts";
import type { OutputStyle } from "../formats/format.ts";
import { type Piece, toPiece } from "../formats/piece.ts";
import { nameOfPuzzle } from "./heading.ts";
import type { Report } from "./report.ts";

interface GenerateSettings {
  readonly request: BatchRequest;
  readonly outputStyle: OutputStyle;
}

/** A piece with the fields that dropping repeats and sorting need. */
export type BoardPiece = Piece &
  Pick<Generated, "difficulty" | "rating"> & { readonly fingerprint?: string };

async function boardPiece(
  index: number,
  { request, outputStyle }: GenerateSettings,
): Promise<BoardPiece> {
  const board = generate({ ...request, index });
  const quality = board.difficulty ?? (board.solutions === 0 ? "no solution" : "several solutions");
  const report: Report = {
    puzzle: board,
    exit: EXIT.done,
    record: board,
    text: (printer) => [
      printer.remark(`${nameOfPuzzle(board)}, ${quality}; seed ${board.seed}, board ${index}`),
      printer.puzzle(board),
    ],
    figure: () => ({
      puzzle: board,
      label: quality,
      solution: board.solution === undefined ? undefined : positionOf(board, board.solution),
    }),
  };
  return Object.assign(await toPiece(report, outputStyle), {
    where: `board ${index}`,
    difficulty: board.difficulty,
    rating: board.rating,
    fingerprint: request.distinct ? fingerprint(board) : undefined,
  });
}

export function generatePieces(indexes: readonly number[], settings: GenerateSettings) {
  return Promise.all(indexes.map((index) => boardPiece(index, settings)));
}
