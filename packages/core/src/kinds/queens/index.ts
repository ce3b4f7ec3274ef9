import type { Kind } from "../kind.ts";
import { conflict } from "./conflict.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { repair } from "./repair.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";
import { symmetry } from "./symmetry.ts";

export const queens: Kind<QueensPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair: (...board) => repair(solver, ...board) },
  symmetry,
  notation,
  model,
};
