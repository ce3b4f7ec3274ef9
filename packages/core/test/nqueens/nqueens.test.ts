import { describe, expect, test } from "vitest";
import { countNQueens, firstNQueens, nQueensSolutions } from "../../src/nqueens/index.ts";
import { countNQueensPart, NQUEENS_METHODS, nQueensParts } from "../../src/nqueens/internal.ts";
import { LIMITS } from "../../src/validation/limits.ts";

/** OEIS A000170, from 1 queen. */
const PUBLISHED = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];

function isSolution(columns, size) {
  const isOnBoard = columns.every((column) => column >= 0 && column < size);
  const linesUsed = (slope) => new Set(columns.map((column, row) => column + slope * row)).size;
  return isOnBoard && columns.length === size && [0, 1, -1].every((s) => linesUsed(s) === size);
}

describe.each(NQUEENS_METHODS)("the %s method", (method) => {
  test("counts 1 to 15 queens as published", () => {
    expect(PUBLISHED.map((_, index) => countNQueens(index + 1, { method }))).toEqual(PUBLISHED);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("lists each solution of %i once, in order", (size) => {
    const solutions = [...nQueensSolutions(size, { method })];
    const texts = solutions.map(String);
    expect(solutions).toHaveLength(PUBLISHED[size - 1]);
    expect(solutions.every((columns) => isSolution(columns, size))).toBe(true);
    expect(texts).toEqual([...new Set(texts)].sort());
    expect(firstNQueens(size, { method })).toEqual({
      solution: solutions[0] ?? null,
      foundBy: "search",
    });
  });

  test("has parts that survive JSON and add up", () => {
    for (const size of [1, 2, 5, 11]) {
      const parts = JSON.parse(JSON.stringify(nQueensParts(size)));
      const total = parts.reduce((sum, part) => sum + countNQueensPart(part, method), 0);
      expect(total).toBe(PUBLISHED[size - 1]);
    }
  });
});

test("both methods stream a large board lazily, and alike", () => {
  const [iterative, recursive] = NQUEENS_METHODS.map((method) => {
    const [first, second, third] = nQueensSolutions(25, { method });
    return [first, second, third];
  });
  expect(iterative).toEqual(recursive);
  expect(iterative.every((columns) => isSolution(columns, 25))).toBe(true);
});

test("every size has a first solution, by construction beyond search", () => {
  for (const size of [...Array.from({ length: 150 }, (_, index) => index + 4), 1000, 10_005]) {
    const { solution, foundBy } = firstNQueens(size);
    expect(isSolution(solution, size), `${size}`).toBe(true);
    expect(foundBy).toBe(size < 30 ? "search" : "construction");
  }
});

test("a bad size or method is refused before any work", () => {
  const { first, all, count } = LIMITS.nQueens;
  expect(() => firstNQueens(first + 1)).toThrow(`at most ${first} queens`);
  expect(() => nQueensSolutions(all + 1)).toThrow(`at most ${all} queens`);
  expect(() => countNQueens(count + 1)).toThrow(`at most ${count} queens`);
  expect(() => nQueensParts(count + 1)).toThrow(`at most ${count} queens`);
  for (const size of [0, -1, 2.5, Number.NaN, "8"]) {
    expect(() => countNQueens(size)).toThrow(/whole number/);
  }
  expect(() => firstNQueens(99, { method: "quick" })).toThrow(/iterative or recursive/);
});
