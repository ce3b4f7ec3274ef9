import { regionFingerprint } from "../../regions/board.ts";
import { repairRegions } from "../../regions/repair.ts";
import type { Kind } from "../kind.ts";
import { hasLikeRegions } from "../resemblance.ts";
import { conflict } from "./conflict.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

export const queens: Kind<QueensPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair: (...board) => repairRegions(solver, ...board) },
  symmetry: { fingerprint: regionFingerprint, resembles: hasLikeRegions },
  notation,
  model,
};
