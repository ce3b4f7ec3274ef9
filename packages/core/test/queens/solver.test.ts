import { hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { check, LIMITS, positionOf, solve } from "../../src/index.ts";
import { Candidates } from "../../src/kinds/queens/candidates.ts";
import { Backtracker } from "../../src/kinds/queens/search/backtracker.ts";
import { breaksParity } from "../../src/kinds/queens/search/parity.ts";
import { SinkhornScaling } from "../../src/kinds/queens/search/sinkhorn.ts";
import { solver } from "../../src/kinds/queens/solver.ts";
import { Tally } from "../../src/solving/budget.ts";
import { agrees } from "../support/reasoning.ts";
import { bruteForce, drawn, randomBoard, seeded } from "./boards.ts";

const EVERY = { limit: Number.POSITIVE_INFINITY, maxSteps: LIMITS.searchSteps };
const rowsAsRegions = (size) => drawn(size, (row) => row);
const stripes = (size) => drawn(size, (row, column) => (row + column) % size);

describe("against brute force", () => {
  const below = seeded(3);
  const cases = Array.from({ length: 300 }, (_, trial) => {
    const puzzle = randomBoard(4 + (trial % 5), below);
    return { puzzle, solutions: bruteForce(puzzle) };
  });

  test("the boards have no solution, one and several", () => {
    expect(new Set(cases.map(({ solutions }) => Math.min(solutions.length, 2))).size).toBe(3);
  });

  test("counts and solutions agree", () => {
    for (const { puzzle, solutions } of cases) {
      const search = solver.search(puzzle, EVERY);
      expect(search).toMatchObject({ count: solutions.length, gaveUp: false });
      expect(new Set(search.solutions.map(String)).size).toBe(Math.min(solutions.length, 2));
      for (const solution of search.solutions)
        expect(solutions.map(String)).toContain(String(solution));
    }
  });

  test("they agree from any position, right or wrong", () => {
    for (const { puzzle, solutions } of cases) {
      const from = Array.from(
        { length: puzzle.size ** 2 },
        () => [1, 0, 0, 0, 0][below(40)] ?? null,
      );
      const expected = solutions.filter((solution) => agrees(solution, from));
      expect(solver.search(puzzle, { ...EVERY, from }).count).toBe(expected.length);
    }
  });

  test("the thorough search agrees on its own", () => {
    const backtracker = new Backtracker();
    for (const { puzzle, solutions } of cases) {
      const tally = new Tally(EVERY);
      backtracker.board.load(puzzle);
      expect(tally.result(backtracker.run(tally))).toMatchObject({
        count: solutions.length,
        gaveUp: false,
      });
    }
  });

  test("the arguments about the whole board refute no board that has a solution", () => {
    for (const { puzzle } of cases.filter(({ solutions }) => solutions.length > 0)) {
      const board = new Candidates(0).load(puzzle);
      expect(new SinkhornScaling(board).refine(300)).toBe(true);
      expect(breaksParity(board)).toBe(false);
    }
  });
});

// Hertzsprung's problem, OEIS A002464.
test.each([
  [4, 2],
  [5, 14],
  [6, 90],
  [7, 646],
  [8, 5242],
  [9, 47622],
])("rows as regions at size %i have %i solutions", (size, count) => {
  expect(solver.search(rowsAsRegions(size), EVERY).count).toBe(count);
});

describe("26×26", () => {
  const crowded = (inside, isInArea) => {
    const below = seeded(4);
    return drawn(26, (row, column) =>
      isInArea(row, column) ? below(26) : inside + below(26 - inside),
    );
  };

  test.each([
    ["rows as regions", rowsAsRegions(26), 2],
    ["13 regions in 13 rows", crowded(13, (row) => row >= 13), 2],
    ["13 regions in 12 rows", crowded(13, (row) => row >= 14), 0],
    [
      "13 regions in 6 rows and 6 columns",
      crowded(13, (row, column) => row >= 20 || column >= 20),
      0,
    ],
    ["diagonal stripes", stripes(26), 0],
  ])("%s is answered in a tenth of the budget", (_, puzzle, count) => {
    const result = solve(puzzle, { maxSteps: LIMITS.searchSteps / 10 });
    expect(result).toMatchObject({ count, gaveUp: false });
    for (const solution of result.solutions) {
      expect(check(puzzle, positionOf(puzzle, solution)).status).toBe("solved");
    }
  });
});

test("stripes break parity at every even size, and at no odd one", () => {
  for (let size = 4; size <= 26; size++) {
    expect(breaksParity(new Candidates(0).load(stripes(size)))).toBe(size % 2 === 0);
  }
});

test("a search out of steps gives up, keeping what it found", () => {
  expect(solve(stripes(26), { maxSteps: 5000 })).toMatchObject({
    count: 0,
    gaveUp: true,
    steps: 5000,
  });
  const counting = solver.search(rowsAsRegions(12), { ...EVERY, maxSteps: 5000 });
  expect(counting.gaveUp).toBe(true);
  expect(counting.count).toBeGreaterThan(2);
});

test.skipIf(!hasCorpus)("every published board gets its recorded answer", () => {
  for (const line of readCorpus("queens.jsonl")) {
    const result = solve({ ...line, kind: "queens" }, { maxSteps: LIMITS.searchSteps / 100 });
    expect(result, line.id).toMatchObject({ count: line.solutions, gaveUp: false });
    if (line.solutions === 1) expect(result.solutions[0]).toEqual(line.solution);
  }
});
