import type { Kind } from "../kind.ts";
import { diagnosis } from "./diagnosis.ts";
import { editor } from "./editor.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";
import { symmetry } from "./symmetry.ts";

export const sudoku: Kind<SudokuPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis,
  symmetry,
  notation,
  model,
  editor,
};
