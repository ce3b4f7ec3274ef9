import { cellModel, type Model, numbersFrom } from "../../csp/model.ts";
import type { SequenceRule } from "../../csp/types.ts";
import { columnCells, rowCells } from "../../grid/board.ts";
import { cellsSeenFrom, cluesOf } from "./clues.ts";
import { form, type SkyscrapersPuzzle } from "./puzzle.ts";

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
export const model: Model<SkyscrapersPuzzle> = (puzzle) => {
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
