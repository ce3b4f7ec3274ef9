import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveWithStrategy } from "../../src/csp/strategies.ts";
import {
  check,
  describePuzzle,
  diagnose,
  explain,
  fingerprint,
  grade,
  isNearCopy,
  positionOf,
  readPuzzle,
  solve,
  withGivens,
} from "../../src/index.ts";
import { kindOf } from "../../src/kinds/registry.ts";
import { learn } from "../../src/kinds/zip/cdcl-search.ts";
import { Links } from "../../src/kinds/zip/links.ts";
import { Tally } from "../../src/solving/budget.ts";
import { allPaths, boards } from "./oracle.ts";

const RUNS = { seed: 16, numRuns: process.env.LONG_TESTS ? 2000 : 120 };
const ALL = { limit: 1e6, maxSteps: 1e8 };
const board = (text) => readPuzzle(text, { kind: "zip" }).puzzle;
const solutionsOf = (puzzle) => allPaths(puzzle).map((path) => positionOf(puzzle, path));

test("both searches and the model count as the oracle does, also from a move", () => {
  const agrees = fc.property(boards, fc.nat(), (puzzle, pick) => {
    const solutions = solutionsOf(puzzle);
    expect(solve(puzzle, ALL).count).toBe(solutions.length);
    const [links, tally] = [new Links(puzzle), new Tally(ALL)];
    expect(tally.result(!links.settle(true) || learn(links, tally)).count).toBe(solutions.length);
    if (puzzle.size < 5)
      expect(solveWithStrategy(puzzle, "arc", { limit: 30 }).count).toBe(
        Math.min(solutions.length, 30),
      );
    const [cell, value] = [pick % puzzle.size ** 2, [5, 10, 3, 6, 9, 12, 2][pick % 7]];
    const { count } = kindOf(puzzle).solver.search(puzzle, {
      ...ALL,
      from: withGivens(puzzle).with(cell, value),
    });
    expect(count).toBe(solutions.filter((solution) => solution[cell] === value).length);
  });
  fc.assert(agrees, RUNS);
});

test("check accepts the oracle's paths, and no other path between the same ends", () => {
  const agrees = fc.property(boards, (puzzle) => {
    const sound = allPaths(puzzle).map(String);
    const bare = { ...puzzle, numbers: [puzzle.numbers[0], puzzle.numbers.at(-1)], walls: [] };
    for (const path of allPaths(bare).slice(0, 12)) {
      expect(check(puzzle, positionOf(puzzle, path)).status).toBe(
        sound.includes(`${path}`) ? "solved" : "wrong",
      );
    }
  });
  fc.assert(agrees, { ...RUNS, numRuns: RUNS.numRuns / 4 });
});

test("every step of reasoning holds in every solution", () => {
  const isSound = fc.property(boards, (puzzle) => {
    const solutions = solutionsOf(puzzle);
    const { steps, difficulty, contradiction } = explain(puzzle);
    expect(grade(puzzle)).toBe(difficulty);
    if (difficulty) expect(solutions).toHaveLength(1);
    if (contradiction) expect(solutions).toHaveLength(0);
    const isBroken = (solution) =>
      steps.some(
        ({ places, rulesOut }) =>
          places.some(({ cell, value }) => solution[cell] !== value) ||
          rulesOut.some(({ cell, value }) => solution[cell] === value),
      );
    expect(solutions.filter(isBroken)).toEqual([]);
  });
  fc.assert(isSound, RUNS);
});

test("a sparse 12×12 board has its solutions found", () => {
  const numbers = [
    [5, 5],
    [2, 9],
    [9, 2],
    [0, 0],
    [7, 8],
    [10, 10],
    [3, 4],
  ];
  const puzzle = { kind: "zip", size: 12, numbers, walls: [] };
  const { count, solutions } = solve(puzzle);
  expect(count).toBe(2);
  for (const path of solutions)
    expect(check(puzzle, positionOf(puzzle, path)).status).toBe("solved");
});

test("each technique's example in the docs is its own first use", () => {
  const examples = techniqueExamples("zip");
  expect(examples.map(({ technique }) => technique)).toEqual(
    describePuzzle(board(examples[0].blocks[0])).techniques.map(({ name }) => name),
  );
  for (const { technique: name, blocks, sentence } of examples) {
    expect(explain(board(blocks[0])).steps.find(({ technique }) => technique === name)?.text).toBe(
      sentence,
    );
  }
});

test("a long what-if is told with a sentence for each move", () => {
  const rows = ". . . 1 6 . / . 3 . 5 . . / . . . . . . / . . . . 4 . / . . . . 2 . / . . . . . .";
  expect(explain(board(`Zip / ${rows}`)).steps.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(
      /^If [^.]+\. (Then [^.]+\. )+But then 1 has no way left to 2, so [^.]+\.$/,
    ),
  );
});

describe("diagnosis", () => {
  test.each([
    ["1 2 . / . . . / . . .", "1 and 2 would need the colour of the corners"],
    ["1 . . / . . . / . . 2 / Walls: r1c2-r1c3", "r1c3 is a dead end"],
    [
      "1 . . 3 / . . . . / . . . . / 4 . . 2",
      "the path from 1 to 2 has to cross the path from 3 to 4",
    ],
  ])("%s has no solution", (text, cause) => {
    expect(diagnose(board(`Zip / ${text}`)).conflict.text).toContain(cause);
  });

  test("a repair leaves one solution", () => {
    const isRepaired = fc.property(boards, (puzzle) => {
      const { repair } = diagnose(puzzle);
      if (repair) expect(allPaths(repair.puzzle)).toHaveLength(1);
    });
    fc.assert(isRepaired, { ...RUNS, numRuns: RUNS.numRuns / 4 });
    expect(diagnose(board("Zip / 1 . . / . . . / . . 2")).repair.text).toMatch(/^(put|add) /);
  });
});

test("a copy is known when it is turned, numbered backwards or short of a number", () => {
  const original = board("1 . . . 5\n. . 6 . .\n. 7 . 4 .\n. . 8 . .\n2 . . . 3\nWalls: r1c2-r2c2");
  const turn = ([row, column]) => [column, 4 - row];
  const turned = {
    ...original,
    numbers: original.numbers.map(turn).reverse(),
    walls: original.walls.map((wall) => wall.map(turn)),
  };
  expect(fingerprint(turned)).toBe(fingerprint(original));
  expect(isNearCopy({ ...turned, numbers: turned.numbers.toSpliced(3, 1) }, original)).toBe(true);
  expect(isNearCopy(board("4 . . . 2\n. . 7 . .\n. 1 . 8 .\n. . 3 . .\n6 . . . 5"), original)).toBe(
    false,
  );
});

test.skipIf(!hasCorpus)("every corpus board is solved rightly, and finished by reasoning", () => {
  for (const record of readCorpus("zip.jsonl")) {
    const { puzzle } = readPuzzle(JSON.stringify(record));
    expect(solve(puzzle), record.id).toMatchObject({
      count: 1,
      gaveUp: false,
      solutions: [record.solution],
    });
    expect(grade(puzzle), record.id).not.toBeNull();
  }
});
