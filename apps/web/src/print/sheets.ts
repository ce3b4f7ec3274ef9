// Runs in the worker: the boards of a worksheet or a book, ready to lay out.
import { reportProgress } from "@gridwright/browser";
import { diagnose, grade, type Puzzle, positionOf } from "@gridwright/core";
import {
  type BookPlan,
  type Generated,
  generateBatch,
  makeBook,
  type PackRequest,
} from "@gridwright/generator";
import type { PrintedBoard } from "@gridwright/render";

function printed(board: Generated): PrintedBoard {
  return {
    puzzle: board,
    solution: board.solution ? positionOf<Puzzle>(board, board.solution) : undefined,
    label: board.difficulty ?? undefined,
  };
}

export function boardsFor(request: PackRequest | BookPlan): PrintedBoard[] {
  if ("sections" in request) {
    return makeBook(request, reportProgress).flatMap(({ title = "", boards }) =>
      boards.map((board, index) => ({ ...printed(board), section: index ? undefined : title })),
    );
  }
  const boards: PrintedBoard[] = [];
  for (const board of generateBatch(request)) reportProgress(boards.push(printed(board)));
  return boards;
}

/** A board from a link. It has an answer only if it has exactly one. */
export function printedAlone(puzzle: Puzzle): PrintedBoard {
  const diagnosis = diagnose(puzzle);
  if (diagnosis.status !== "unique") return { puzzle };
  return { puzzle, solution: diagnosis.solution, label: grade(puzzle) ?? undefined };
}
