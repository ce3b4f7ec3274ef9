import type { Kind } from "../kind.ts";
import { conflict } from "./conflict.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { repair } from "./repair.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";
import { symmetry } from "./symmetry.ts";

export const sudoku: Kind<SudokuPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair },
  symmetry,
  notation,
  model,
};
