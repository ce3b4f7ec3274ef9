import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import { expect, test } from "vitest";
import { explain, grade, hint } from "../../src/index.ts";
import { reasoner } from "../../src/kinds/sudoku/reasoner.ts";
import { expectSoundSteps, partOf } from "../support/reasoning.ts";
import { bareBoard, fromRows, randomBoard, seededBelow, VARIANTS, withSlip } from "./boards.ts";
import { allSolutions, sudoku, valuesOf } from "./oracle.ts";

test.each(VARIANTS)("no step loses any solution, from any position, on %j", (variant) => {
  const below = seededBelow(6);
  for (let round = 0; round < (variant.size > 9 ? 3 : 12); round++) {
    const { puzzle, solution } = randomBoard(variant, below);
    const position = partOf(puzzle, solution, () => below(20) === 0);
    expectSoundSteps(puzzle, position, allSolutions(puzzle));
  }
});

test.each(VARIANTS.slice(2, 6))(
  "bare boards are explained soundly, at their grade: %j",
  (variant) => {
    const below = seededBelow(7);
    for (let round = 0; round < 8; round++) {
      const { puzzle, solution } = bareBoard(variant, below);
      expectSoundSteps(puzzle, valuesOf(puzzle.grid), [solution]);
      for (const board of [puzzle, withSlip(puzzle, below)]) {
        expect(grade(board)).toBe(explain(board).difficulty);
      }
    }
  },
);

test("it stops at a contradiction, and does not pick among solutions", () => {
  expect(explain(fromRows(4, "12", "..3"))).toMatchObject({ steps: [], difficulty: null });
  expect(explain(fromRows(9))).toMatchObject({ steps: [], difficulty: null });
  expect(grade(sudoku("1111222233334444"))).toBeNull();
});

test("a hint names digits as the board shows them", () => {
  expect(hint(fromRows(16, "123456789ABCDE.F")).stages.map(({ text }) => text)).toEqual([
    "Look at row 1.",
    "Row 1 has only one empty cell.",
    "r1c15 is G.",
  ]);
});

test("the page teaches every technique, by a board on which it is the first step", () => {
  const examples = techniqueExamples("sudoku");
  const names = reasoner.ladder.techniques.map(({ name }) => name);
  expect(examples.map(({ technique }) => technique)).toEqual(names);
  for (const { technique, blocks, sentence } of examples) {
    const [step] = explain(sudoku(blocks[0].replace(/[^.\d]/g, ""))).steps;
    expect(step).toMatchObject({ technique, text: sentence });
  }
});

test.skipIf(!hasCorpus)("steps keep the solution of corpus boards", () => {
  for (const [index, { grid, solution }] of readCorpus("sudoku.jsonl").entries()) {
    if (index % 20 === 0) expectSoundSteps(sudoku(grid), valuesOf(grid), [valuesOf(solution)]);
  }
});
