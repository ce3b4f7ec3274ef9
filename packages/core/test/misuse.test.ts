import { describe, expect, test } from "vitest";
import {
  AUSTRALIA,
  ConstraintProblem,
  check,
  colourGraph,
  describePuzzle,
  diagnose,
  explain,
  fingerprint,
  grade,
  hint,
  positionOf,
  rush01,
  solve,
} from "../src/index.ts";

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

test.each(
  Object.entries({
    solve,
    diagnose,
    check,
    hint,
    explain,
    grade,
    describePuzzle,
    fingerprint,
    positionOf,
  }),
)("%s refuses what is not a board", (_, run) => {
  for (const input of [undefined, null, 5, [], {}, AUSTRALIA, { ...queens, kind: ["queens"] }]) {
    expect(() => run(input)).toThrow(refusal("invalid-puzzle"));
  }
  expect(() => run("AABB ACBB CCDB CDDD")).toThrow(/Use readPuzzle/);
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
  ["rush01", (options) => rush01(RUSH, options)],
  ["colourGraph", (options) => colourGraph(AUSTRALIA, options)],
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

test("a description is the caller's own to reorder", () => {
  const before = structuredClone(describePuzzle(queens));
  const { techniques, values } = describePuzzle(queens);
  techniques.reverse();
  values.reverse();
  expect(describePuzzle(queens)).toEqual(before);
});
