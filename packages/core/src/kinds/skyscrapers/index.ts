import { cellModel, type Model, numbersFrom } from "../../csp/model.ts";
import type { SequenceRule } from "../../csp/types.ts";
import { columnCells, rowCells } from "../../grid/board.ts";
import { leastText, orientations } from "../../grid/orientations.ts";
import type { Kind, Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { cellsSeenFrom, cluesOf } from "./clues.ts";
import { conflict, repair } from "./diagnosis.ts";
import { notation } from "./notation.ts";
import { form, type SkyscrapersPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

function showing(count: number): SequenceRule<number, { tallest: number; seen: number }> {
  return {
    start: { tallest: 0, seen: 0 },
    next({ tallest, seen }, height, index) {
      if (height > tallest) return seen < count ? { tallest: height, seen: seen + 1 } : null;
      // Heights differ, so a hidden tower is lower than the tallest, and only so many are.
      return height < tallest && index < tallest ? { tallest, seen } : null;
    },
    accept: ({ seen }) => seen === count,
  };
}

/** The heights of each line are all different, and each clue sees its number of towers. */
const model: Model<SkyscrapersPuzzle> = (puzzle) => {
  const { size } = puzzle;
  const shape = form.shape(puzzle);
  const { problem, moveOf, namesOf } = cellModel(shape, form.givens(puzzle), numbersFrom(1, size));
  for (let index = 0; index < size; index++) {
    problem.allDifferent(namesOf(rowCells(shape, index)));
    problem.allDifferent(namesOf(columnCells(shape, index)));
  }
  for (const clue of cluesOf(puzzle)) {
    problem.sequence(namesOf(cellsSeenFrom(size, clue)), showing(clue.count));
  }
  return { problem, moveOf };
};

/** The grid inside its frame of clues, so that turning the one turns the other. */
function framed({ top, bottom, left, right, grid }: SkyscrapersPuzzle): number[] {
  const rows = grid.flatMap((heights, row) => [left[row], ...heights, right[row]]);
  return [0, ...top, 0, ...rows, 0, ...bottom, 0];
}

/** Heights cannot be relabelled: the clues depend on their order. */
function fingerprint(puzzle: SkyscrapersPuzzle): string {
  const digits = framed(puzzle).map((number) => number.toString(36));
  const side = puzzle.size + 2;
  const ways = orientations({ rows: side, columns: side });
  return leastText(ways.map(({ sources }) => sources.map((cell) => digits[cell]).join("")));
}

const symmetry: Symmetry<SkyscrapersPuzzle> = {
  fingerprint,
  resembles: likeGivens(form, fingerprint),
};

export const skyscrapers: Kind<SkyscrapersPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair },
  symmetry,
  notation,
  model,
};
