import type { Diagnoser } from "../../solving/solver.ts";
import { conflict } from "./conflict.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { repair } from "./repair.ts";

export const diagnosis: Diagnoser<SudokuPuzzle> = { conflict, repair };
