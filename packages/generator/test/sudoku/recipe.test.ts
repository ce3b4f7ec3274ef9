import { execFileSync } from "node:child_process";
import { check, DIFFICULTIES, explain, fingerprint } from "@gridwright/core";
import { findProgram } from "@gridwright/testing";
import { expect, test } from "vitest";
import { allSolutions, textOf } from "../../../core/test/sudoku/oracle.ts";
import { generate } from "../../src/index.ts";

function batch(count, request) {
  return Array.from({ length: count }, (_, index) =>
    generate({ kind: "sudoku", seed: "test", index, ...request }),
  );
}

function isSymmetric({ grid }) {
  const pattern = [...grid].map((symbol) => symbol === ".");
  return String(pattern) === String(pattern.toReversed());
}

test.each([
  { size: 4, difficulty: "easy" },
  { size: 4, difficulty: "easy", diagonal: true },
  { size: 6, difficulty: "medium" },
  { size: 6, difficulty: "hard", diagonal: true },
  { size: 9, difficulty: "easy", diagonal: true },
  { size: 9, difficulty: "expert" },
])("the oracle finds just the one solution of %j", (request) => {
  for (const board of batch(4, request)) {
    expect(board.diagonal).toBe(request.diagonal);
    expect(allSolutions(board).map(textOf)).toEqual([board.solution]);
    expect(explain(board).difficulty).toBe(request.difficulty);
  }
});

test("givens are symmetric unless that is turned off", () => {
  for (const size of [6, 9, 16]) {
    expect(batch(3, { size }).every(isSymmetric)).toBe(true);
    expect(batch(3, { size, symmetric: false }).some(isSymmetric)).toBe(false);
  }
});

test("boards and their solutions differ by more than turning and relabelling", () => {
  const boards = batch(200, { size: 9, difficulty: "easy" });
  const solved = boards.map((board) => ({ ...board, grid: board.solution }));
  expect(new Set([...boards, ...solved].map(fingerprint)).size).toBe(400);
});

test.each([0, 2])("fixtures with %i solutions look like any other board", (solutions) => {
  for (const board of [4, 6, 9].flatMap((size) =>
    batch(3, { size, solutions, difficulty: "easy" }),
  )) {
    expect(allSolutions(board, 2)).toHaveLength(solutions);
    expect(check(board, Array(board.grid.length).fill(null)).status).toBe("incomplete");
    expect(isSymmetric(board)).toBe(true);
  }
});

test.skipIf(!findProgram("qqwing"))("qqwing confirms that 200 boards are unique", () => {
  const boards = DIFFICULTIES.flatMap((difficulty) => batch(50, { size: 9, difficulty }));
  const input = boards.map(({ grid }) => `${grid}\n`).join("");
  const options = ["--solve", "--count-solutions", "--csv"];
  const report = execFileSync(findProgram("qqwing"), options, { input, encoding: "utf8" });
  expect(report.trim().split("\n").slice(1)).toEqual(
    boards.map(({ solution }) => `${solution},1,`),
  );
});
