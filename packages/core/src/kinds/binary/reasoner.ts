import type { Position } from "../../board.ts";
import { type Difficulty, gradeFromUses } from "../../grade.ts";
import type { Deduction, Reasoner } from "../../kind.ts";
import { Grid } from "./grid.ts";
import { Labels } from "./labels.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { firstContradiction } from "./techniques/contradiction.ts";
import { tellUse, tellWhatIf } from "./techniques/deductions.ts";
import { LINE_TECHNIQUES, ladder } from "./techniques/ladder.ts";
import { firstUse, type Use } from "./techniques/technique.ts";
import { shortestWhatIf, type WhatIf } from "./techniques/what-if.ts";

const ABOVE_EASY = LINE_TECHNIQUES.findIndex(({ grade }) => grade !== "easy");

function easiestStep(grid: Grid, lowestRung: number): Use | WhatIf | null {
  for (let rung = lowestRung; rung < LINE_TECHNIQUES.length; rung++) {
    const technique = LINE_TECHNIQUES[rung];
    for (let line = 0; line < grid.lineCount; line++) {
      const empty = grid.empty(line);
      for (let value = 0; value < 2 && empty !== 0; value++) {
        const barred = technique.barred(grid, line, value) & empty;
        if (barred !== 0) return firstUse(technique, grid, line, value, barred);
      }
    }
  }
  return shortestWhatIf(grid);
}

function take(grid: Grid, step: Use | WhatIf): void {
  if ("technique" in step) grid.place(step.line, step.cells, 1 - step.value);
  else grid.placeCell(step.supposition.cell, 1 - step.supposition.value);
}

function* deductions(puzzle: BinaryPuzzle, position: Position): Iterable<Deduction> {
  const grid = Grid.of(puzzle, position);
  const labels = new Labels(puzzle);
  while (!firstContradiction(grid)) {
    const step = easiestStep(grid, 0);
    if (!step) return;
    yield "technique" in step ? tellUse(step, grid, labels) : tellWhatIf(step, grid, labels);
    take(grid, step);
  }
}

/** Solves `grid` in place. Easy steps are taken in bulk, as their number decides nothing. */
export function gradeOfGrid(grid: Grid): Difficulty | null {
  const uses = ladder.techniques.map(() => 0);
  while (settle(grid, "easy")) {
    if (grid.isFull()) return gradeFromUses(ladder, uses);
    const step = easiestStep(grid, ABOVE_EASY);
    if (!step) break;
    uses["technique" in step ? LINE_TECHNIQUES.indexOf(step.technique) : uses.length - 1]++;
    take(grid, step);
  }
  return null;
}

export const reasoner: Reasoner<BinaryPuzzle> = {
  ladder,
  deductions,
  grade: (puzzle) => gradeOfGrid(Grid.of(puzzle)),
};
