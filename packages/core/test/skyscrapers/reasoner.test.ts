import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import { expect, test } from "vitest";
import { explain, grade, hint } from "../../src/index.ts";
import { form } from "../../src/kinds/skyscrapers/puzzle.ts";
import { reasoner } from "../../src/kinds/skyscrapers/reasoner.ts";
import { expectSoundSteps, partOf } from "../support/reasoning.ts";
import { randomBoard, seededRandom, skyscrapers, solvedBoards, withSlip } from "./boards.ts";
import { firstStepOn } from "./sketch.ts";

test("no step loses any solution, from any position", () => {
  const random = seededRandom("positions");
  for (const { puzzle, solutions } of solvedBoards("reasoner", 90)) {
    expectSoundSteps(puzzle, form.givens(puzzle), solutions);
    if (solutions.length === 0) continue;
    const position = partOf(puzzle, random.pick(solutions), () => random.below(6) === 0);
    expectSoundSteps(puzzle, position, solutions);
  }
});

test("larger boards are explained soundly, and at their grade, with or without a slip", () => {
  const random = seededRandom("larger");
  for (const size of [...new Array(20).fill(6), 7, 7, 8, 10]) {
    const { puzzle, solution } = randomBoard(size, random, 0.8, size > 7 ? 0.45 : 0.1);
    expectSoundSteps(puzzle, form.givens(puzzle), [solution]);
    for (const board of [puzzle, withSlip(puzzle, random)]) {
      expect(grade(board)).toBe(explain(board).difficulty);
    }
  }
});

test("it stops at a contradiction, and does not pick among solutions", () => {
  expect(explain(skyscrapers(5))).toMatchObject({ steps: [], difficulty: null });
  const grid = [
    [1, 2, 3],
    [2, 3, 1],
    [3, 1, 0],
  ];
  expect(grade(skyscrapers(3, { grid }))).toBe("easy");
  expect(grade(skyscrapers(3, { grid, left: [2] }))).toBeNull();
});

test("a hint points at its clue before it gives the move", () => {
  const { stages } = hint(skyscrapers(4, { bottom: [0, 1] }));
  expect(stages.map(({ text }) => text)).toEqual([
    "Look at the bottom clue of column 2.",
    "Column 2 must show 1 tower from the bottom, and only the tallest hides all the rest.",
    "r4c2 is 4.",
  ]);
  for (const { clues } of stages) expect(clues).toEqual([{ side: "bottom", index: 1 }]);
});

test("orders are listed in reading order, whichever end the clue is at", () => {
  expect(firstStepOn("| . 5 (2345) . 3 | 3").reason).toBe(
    "row 1 can show 3 towers from the right only as 15243, 15423 or 25413",
  );
});

test("the page teaches every technique, by a sketch on which it is the first step", () => {
  const examples = techniqueExamples("skyscrapers");
  const names = reasoner.ladder.techniques.map(({ name }) => name);
  expect(examples.map(({ technique }) => technique)).toEqual(names);
  for (const { technique, blocks, sentence } of examples) {
    expect(firstStepOn(blocks[0])).toMatchObject({ technique, text: sentence });
  }
});

test.skipIf(!hasCorpus)("it finishes every corpus board, by sound steps", () => {
  for (const line of readCorpus("skyscrapers.jsonl")) {
    const puzzle = form.fromJson(line);
    expectSoundSteps(puzzle, form.givens(puzzle), [line.solution.flat()]);
    expect(grade(puzzle)).not.toBeNull();
  }
});
