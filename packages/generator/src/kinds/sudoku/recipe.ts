import { DIFFICULTIES, type SudokuPuzzle } from "@gridwright/core";
import { digitsOf, fillGrid, gridText } from "@gridwright/core/internal/sudoku";
import type { Order, Recipe } from "../../recipe.ts";
import { dig } from "./dig.ts";
import { Excavation } from "./excavation.ts";
import { loosened, mistyped } from "./spoil.ts";

/** Filling a grid costs about as much as digging it. */
const DIGS_PER_GRID = 4;

function toPuzzle({ size, diagonal }: Order, digits: readonly number[]): SudokuPuzzle {
  return { kind: "sudoku", size, grid: gridText(digits), ...(diagonal && { diagonal }) };
}

export const sudoku: Recipe<SudokuPuzzle> = {
  title: "Sudoku",
  grades: { 4: ["easy"], 6: DIFFICULTIES, 9: DIFFICULTIES, 16: DIFFICULTIES },
  defaultSize: 9,
  practiceSizes: [4, 6, 9],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 9, difficulty: "medium" },
    hard: { size: 9, difficulty: "hard" },
    expert: { size: 9, difficulty: "expert" },
  },
  variations: { symmetric: true, diagonal: false },

  attempt(order, random) {
    const solution = fillGrid(order, (slots) => random.bit(slots));
    if (!solution) return null;
    for (let digs = 0; digs < DIGS_PER_GRID; digs++) {
      const site = new Excavation(order, solution);
      if (dig(site, random)) return { puzzle: toPuzzle(order, site.digits), solution };
    }
    return null;
  },

  spoil({ puzzle, solution }, solutions, order, random) {
    const site = new Excavation(order, solution, digitsOf(puzzle.grid));
    const digits = solutions === 0 ? mistyped(site, random) : loosened(site, random);
    return digits && toPuzzle(order, digits);
  },
};
