import { DIFFICULTIES, type SudokuPuzzle, solve } from "@gridwright/core";
import { digitsOf, fillGrid, gridText } from "@gridwright/core/internal/sudoku";
import type { Random } from "../../random.ts";
import { dailySizes, type Recipe } from "../../recipe.ts";
import { evenness, type SymmetryGroup, spreadOf } from "../symmetry.ts";
import { dig } from "./dig.ts";
import { Givens, type SudokuOrder } from "./givens.ts";
import { loosened, mistyped } from "./spoil.ts";

/** Filling a grid costs about as much as digging it. */
const DIGS_PER_GRID = 4;

function toPuzzle({ size, diagonal }: SudokuOrder, digits: readonly number[]): SudokuPuzzle {
  return { kind: "sudoku", size, grid: gridText(digits), ...(diagonal && { diagonal }) };
}

/** Each includes the half turn that `symmetric` promises. */
const DESIGNED_SYMMETRIES = ["halfTurn", "bothMirrors", "bothDiagonals", "quarterTurn"] as const;

const plainSymmetry = ({ symmetric }: SudokuOrder) => (symmetric ? "halfTurn" : "none");

function attempt(order: SudokuOrder, symmetry: SymmetryGroup, random: Random): SudokuPuzzle | null {
  const solution = fillGrid(order, (slots) => random.bit(slots));
  if (!solution) return null;
  for (let digs = 0; digs < DIGS_PER_GRID; digs++) {
    const board = new Givens(order, symmetry, solution);
    if (dig(board, random)) return toPuzzle(order, board.digits);
  }
  return null;
}

/** Givens should be spread over the lines, and over the digits. */
function looks({ size, grid }: SudokuPuzzle): number {
  const digits = digitsOf(grid);
  const counts = Array.from(
    { length: size },
    (_, index) => digits.filter((digit) => digit === index + 1).length,
  );
  return (evenness(counts) + spreadOf(size, digits.map(Boolean))) / 2;
}

export const sudoku: Recipe<SudokuPuzzle, "symmetric" | "diagonal"> = {
  title: "Sudoku",
  version: 1,
  grades: { 4: ["easy"], 6: DIFFICULTIES, 9: DIFFICULTIES, 16: DIFFICULTIES },
  defaultSize: 9,
  practiceSizes: [4, 6, 9],
  daily: dailySizes({ easy: 6, medium: 9, hard: 9, expert: 9 }),
  weekRatings: [2.9, 8, 23.3, 36, 56.4, 105.5],
  variations: {
    symmetric: {
      title: "Symmetric",
      description: "givens look the same upside down",
      byDefault: true,
    },
    diagonal: {
      title: "Diagonal",
      description: "the long diagonals hold each digit once too",
      byDefault: false,
    },
  },
  design: {
    candidates: ({ size }) => (size > 9 ? 3 : 16),
    tries: () => 300,
    attempts(order, random) {
      const symmetry =
        order.symmetric && order.size >= 9
          ? random.pick(DESIGNED_SYMMETRIES)
          : plainSymmetry(order);
      return () => attempt(order, symmetry, random);
    },
    looks,
  },
  attempt: (order, random) => attempt(order, plainSymmetry(order), random),

  spoil(puzzle, solutions, order, random) {
    const solution = digitsOf(solve(puzzle).solutions[0]);
    const board = new Givens(order, plainSymmetry(order), solution, digitsOf(puzzle.grid));
    const digits = solutions === 0 ? mistyped(board, random) : loosened(board, random);
    return digits && toPuzzle(order, digits);
  },
};
