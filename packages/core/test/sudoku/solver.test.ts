import { hasCorpus, readCorpus } from "@gridwright/testing";
import { expect, test } from "vitest";
import { check, LIMITS, positionOf, solve } from "../../src/index.ts";
import { digitsOf } from "../../src/kinds/sudoku/digits.ts";
import { compileKernel } from "../../src/kinds/sudoku/search/simd-kernel.ts";
import { SimdSearch } from "../../src/kinds/sudoku/search/simd-search.ts";
import { solver } from "../../src/kinds/sudoku/solver.ts";
import { agrees, partOf } from "../support/reasoning.ts";
import { fromRows, randomBoard, seededBelow, VARIANTS, withSlip } from "./boards.ts";
import { allSolutions, sudoku } from "./oracle.ts";

const EVERYTHING = { limit: Number.POSITIVE_INFINITY, maxSteps: LIMITS.searchSteps };

test.each([
  ["the empty 4×4", fromRows(4), 288],
  ["the empty diagonal 4×4", sudoku(".".repeat(16), true), 48],
  // 28,200,960 grids of 6×6, shared equally among the 720 first rows.
  ["6×6 with its first row", fromRows(6, "123456"), 39_168],
  ["a full grid", sudoku("1234341221434321"), 1],
  ["a repeat in a row", fromRows(9, "1.......1"), 0],
  ["a repeat in a box", fromRows(9, "1", ".1"), 0],
  ["a repeat in a column", fromRows(9, "1", "", "", "1"), 0],
  ["a repeat at 16×16", fromRows(16, "G", "G"), 0],
])("counts %s", (_, puzzle, count) => {
  expect(solver.search(puzzle, EVERYTHING)).toMatchObject({ count, gaveUp: false });
});

test.each(VARIANTS)("agrees with the oracle on %j", (variant) => {
  const below = seededBelow(3);
  for (let round = 0; round < (variant.size > 9 ? 6 : 30); round++) {
    const { puzzle: sound, solution } = randomBoard(variant, below);
    const puzzle = round % 2 ? withSlip(sound, below) : sound;
    const expected = allSolutions(puzzle);
    const { count, solutions } = solver.search(puzzle, EVERYTHING);
    expect(count).toBe(expected.length);
    expect(new Set(solutions.map(String)).size).toBe(Math.min(count, 2));
    for (const found of solutions) expect(expected).toContainEqual(found);

    const from = partOf(sound, solution, () => below(12) === 0);
    const agreeing = expected.filter((other) => agrees(other, from));
    expect(solver.search(puzzle, { ...EVERYTHING, from }).count).toBe(agreeing.length);
  }
});

test("the SIMD search counts as the oracle does, on its own", () => {
  const search = new SimdSearch(compileKernel());
  const below = seededBelow(5);
  const counts = new Set();
  for (let round = 0; round < 100; round++) {
    const { puzzle: sound } = randomBoard({ size: 9, givens: 31 + (round % 15) }, below);
    const puzzle = round % 2 ? withSlip(sound, below) : sound;
    const expected = allSolutions(puzzle);
    const count = search.run(puzzle.grid, LIMITS.searchSteps) ?? 2;
    expect(count).toBe(Math.min(expected.length, 2));
    if (count > 0) expect(expected).toContainEqual(digitsOf(String.fromCharCode(...search.codes)));
    counts.add(count);
  }
  expect(counts.size).toBe(3);
});

test.each([4, 6, 9, 16])("fills an empty board of size %i in two ways", (size) => {
  for (const diagonal of [false, true]) {
    const puzzle = sudoku(".".repeat(size * size), diagonal);
    const { solutions } = solve(puzzle);
    const verdicts = solutions.map((found) => check(puzzle, positionOf(puzzle, found)).status);
    expect(verdicts).toEqual(["solved", "solved"]);
  }
});

// The first few digits have one cell too few between them in the bottom-right box.
test.each([
  fromRows(9, "......1", "......2", "......3", "......4", "", "", "1234", "", "........5"),
  fromRows(
    16,
    ...["1", "2", "3", "4", "5", "6"].map((digit) => digit.padStart(13, ".")),
    ...Array(6).fill(""),
    "123456",
    "....123456",
    "",
    "...............7",
  ),
])("refutes a sparse board of size $size", (puzzle) => {
  expect(solve(puzzle)).toMatchObject({ count: 0, gaveUp: false });
});

test.each([9, 16])("says when it gives up at size %i", (size) => {
  expect(solve(fromRows(size), { maxSteps: 20 })).toMatchObject({ count: 0, gaveUp: true });
});

test.skipIf(!hasCorpus)("matches the corpus, far inside the budget", () => {
  for (const { grid, solution } of readCorpus("sudoku.jsonl")) {
    const result = solve(sudoku(grid), { maxSteps: LIMITS.searchSteps / 100 });
    expect(result).toMatchObject({ count: 1, solutions: [solution], gaveUp: false });
  }
});
