import { fingerprint, positionOf } from "@gridwright/core";
import { type BatchRequest, generate } from "@gridwright/generator";
import { EXIT } from "../exit.ts";
import type { Look } from "../formats/format.ts";
import { type Piece, toPiece } from "../formats/piece.ts";
import { nameOfPuzzle } from "./heading.ts";
import type { Report } from "./report.ts";

interface GenerateSettings {
  readonly request: BatchRequest;
  readonly look: Look;
}

export async function generatePieces(
  index: number,
  { request, look }: GenerateSettings,
): Promise<(Piece & { fingerprint?: string })[]> {
  const board = generate({ ...request, index });
  const quality = board.difficulty ?? (board.solutions === 0 ? "no solution" : "several solutions");
  const report: Report = {
    puzzle: board,
    exit: EXIT.done,
    record: board,
    text: (pen) => [
      pen.remark(`${nameOfPuzzle(board)}, ${quality}; seed ${board.seed}, board ${index}`),
      pen.puzzle(board),
    ],
    figure: () => ({
      puzzle: board,
      label: quality,
      solution: board.solution === undefined ? undefined : positionOf(board, board.solution),
    }),
  };
  const piece = await toPiece(report, look, `board ${index}`);
  return [request.distinct ? { ...piece, fingerprint: fingerprint(board) } : piece];
}
