import type { BoardProblem, Model } from "../../csp/model.ts";
import { ConstraintProblem } from "../../csp/problem.ts";
import { cellName } from "../../grid/wording.ts";
import { cellOfClue, form, type PatchesPuzzle } from "./puzzle.ts";
import { allFits, contains, type Rectangle, rectangleAt } from "./rectangles.ts";

/** A clue's variable is its rectangle, and any other cell's is the clue that covers it. */
export const model: Model<PatchesPuzzle> = (puzzle) => {
  const givens = form.givens(puzzle);
  const names = givens.map((_, cell) => cellName(puzzle, cell));
  const fits = allFits(puzzle);
  const covers = (fit: Rectangle, cell: number) => contains(fit, rectangleAt(puzzle, cell));
  const reaching = (cell: number) =>
    [...fits.keys()].filter((clue) => fits[clue].some((fit) => covers(fit, cell)));
  const domains = givens.map((clue, cell) =>
    clue === null ? reaching(cell) : [...fits[clue].keys()],
  );
  const problem: BoardProblem = new ConstraintProblem(
    Object.fromEntries(names.map((name, cell) => [name, domains[cell]])),
  );
  for (const [cell, given] of givens.entries()) {
    for (const clue of given === null ? domains[cell] : []) {
      problem.constrain(
        [names[cellOfClue(puzzle, clue)], names[cell]],
        (fit, owner) => covers(fits[clue][fit], cell) === (owner === clue),
      );
    }
  }
  const moveOf = (name: string, value: number) => {
    const cell = names.indexOf(name);
    return { cell, value: givens[cell] ?? value };
  };
  return { problem, moveOf };
};
