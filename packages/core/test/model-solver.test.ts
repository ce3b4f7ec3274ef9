import { expect, test } from "vitest";
import { validated } from "../src/index.ts";
import { kindOf } from "../src/internal.ts";
import { solverOf } from "../src/solving/model-solver.ts";

test.each([
  { kind: "queens", regions: ["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"] },
  { kind: "binary", grid: ["0...", "....", "....", "...."] },
  { kind: "skyscrapers", top: [1, 0, 0, 0] },
  { kind: "sudoku", grid: ".4.1............" },
])("the solver from a $kind model counts as the kind's own does, from any move", (board) => {
  const puzzle = validated(board);
  const { form, rules, model, solver } = kindOf(puzzle);
  for (const { value } of rules.values(puzzle)) {
    const options = { limit: 1000, maxSteps: 1e7, from: form.givens(puzzle).with(7, value) };
    const { count } = solver.search(puzzle, options);
    expect(solverOf(form, model).search(puzzle, options).count).toBe(count);
  }
});
