import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  check,
  describePuzzle,
  diagnose,
  explain,
  fingerprint,
  grade,
  isNearCopy,
  positionOf,
  readPosition,
  readPuzzle,
  solve,
  solveWithStrategy,
  withGivens,
} from "../../src/index.ts";
import { kindOf } from "../../src/internal.ts";
import { allSolutions, boards } from "./oracle.ts";

const RUNS = { seed: 16, numRuns: process.env.LONG_TESTS ? 3000 : 120 };
const board = (text) => readPuzzle(text, { kind: "patches" }).puzzle;

test("the solver and the model count as the oracle does, also from a move", () => {
  const agrees = fc.property(boards, fc.nat(), (puzzle, pick) => {
    const solutions = allSolutions(puzzle);
    expect(solve(puzzle, { limit: 1e6 }).count).toBe(solutions.length);
    expect(solveWithStrategy(puzzle, "arc", { limit: 30 }).count).toBe(
      Math.min(solutions.length, 30),
    );
    const [givens, value] = [withGivens(puzzle), pick % puzzle.clues.length];
    const cell = givens.lastIndexOf(null);
    if (cell < 0) return;
    const { count } = kindOf(puzzle).solver.search(puzzle, {
      limit: 1e6,
      maxSteps: 1e7,
      from: givens.with(cell, value),
    });
    expect(count).toBe(solutions.filter((solution) => solution[cell] === value).length);
    for (const solution of solutions.slice(0, 3)) {
      const changed = solution.with(cell, value);
      const isSolution = solutions.some((other) => other.join() === changed.join());
      expect(check(puzzle, changed).status).toBe(isSolution ? "solved" : "wrong");
    }
  });
  fc.assert(agrees, RUNS);
});

test("every step of reasoning holds in every solution", () => {
  const isSound = fc.property(boards, (puzzle) => {
    const solutions = allSolutions(puzzle);
    const { steps, difficulty } = explain(puzzle);
    if (difficulty) expect(solutions).toHaveLength(1);
    for (const solution of solutions) {
      const holds = ({ cell, value }) => solution[cell] === value;
      expect(
        steps.every(({ places, rulesOut }) => places.every(holds) && !rulesOut.some(holds)),
      ).toBe(true);
    }
  });
  fc.assert(isSound, RUNS);
});

describe.skipIf(!hasCorpus)("the published boards", () => {
  const corpus = readCorpus("patches.jsonl");

  test("are answered rightly", () => {
    for (const line of corpus) {
      const { count, solutions } = solve(line);
      expect([line.id, count]).toEqual([line.id, line.solutions]);
      if (count === 1) expect(solutions).toEqual([line.solution]);
      expect(check(line, positionOf(line, solutions[0])).status).toBe("solved");
    }
  });

  test("are all finished by reasoning, where they have one solution", () => {
    const sample = corpus.filter(
      ({ source }, index) => process.env.LONG_TESTS || source === "linkedin" || index % 8 === 0,
    );
    expect(
      sample.filter((line) => line.solutions === 1 && !grade(line)).map(({ id }) => id),
    ).toEqual([]);
  });
});

test("the manual has a true example of each technique", () => {
  const examples = techniqueExamples("patches");
  const { techniques } = describePuzzle(board("2 .\n. 2"));
  expect(examples.map(({ technique }) => technique)).toEqual(techniques.map(({ name }) => name));
  for (const { technique, blocks, sentence } of examples) {
    expect(explain(board(blocks[0])).steps.find((step) => step.technique === technique).text).toBe(
      sentence,
    );
  }
});

describe("diagnosis", () => {
  test.each([
    [
      "3 . .\n. . 2\n. 3 .",
      "the 3 at r1c1 or the 3 at r3c2 is probably wrong: the numbers add up to 8, but the board has 9 cells",
    ],
    ["5 . .\n. ? .\n. . ?", "the 5 at r1c1 has no room"],
    ["2w . .\n2w . .\n. . t", "no clue can reach r3c1"],
  ])("says why %j has no solution", (text, reason) => {
    expect(diagnose(board(text)).conflict.text).toContain(reason);
  });

  test("blames no clue on a board that is far from finished", () => {
    expect(diagnose(board("4 . . .\n. . . .\n. . . .")).conflict.text).toBe(
      "the numbers add up to 4, but the board has 12 cells",
    );
  });

  test.each([
    ["2 .\n. 2", "move the 2 at r1c1 to"],
    ["? . .\n. . ?", "give the open clue at r1c1 the number"],
  ])("mends %j, which has several", (text, advice) => {
    const { repair } = diagnose(board(text));
    expect(repair.text).toContain(advice);
    expect(allSolutions(repair.puzzle)).toHaveLength(1);
  });

  test("counts a large board of open clues, or gives up, within its steps", () => {
    const clues = [
      [3, 4],
      [15, 15],
      [25, 9],
      [8, 27],
    ].map((cell) => ({ cell }));
    const open = { kind: "patches", rows: 30, columns: 30, clues };
    expect(solve(open).count).toBe(2);
    expect(solve(open, { limit: 1e9, maxSteps: 1e5 }).gaveUp).toBe(true);
  });
});

test.each([
  ["", 3],
  ["r1c1-r1c2", 3],
  ["r1c1-r1c3", 2],
  ["r1c1-r1c3 r2c1-r3c1 r2c2-r2c3", 1],
  ["r1c1-r1c3 r2c1-r3c1 r2c2-r3c3", 0],
])("after %j, %i rectangles are left to draw", (typed, remaining) => {
  const puzzle = board("3 . .\nt ? .\n. . .");
  const position = typed ? readPosition(puzzle, typed) : withGivens(puzzle);
  expect(check(puzzle, position).remaining).toBe(remaining);
});

test("a quarter turn is the same board, with wide and tall exchanged", () => {
  const [upright, turned, other] = ["3w . .\n. 2 t", "3t .\n. 2\n. w", "3w .\n. 2\n. t"].map(board);
  expect(fingerprint(turned)).toBe(fingerprint(upright));
  expect(fingerprint(other)).not.toBe(fingerprint(upright));
  expect([turned, other].map((copy) => isNearCopy(copy, upright))).toEqual([true, false]);
});
