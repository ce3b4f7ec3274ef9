import type { Filled } from "../../grid/board.ts";
import { findAddition } from "../../solving/find-addition.ts";
import type { Repair } from "../../solving/solver.ts";
import { Labels } from "./labels.ts";
import { type BinaryPuzzle, form, gridOf, isTango, shapeOf } from "./puzzle.ts";
import { everySign, signLists, signSymbol, signsOf } from "./signs.ts";
import { solver } from "./solver.ts";

/** A change that only adds to what a solution must satisfy. */
interface Change {
  keeps(solution: Filled): boolean;
  make(): Repair<BinaryPuzzle>;
}

function addedGivens(puzzle: BinaryPuzzle, labels: Labels): Change[] {
  const givens = form.givens(puzzle);
  return givens.flatMap((given, cell) =>
    (given === null ? [0, 1] : []).map((value) => ({
      keeps: (solution) => solution[cell] === value,
      make: () => ({
        text: `give ${labels.cell(cell)} as a ${labels.symbol(value)}`,
        cells: [cell],
        puzzle: { ...puzzle, grid: gridOf(givens.with(cell, value), labels.shape.columns) },
      }),
    })),
  );
}

function addedSigns(puzzle: BinaryPuzzle, labels: Labels): Change[] {
  const shape = shapeOf(puzzle);
  const signs = [true, false].flatMap((equal) => everySign(shape, () => equal));
  return signs.map((sign) => ({
    keeps: (solution) => (solution[sign.first] === solution[sign.second]) === sign.equal,
    make: () => ({
      text: `put ${signSymbol(sign)} between ${labels.cells([sign.first, sign.second])}`,
      cells: [sign.first, sign.second],
      puzzle: { ...puzzle, ...signLists(shape, [...signsOf(puzzle), sign]) },
    }),
  }));
}

function addedRule(puzzle: BinaryPuzzle): Change {
  const text = "add the rule that no two rows and no two columns are the same";
  return {
    keeps: () => false,
    make: () => ({ text, cells: [], puzzle: { ...puzzle, uniqueLines: true } }),
  };
}

function changesTo(puzzle: BinaryPuzzle): Change[] {
  const labels = new Labels(puzzle);
  const givens = addedGivens(puzzle, labels);
  if (isTango(puzzle)) return [...givens, ...addedSigns(puzzle, labels)];
  return puzzle.uniqueLines ? givens : [...givens, addedRule(puzzle)];
}

export function repair(
  puzzle: BinaryPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<BinaryPuzzle> | null {
  const changes = changesTo(puzzle);
  const keeping = (count: number) =>
    changes.filter(({ keeps }) => solutions.filter(keeps).length === count);
  const change = findAddition(solutions, maxSteps, {
    clues: [...keeping(1), ...keeping(0)],
    holdsIn: (solution, { keeps }) => keeps(solution),
    searchWith: ({ make }, steps) => solver.search(make().puzzle, { limit: 2, maxSteps: steps }),
  });
  return change?.make() ?? null;
}
