import { hasCorpus, readCorpus } from "@gridwright/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AUSTRALIA } from "../../src/colouring/index.ts";
import { modelOf, STRATEGIES, solveWithStrategy } from "../../src/csp/index.ts";
import { nQueensModel } from "../../src/nqueens/index.ts";
import { solve } from "../../src/solving/solve.ts";

const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const gridOf = (rows, columns, cell) => listOf(rows, listOf(columns, cell));
const textRows = (grid) => grid.map((row) => row.join(""));

/** A blank, or once in so many times one of the values. */
const sparse = (blank, odds, values) =>
  fc.oneof(
    { weight: odds, arbitrary: fc.constant(blank) },
    { weight: 1, arbitrary: fc.constantFrom(...values) },
  );

const signs = fc.array(
  fc.tuple(fc.nat(2), fc.nat(2), fc.nat(1)).map(([row, column, down]) => [
    [row, column],
    [row + down, column + 1 - down],
  ]),
  { maxLength: 3 },
);

/** Small boards with no solution, one, or many. */
const BOARDS = {
  queens: fc.integer({ min: 4, max: 7 }).chain((size) => {
    const letters = [..."ABCDEFG".slice(0, size)];
    return gridOf(size, size, fc.constantFrom(...letters))
      .filter((grid) => new Set(grid.flat()).size === size)
      .map((grid) => ({ size, regions: textRows(grid) }));
  }),
  binary: fc.constantFrom([4, 4], [4, 6], [6, 4], [6, 6]).chain(([size, columns]) =>
    fc.record({
      grid: gridOf(size, columns, sparse(".", 5, ["0", "1"])).map(textRows),
      uniqueLines: fc.boolean(),
      equal: signs.map((pairs) => pairs.filter(([[row, column]]) => (row + column) % 2 === 0)),
      opposite: signs.map((pairs) => pairs.filter(([[row, column]]) => (row + column) % 2 === 1)),
    }),
  ),
  skyscrapers: fc.integer({ min: 3, max: 4 }).chain((size) => {
    const heights = [1, 2, 3, 4].slice(0, size);
    const side = listOf(size, sparse(0, 4, heights));
    const grid = gridOf(size, size, sparse(0, 12, heights));
    return fc.record({
      size: fc.constant(size),
      top: side,
      bottom: side,
      left: side,
      right: side,
      grid,
    });
  }),
  sudoku: fc.record({
    grid: listOf(16, sparse(".", 4, [..."1234"])).map((cells) => cells.join("")),
    diagonal: fc.boolean(),
  }),
};

describe("the models, as an oracle for the fast solvers", () => {
  test.each(Object.keys(BOARDS))("every strategy counts random %s boards alike", (kind) => {
    const counts = new Set();
    const agrees = (fields) => {
      const puzzle = { kind, ...fields };
      const fast = solve(puzzle, { limit: 40 });
      counts.add(Math.min(fast.count, 2));
      for (const strategy of Object.keys(STRATEGIES)) {
        const { count, solutions, gaveUp } = solveWithStrategy(puzzle, strategy, { limit: 40 });
        expect([count, gaveUp]).toEqual([fast.count, false]);
        if (count <= 2) expect(new Set(solutions)).toEqual(new Set(fast.solutions));
      }
    };
    fc.assert(fc.property(BOARDS[kind], agrees), { seed: 4, numRuns: 60 });
    expect(counts).toEqual(new Set([0, 1, 2]));
  });

  test.skipIf(!hasCorpus).each([
    ["queens", "queens", 11],
    ["binary", "binary", 14],
    ["tango", "binary", 6],
    ["skyscrapers", "skyscrapers", 7],
    ["sudoku", "sudoku", 9],
  ])("published %s boards get their answers", (file, kind, largest) => {
    const lines = readCorpus(`${file}.jsonl`).filter(({ size }) => size <= largest);
    for (const line of lines.filter((_, index) => index % Math.ceil(lines.length / 20) === 0)) {
      const { count, solutions, gaveUp } = solveWithStrategy({ ...line, kind }, "arc");
      expect([count, gaveUp], line.id).toEqual([line.solutions, false]);
      if (count === 1) expect(solutions[0], line.id).toEqual(line.solution);
    }
  });
});

describe("strategies", () => {
  test.each(Object.keys(STRATEGIES))("%s colours Australia and places queens", (strategy) => {
    const { count, solutions } = solveWithStrategy(AUSTRALIA, strategy, { limit: 100 });
    expect(count).toBe(18);
    expect(AUSTRALIA.edges.every(([a, b]) => solutions[0][a] !== solutions[0][b])).toBe(true);
    expect(solveWithStrategy(AUSTRALIA, strategy, { colours: 2 }).count).toBe(0);
    expect(nQueensModel(8).problem.count(STRATEGIES[strategy]).count).toBe(92);
  });

  test("a model says where each value goes on its board", () => {
    const sudoku = modelOf({ kind: "sudoku", size: 4, grid: "......3........." });
    expect(sudoku.problem.domains.r2c3).toEqual([3]);
    expect(sudoku.moveOf("r2c3", 3)).toEqual({ cell: 6, value: 3 });
    expect(nQueensModel(5).moveOf("row 2", 3)).toEqual({ cell: 8, value: 1 });
    expect(modelOf(AUSTRALIA).moveOf("SA", 1)).toEqual({ cell: 2, value: 1 });
  });

  test("an unknown strategy is refused, and a short budget gives up", () => {
    expect(() => solveWithStrategy(AUSTRALIA, "toString")).toThrow(/plain, mrv, lcv/);
    const empty = { kind: "sudoku", size: 9, grid: ".".repeat(81) };
    expect(solveWithStrategy(empty, "plain", { maxSteps: 50 }).gaveUp).toBe(true);
  });
});
