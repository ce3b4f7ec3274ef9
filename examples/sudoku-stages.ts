// One Sudoku in three stages: elimination, only choice, and search.
import { ConstraintProblem } from "@gridwright/core";

const grid = "..48.....5....71..2....5..9....5.6.3.3.....9.4.7.1....9..3....7..12....6.....62..";

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const rows = digits.map((row) => digits.map((column) => `r${row}c${column}`));
const columns = digits.map((column) => rows.map((row) => row[column - 1]));
const boxes = [0, 3, 6].flatMap((top) =>
  [0, 3, 6].map((left) => rows.slice(top, top + 3).flatMap((row) => row.slice(left, left + 3))),
);
const houses = [...rows, ...columns, ...boxes];
const cells = rows.flat();

function show(stage: string, candidatesOf: (cell: string) => readonly number[]): void {
  const known = cells.filter((cell) => candidatesOf(cell).length === 1).length;
  const width = Math.max(...cells.map((cell) => candidatesOf(cell).length));
  const lines = rows.map((row) => row.map((cell) => candidatesOf(cell).join("").padEnd(width)));
  console.log(`${stage}: ${known} cells known`);
  console.log(`${lines.map((line) => line.join(" ").trimEnd()).join("\n")}\n`);
}

const sudoku = ConstraintProblem.over(cells, digits);
cells.forEach((cell, index) => {
  if (grid[index] !== ".") sudoku.constrain([cell], (digit) => digit === Number(grid[index]));
});

// Elimination: a known digit leaves the other cells of its houses. The pairs are spelt out because
// `allDifferent` would do the next stage too, and more.
for (const house of houses) {
  house.forEach((cell, index) => {
    for (const other of house.slice(0, index)) sudoku.constrain([cell, other], (a, b) => a !== b);
  });
}
const eliminated = sudoku.arcConsistency().domains;
show("Elimination", (cell) => eliminated[cell]);

// Only choice: each digit is somewhere in each house, so a digit with one place left goes there.
for (const house of houses) {
  for (const digit of digits) {
    sudoku.sequence(house, {
      start: false,
      next: (isSeen, value) => isSeen || value === digit,
      accept: (isSeen) => isSeen,
    });
  }
}
const chosen = sudoku.arcConsistency().domains;
show("Only choice", (cell) => chosen[cell]);

// Search: try the cell with fewest candidates, and repeat both stages after each try.
const { solution, nodes } = sudoku.solve();
if (solution) show(`Search (${nodes} nodes)`, (cell) => [solution[cell]]);
