import { hasCorpus, readCorpus } from "@gridwright/testing";
import { expect, test } from "vitest";
import { check, solve } from "../../src/index.ts";
import { solver } from "../../src/kinds/skyscrapers/solver.ts";
import { agrees, partOf } from "../support/reasoning.ts";
import { randomBoard, randomSquare, seededRandom, skyscrapers, solvedBoards } from "./boards.ts";

const ALL = { limit: Infinity, maxSteps: 1e9 };

const block = (rows, columns, heightAt) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => heightAt(row, column)),
  );

test.each([
  ["an empty 3×3: the Latin squares of order 3", skyscrapers(3), 12],
  ["an empty 4×4: the Latin squares of order 4", skyscrapers(4), 576],
  ["a 5×5 staircase: one in 120 of the 161,280", skyscrapers(5, { left: [5] }), 1344],
  ["a 12×12 of falling clues", skyscrapers(12, { left: block(1, 12, (_, at) => 12 - at)[0] }), 1],
  ["two clues of 1 on one side", skyscrapers(6, { top: [1, 0, 1] }), 0],
  ["facing clues that see too much", skyscrapers(6, { top: [4], bottom: [4] }), 0],
  ["a repeated given", skyscrapers(4, { grid: [[2, 0, 2]] }), 0],
  [
    "six rows whose 1 must stand in five columns",
    skyscrapers(12, { grid: block(6, 7, (row, column) => 2 + ((2 * row + column) % 11)) }),
    0,
  ],
  [
    "three cells that share two heights",
    skyscrapers(12, { grid: block(10, 3, (row, column) => 3 + ((row + column) % 10)) }),
    0,
  ],
])("counts %s", (_, puzzle, count) => {
  expect(solve(puzzle, { limit: Infinity, maxSteps: 1e6 })).toMatchObject({ count, gaveUp: false });
});

test("agrees with the oracle, from the givens and from a position", () => {
  const random = seededRandom("from");
  for (const { puzzle, solutions } of solvedBoards("solver", 150)) {
    const found = solver.search(puzzle, ALL);
    expect(found.count).toBe(solutions.length);
    expect(new Set(found.solutions.map(String)).size).toBe(Math.min(2, solutions.length));
    for (const solution of found.solutions) expect(solutions).toContainEqual(solution);

    const guess = randomSquare(puzzle.size, random).flat();
    const from = partOf(puzzle, guess, () => random.below(10) === 0);
    const agreeing = solutions.filter((solution) => agrees(solution, from));
    expect(solver.search(puzzle, { ...ALL, from }).count).toBe(agreeing.length);
  }
});

test("a position that overwrites a given has no solution", () => {
  const from = [2, ...new Array(8).fill(null)];
  expect(solver.search(skyscrapers(3, { grid: [[1]] }), { ...ALL, from }).count).toBe(0);
});

test.each([7, 9, 12])("solves %i×%i boards, fully clued or nearly bare, in few steps", (size) => {
  const random = seededRandom("large");
  const boards = [1, 0.3].map((share) => randomBoard(size, random, share, 0).puzzle);
  for (const puzzle of [...boards, skyscrapers(size, { top: [3] })]) {
    const { solutions, gaveUp } = solve(puzzle, { maxSteps: 3e6 });
    expect(gaveUp).toBe(false);
    expect(check(puzzle, solutions[0].flat()).status).toBe("solved");
  }
});

test("out of steps, it gives up and keeps what it has found", () => {
  expect(solve(skyscrapers(9), { maxSteps: 10 })).toMatchObject({ count: 0, gaveUp: true });
  const { count, gaveUp, steps } = solve(skyscrapers(6), { limit: Infinity, maxSteps: 50_000 });
  expect(gaveUp && count > 0 && steps < 55_000).toBe(true);
});

test.skipIf(!hasCorpus)("finds the one solution of every corpus board", () => {
  for (const line of readCorpus("skyscrapers.jsonl")) {
    const result = solve({ ...line, kind: "skyscrapers" }, { maxSteps: 1e6 });
    expect(result).toMatchObject({ count: 1, solutions: [line.solution], gaveUp: false });
  }
});
