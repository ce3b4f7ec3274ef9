import fc from "fast-check";
import { bitsOf } from "../../src/grid/bits.ts";
import { fillGrid } from "../../src/kinds/sudoku/solver.ts";
import { solve } from "../../src/solving/solve.ts";
import { sudoku, textOf } from "./oracle.ts";

/** Sizes and rule sets, each with as few givens as the oracle can manage quickly. */
export const VARIANTS = [
  { size: 4, diagonal: false, givens: 3 },
  { size: 4, diagonal: true, givens: 2 },
  { size: 6, diagonal: false, givens: 10 },
  { size: 6, diagonal: true, givens: 7 },
  { size: 9, diagonal: false, givens: 31 },
  { size: 9, diagonal: true, givens: 27 },
  { size: 16, diagonal: false, givens: 160 },
];

/** Returns a seeded function that gives a whole number below its argument. */
export function seededBelow(seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_011 });
  let next = 0;
  return (count) => draws[next++ % draws.length] % count;
}

/** Givens taken at random from a full grid, so the board has one solution or more. */
export function randomBoard(variant, below) {
  const solution = fillGrid(variant, (slots) => bitsOf(slots)[below(bitsOf(slots).length)]);
  const kept = new Set();
  while (kept.size < variant.givens) kept.add(below(solution.length));
  const givens = solution.map((value, cell) => (kept.has(cell) ? value : null));
  return { puzzle: sudoku(textOf(givens), variant.diagonal), solution };
}

/** The board with one cell overwritten at random. */
export function withSlip({ grid, size, diagonal }, below) {
  return sudoku([...grid].with(below(grid.length), textOf([1 + below(size)])).join(""), diagonal);
}

/** Rows from the top; all that is left out is empty. */
export function fromRows(size, ...rows) {
  return sudoku(
    rows
      .map((row) => row.padEnd(size, "."))
      .join("")
      .padEnd(size * size, "."),
  );
}

/** Takes givens away for as long as there is one solution, which brings out the harder rungs. */
export function bareBoard(variant, below) {
  const { solution } = randomBoard(variant, below);
  const order = solution.map((_, cell) => [below(1000), cell]).sort(([a], [b]) => a - b);
  let givens = solution;
  for (const [, cell] of order) {
    const fewer = givens.with(cell, null);
    if (solve(sudoku(textOf(fewer), variant.diagonal)).count === 1) givens = fewer;
  }
  return { puzzle: sudoku(textOf(givens), variant.diagonal), solution };
}
