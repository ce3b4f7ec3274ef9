import { type Model, queenPerRowModel } from "../../csp/model.ts";
import { regionFingerprint } from "../../regions/board.ts";
import { repairRegions } from "../../regions/repair.ts";
import type { Kind } from "../kind.ts";
import { hasLikeRegions } from "../resemblance.ts";
import { conflict } from "./diagnosis.ts";
import { notation } from "./notation.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

/** The rows' queens stand in different columns and different regions, and do not touch. */
const model: Model<QueensPuzzle> = ({ size, regions }) => {
  const { problem, moveOf, rows } = queenPerRowModel(size);
  problem.allDifferent(rows, (column, row) => regions[row][column]);
  for (let row = 1; row < size; row++) {
    problem.constrain([rows[row - 1], rows[row]], (above, below) => Math.abs(above - below) > 1);
  }
  return { problem, moveOf };
};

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
