import { cellModel, type Model, numbersFrom } from "../../csp/model.ts";
import { leastText, orientations } from "../../grid/orientations.ts";
import type { Kind, Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { conflict, repair } from "./diagnosis.ts";
import { digitAt, gridText } from "./digits.ts";
import { boxShape, layoutOf, perVariant } from "./layout.ts";
import { notation } from "./notation.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

/** The digits of each house are all different. */
const model: Model<SudokuPuzzle> = (puzzle) => {
  const { shape, houses } = layoutOf(puzzle);
  const digits = numbersFrom(1, puzzle.size);
  const { problem, moveOf, namesOf } = cellModel(shape, form.givens(puzzle), digits);
  for (const { cells } of houses) problem.allDifferent(namesOf(cells));
  return { problem, moveOf };
};

/** A quarter turn would stand oblong boxes on end, and so make a board with other rules. */
const turnsOf = perVariant((variant) => {
  const { rows, columns } = boxShape(variant.size);
  const keepsRows = (sources: readonly number[]) => Math.abs(sources[1] - sources[0]) === 1;
  return orientations(layoutOf(variant).shape)
    .map(({ sources }) => sources)
    .filter((sources) => rows === columns || keepsRows(sources));
});

/** Renumbers the digits in the order in which they first appear. */
function relabelled(digits: readonly number[]): number[] {
  const labels = [0];
  let used = 0;
  return digits.map((digit) => {
    labels[digit] ??= ++used;
    return labels[digit];
  });
}

function fingerprint(puzzle: SudokuPuzzle): string {
  const texts = turnsOf(puzzle).map((sources) =>
    gridText(relabelled(sources.map((cell) => digitAt(puzzle.grid, cell)))),
  );
  return `${puzzle.diagonal ? "x" : ""}${leastText(texts)}`;
}

const symmetry: Symmetry<SudokuPuzzle> = {
  fingerprint,
  resembles: likeGivens(form, fingerprint),
};

export const sudoku: Kind<SudokuPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair },
  symmetry,
  notation,
  model,
};
