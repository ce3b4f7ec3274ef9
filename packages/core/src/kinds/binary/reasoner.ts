import type { Position } from "../../grid/board.ts";
import { type Difficulty, gradeFromUses } from "../../reasoning/grade.ts";
import type { Deduction, Reasoner } from "../../reasoning/reasoner.ts";
import { Grid } from "./grid.ts";
import { Labels } from "./labels.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { type Contradiction, firstContradiction } from "./techniques/contradiction.ts";
import { tellUse, tellWhatIf } from "./techniques/deductions.ts";
import { LINE_TECHNIQUES, ladder } from "./techniques/ladder.ts";
import { firstUse, type Use } from "./techniques/technique.ts";
import { shortestWhatIf, type WhatIf } from "./techniques/what-if.ts";

const WHAT_IF_RUNG = LINE_TECHNIQUES.length;

/** How many rungs of the ladder are of this grade or below. */
function rungsUpTo(ceiling: Difficulty): number {
  return ladder.techniques.findLastIndex(({ grade }) => grade === ceiling) + 1;
}

/** The easiest step on the rungs from `lowest` up to, but not including, `end`. */
function easiestStep(grid: Grid, lowest: number, end: number): Use | WhatIf | null {
  for (let rung = lowest; rung < end; rung++) {
    if (rung === WHAT_IF_RUNG) return shortestWhatIf(grid);
    const technique = LINE_TECHNIQUES[rung];
    if (technique.needsSigns && !grid.hasSigns) continue;
    for (let line = 0; line < grid.lineCount; line++) {
      const empty = grid.empty(line);
      for (let value = 0; value < 2 && empty !== 0; value++) {
        const barred = technique.barred(grid, line, value) & empty;
        if (barred !== 0) return firstUse(technique, grid, line, value, barred);
      }
    }
  }
  return null;
}

function take(grid: Grid, step: Use | WhatIf): void {
  if ("technique" in step) grid.place(step.line, step.cells, 1 - step.value);
  else grid.placeCell(step.supposition.cell, 1 - step.supposition.value);
}

/** Each step is taken on `grid` once the next is asked for. They end at a contradiction. */
function* stepsOn(grid: Grid): Iterable<Use | WhatIf> {
  while (!firstContradiction(grid)) {
    const step = easiestStep(grid, 0, ladder.techniques.length);
    if (!step) return;
    yield step;
    take(grid, step);
  }
}

function* deductions(puzzle: BinaryPuzzle, position: Position): Iterable<Deduction> {
  const grid = Grid.of(puzzle, position);
  const labels = new Labels(puzzle);
  for (const step of stepsOn(grid)) {
    yield "technique" in step ? tellUse(step, grid, labels) : tellWhatIf(step, grid, labels);
  }
}

/** Reasons on `grid`, in place, up to the first contradiction, if it comes to one. */
export function contradictionAhead(grid: Grid): Contradiction | null {
  Array.from(stepsOn(grid));
  return firstContradiction(grid);
}

/**
 * Solves `grid` in place, with no technique above `ceiling`. Easy steps are taken in bulk, as
 * their number decides nothing.
 */
export function gradeOfGrid(grid: Grid, ceiling: Difficulty = "expert"): Difficulty | null {
  const lowest = rungsUpTo("easy");
  const end = rungsUpTo(ceiling);
  const uses = ladder.techniques.map(() => 0);
  while (settle(grid, "easy")) {
    if (grid.isFull()) return gradeFromUses(ladder, uses);
    const step = easiestStep(grid, lowest, end);
    if (!step) break;
    uses["technique" in step ? LINE_TECHNIQUES.indexOf(step.technique) : WHAT_IF_RUNG]++;
    take(grid, step);
  }
  return null;
}

export const reasoner: Reasoner<BinaryPuzzle> = {
  ladder,
  deductions,
  grade: (puzzle) => gradeOfGrid(Grid.of(puzzle)),
};
