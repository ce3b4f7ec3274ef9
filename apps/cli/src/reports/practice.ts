import { cellName, coordinatesOf, inRows, type Practice, puzzleInfo } from "@gridwright/core";
import { generatePractice, type PracticeRequest } from "@gridwright/generator";
import { stageView } from "@gridwright/render";
import { EXIT } from "../exit.ts";
import type { OutputStyle } from "../formats/format.ts";
import { type Piece, toPiece } from "../formats/piece.ts";
import { moveRecords, stepRecord } from "./explain.ts";
import { nameOfPuzzle } from "./heading.ts";
import type { Report } from "./report.ts";

interface PracticeSettings {
  readonly request: PracticeRequest;
  readonly outputStyle: OutputStyle;
}

/** Text has no pencil marks, so they are listed where the board alone does not give them. */
function candidateLines({ puzzle, ruledOut, candidates }: Practice): string[] {
  const shape = puzzleInfo(puzzle);
  const narrowed = candidates.filter(({ cell }) => ruledOut.some((move) => move.cell === cell));
  const told = narrowed.map(
    ({ cell, values }) => `${cellName(shape, cell)} is ${values.join("/")}`,
  );
  return told.length > 0 ? [`Known so far: ${told.join(", ")}.`] : [];
}

async function practicePiece(
  index: number,
  { request, outputStyle }: PracticeSettings,
): Promise<Piece> {
  const practice = generatePractice({ ...request, index });
  const { puzzle, position, ruledOut, candidates, hint } = practice;
  const { technique, seed } = request;
  const shape = puzzleInfo(puzzle);
  const label = hint.technique?.title ?? technique;
  const marks = { position, candidates, labels: true };
  const answer = { ...marks, ...stageView(hint.stages[hint.stages.length - 1]) };
  const report: Report = {
    puzzle,
    exit: EXIT.done,
    record: {
      ...puzzle,
      technique,
      position: inRows(position, shape.columns),
      ruledOut: moveRecords(shape, ruledOut),
      candidates: candidates.map(({ cell, values }) => ({
        cell: coordinatesOf(shape, cell),
        values,
      })),
      step: stepRecord(puzzle, hint.steps[0]),
      seed,
      index,
    },
    text: (printer) => [
      printer.remark(
        `${nameOfPuzzle(puzzle)}: find the next step (${label}); seed ${seed}, position ${index}`,
      ),
      printer.sketch(puzzle, { position }) ??
        [
          printer.puzzle(puzzle),
          // As remarks, so that the reader does not take the position for more of the board.
          ...`So far:\n${printer.position(puzzle, { position })}`.split("\n").map(printer.remark),
        ].join("\n"),
      ...candidateLines(practice).map(printer.remark),
    ],
    figure: () => ({ puzzle, label, view: marks, marks, answer }),
  };
  return { ...(await toPiece(report, outputStyle)), where: `position ${index}` };
}

export function practicePieces(indexes: readonly number[], settings: PracticeSettings) {
  return Promise.all(indexes.map((index) => practicePiece(index, settings)));
}
