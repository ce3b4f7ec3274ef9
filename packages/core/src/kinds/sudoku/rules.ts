import { emptyCells, repeatedValues } from "../../latin/violations.ts";
import type { Rules } from "../kind.ts";
import { digitName } from "./digits.ts";
import { boxShape, layoutOf } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";

export const rules: Rules<SudokuPuzzle> = {
  variations: [{ name: "diagonal", label: "Diagonals hold each digit once" }],
  title: ({ diagonal }) => (diagonal ? "Diagonal Sudoku" : "Sudoku"),
  describe({ size, diagonal }) {
    const { rows, columns } = boxShape(size);
    return [
      `Fill every cell with a digit from ${size > 9 ? "1 to 9 or A to G" : `1 to ${size}`}.`,
      `Each row, column and ${rows}×${columns} box holds each digit once.`,
      ...(diagonal ? ["So does each of the two long diagonals."] : []),
    ];
  },
  values: ({ size }) =>
    Array.from({ length: size }, (_, index) => ({ value: index + 1, name: digitName(index + 1) })),
  violations: (puzzle, position) => repeatedValues(layoutOf(puzzle), position),
  remaining: (_, position) => emptyCells(position),
  rivals: (puzzle, { cell }) => layoutOf(puzzle).rivals[cell],
};
