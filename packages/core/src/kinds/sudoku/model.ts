import { cellModel, type Model, numbersFrom } from "../../csp/model.ts";
import { layoutOf } from "./layout.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";

/** The digits of each house are all different. */
export const model: Model<SudokuPuzzle> = (puzzle) => {
  const { shape, houses } = layoutOf(puzzle);
  const digits = numbersFrom(1, puzzle.size);
  const { problem, moveOf, namesOf } = cellModel(shape, form.givens(puzzle), digits);
  for (const { cells } of houses) problem.allDifferent(namesOf(cells));
  return { problem, moveOf };
};
