import { describe, expect, test } from "vitest";
import { check, diagnose, hint, positionOf, solve } from "../src/index.ts";
import { gradeFromUses } from "../src/reasoning/grade.ts";

const queens = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
const stripes = { kind: "queens", size: 4, regions: ["AAAA", "BBBB", "CCCC", "DDDD"] };
const crowded = { kind: "queens", size: 4, regions: ["ABCC", "CCCC", "DDDD", "DDDD"] };
const sudoku = { kind: "sudoku", size: 4, grid: ".4.1....2.4....." };

const having = (values) => Array.from({ length: 16 }, (_, cell) => values[cell] ?? null);

describe("check", () => {
  test("accepts any answer that keeps the rules, not one stored answer", () => {
    for (const answer of [
      [1, 3, 0, 2],
      [2, 0, 3, 1],
    ]) {
      expect(
        check({ ...stripes, solution: [0, 0, 0, 0] }, positionOf(stripes, answer)).status,
      ).toBe("solved");
    }
  });

  test("calls a sound beginning incomplete", () => {
    expect(check(queens, having({ 1: 1 }))).toEqual({
      status: "incomplete",
      violations: [],
      remaining: 3,
    });
  });

  test("names a given that was changed", () => {
    expect(check(sudoku, having({ 1: 3 })).violations).toEqual([
      { rule: "given", text: "r1c2 is given as 4, not 3", cells: [1] },
    ]);
  });

  test.each([
    [[1, 2], /16 cells/],
    [having({ 5: 7 }), /found 7/],
  ])("refuses the position %j", (position, message) => {
    expect(() => check(sudoku, position)).toThrow(message);
  });
});

describe("hint", () => {
  test("names a broken rule first", () => {
    const { status, stages } = hint(queens, having({ 0: 1, 3: 1 }));
    expect(status).toBe("mistake");
    expect(stages[0].cells).toEqual([0, 3]);
  });

  test.each([
    ["a queen", { 0: 1, 7: 1 }, 0],
    ["a cross", { 1: 0, 7: 1 }, 1],
  ])("finds %s that is wrong but breaks no rule", (_, values, wrongCell) => {
    expect(check(queens, having(values)).status).toBe("incomplete");
    expect(hint(queens, having(values))).toMatchObject({
      status: "mistake",
      stages: [{ cells: [wrongCell] }],
    });
  });

  test("keeps the move for its last stage", () => {
    expect(hint(sudoku).stages.map(({ places }) => places.length > 0)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("accepts a start on either of two solutions", () => {
    for (const cell of [1, 2]) expect(hint(stripes, having({ [cell]: 1 })).status).toBe("step");
  });

  test("does not blame the player for a board without a solution", () => {
    expect(hint(crowded, having({ 15: 0 })).status).toBe("unsolvable");
  });

  test("does not blame the player for givens that break a rule", () => {
    expect(hint({ ...sudoku, grid: "1..1............" })).toMatchObject({
      status: "unsolvable",
      stages: [{ text: expect.stringContaining("no solution: row 1"), cells: [0, 3] }],
    });
  });

  test("calls a move wrong in itself only if no solution has it", () => {
    expect(hint(stripes, having({ 0: 1 })).stages[0].text).toMatch(/finished with it\.$/);
    const fromBothSolutions = having({ 1: 1, 11: 1 });
    expect(hint(stripes, fromBothSolutions).stages[0].text).toMatch(/it and the other moves\.$/);
  });
});

describe("diagnose", () => {
  test("shows where two solutions differ", () => {
    expect(diagnose(stripes)).toMatchObject({
      status: "several",
      differences: [1, 2, 4, 7, 8, 11, 13, 14],
    });
  });

  test("says that it gave up, never that there is no solution", () => {
    const blank = { kind: "sudoku", size: 16, grid: ".".repeat(256) };
    expect(solve(blank, { maxSteps: 1 }).gaveUp).toBe(true);
    expect(diagnose(blank, { maxSteps: 1 }).status).toBe("gave-up");
  });
});

test.each([
  [[40, 0, 0, 0], "easy"],
  [[40, 1, 1, 0], "medium"],
  [[40, 2, 1, 0], "hard"],
  [[40, 9, 9, 1], "hard"],
])("the uses %j make a board %s", (uses, grade) => {
  const techniques = ["easy", "medium", "medium", "hard"].map((each) => ({ grade: each }));
  expect(gradeFromUses({ techniques, liftAt: { medium: 3 } }, uses)).toBe(grade);
});

test("a move that rests on several deductions gives each a line", () => {
  const { stages, steps } = hint({
    kind: "skyscrapers",
    size: 5,
    top: [0, 0, 2, 0, 3],
    bottom: [3, 0, 3, 4, 0],
    left: [0, 0, 0, 2, 2],
    right: [0, 3, 3, 0, 0],
    grid: [
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 1],
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
    ],
  });
  expect(steps).toHaveLength(3);
  expect(stages[1].text.split("\n")).toEqual([
    ...steps.slice(0, 2).map(({ text }) => text),
    "Column 4 has only one place left for 5.",
  ]);
});
