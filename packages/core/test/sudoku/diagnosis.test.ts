import { expect, test } from "vitest";
import { diagnose, solve } from "../../src/index.ts";
import { fromRows, randomBoard, seededBelow, VARIANTS, withSlip } from "./boards.ts";
import { allSolutions, sudoku, textOf, valuesOf } from "./oracle.ts";

function keeping({ grid, diagonal }, cells) {
  return sudoku(
    [...grid].map((symbol, cell) => (cells.includes(cell) ? symbol : ".")).join(""),
    diagonal,
  );
}

test("a repeat, or a plain dead end, is told as such", () => {
  expect(diagnose(fromRows(9, "5.5", "...1")).conflict.text).toBe(
    "row 1 has more than one 5, at r1c1 and r1c3",
  );
  expect(diagnose(fromRows(4, "12", "..3", "", "4")).conflict).toEqual({
    text: "with 1 at r1c1, 2 at r1c2 and 3 at r2c3, row 1 has no place left for 3",
    cells: [0, 1, 6],
  });
});

test("the givens that may have been mistyped are named", () => {
  const { text } = diagnose(sudoku("2..43.1..1.34.2.")).conflict;
  expect(text).toContain(
    "the 2 at r1c1 or the 1 at r3c2 is probably wrong, since the board has exactly one solution without it; with",
  );
});

test.each(VARIANTS)("a conflict has no solution on %j", (variant) => {
  const below = seededBelow(4);
  const slips = Array.from({ length: 24 }, () =>
    withSlip(randomBoard(variant, below).puzzle, below),
  );
  const broken = slips.filter((puzzle) => solve(puzzle).count === 0);
  expect(broken.length).toBeGreaterThan(0);
  for (const puzzle of broken) {
    const { cells } = diagnose(puzzle, { maxSteps: 2_000_000 }).conflict;
    expect(solve(keeping(puzzle, cells))).toMatchObject({ count: 0, gaveUp: false });
    if (variant.size === 4) expect(allSolutions(keeping(puzzle, cells))).toEqual([]);
  }
});

test.each(VARIANTS.slice(0, -1))("a repair is found whenever one given can do on %j", (variant) => {
  const below = seededBelow(5);
  for (let round = 0; round < 6; round++) {
    const { puzzle } = randomBoard(variant, below);
    const solutions = allSolutions(puzzle);
    if (solutions.length === 1) continue;
    const isAlone = (value, cell) =>
      solutions.filter((other) => other[cell] === value).length === 1;
    const { repair } = diagnose(puzzle);
    expect(repair !== null).toBe(solutions.some((solution) => solution.some(isAlone)));
    if (repair === null) continue;
    expect(allSolutions(repair.puzzle)).toHaveLength(1);
    expect(textOf(valuesOf(repair.puzzle.grid).with(repair.cells[0], null))).toBe(puzzle.grid);
  }
});
