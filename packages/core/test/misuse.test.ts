import { describe, expect, test } from "vitest";
import * as core from "../src/index.ts";

const { AUSTRALIA, ConstraintProblem, check, diagnose, hint, positionOf, solve } = core;

const BOARDS = [
  { kind: "queens", regions: ["AABB", "ACBB", "CCDB", "CDDD"] },
  { kind: "binary", grid: ["0.....", "......", "......", "......"] },
  { kind: "skyscrapers", top: [1, 0, 0, 0] },
  { kind: "sudoku", grid: ".".repeat(256) },
];
const [queens] = BOARDS;
const RUSH = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";

const refusal = (code, field?) =>
  expect.objectContaining({ name: "PuzzleError", code, ...(field && { place: { field } }) });

test.each([
  "solve",
  "diagnose",
  "check",
  "hint",
  "explain",
  "grade",
  "describePuzzle",
  "fingerprint",
  "positionOf",
])("%s refuses what is not a board", (name) => {
  for (const input of [undefined, null, 5, [], {}, AUSTRALIA, { ...queens, kind: ["queens"] }]) {
    expect(() => core[name](input)).toThrow(refusal("invalid-puzzle"));
  }
  expect(() => core[name]("AABB ACBB CCDB CDDD")).toThrow(/Use readPuzzle/);
});

describe.each(BOARDS)("positionOf, for $kind", (board) => {
  const [solution] = solve(board).solutions;

  test("takes a solution", () => {
    expect(check(board, positionOf(board, solution)).status).toBe("solved");
  });

  test("refuses what has not a solution's form", () => {
    const withFirst = (entry) => [entry, ...solution.slice(1)];
    const misfits = [null, 5, {}, solution.slice(1), ...[null, 99, "?", [0]].map(withFirst)];
    for (const misfit of misfits) {
      expect(() => positionOf(board, misfit)).toThrow(refusal("invalid-position"));
    }
  });
});

describe.each([
  ["solve", (options) => solve(queens, options)],
  ["diagnose", (options) => diagnose(queens, options)],
  ["hint", (options) => hint(queens, undefined, options)],
  ["rush01", (options) => core.rush01(RUSH, options)],
  ["colourGraph", (options) => core.colourGraph(AUSTRALIA, options)],
  ["count", (options) => ConstraintProblem.over(["x"], [1]).count(options)],
])("the options of %s", (_, run) => {
  test("may be null", () => {
    expect(run(null)).toEqual(run({}));
  });

  test("have a budget that is a number", () => {
    for (const maxSteps of [0, Number.NaN, "500"]) {
      expect(() => run({ maxSteps })).toThrow(refusal("invalid-request", "maxSteps"));
    }
  });
});

test.each([
  ["key", (problem) => problem.allDifferent(["x", "y"], "name")],
  ["next", (problem) => problem.sequence(["x", "y"])],
  ["accept", (problem) => problem.sequence(["x"], { start: 0, next: () => 0, accept: true })],
  ["variables", (problem) => problem.table(null, [[1]])],
  ["variables", (problem) => problem.pathConsistency().pairs("x")],
])("the general solver names a bad %s at once", (field, misuse) => {
  const problem = ConstraintProblem.over(["x", "y"], [1, 2]);
  expect(() => misuse(problem)).toThrow(refusal("invalid-puzzle", field));
});
