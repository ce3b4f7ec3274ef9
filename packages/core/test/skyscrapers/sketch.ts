import { loop } from "../../src/kinds/skyscrapers/reasoner.ts";
import { CluedGrid } from "../../src/kinds/skyscrapers/techniques/clued-grid.ts";
import { toStep } from "../../src/reasoning/explain.ts";

/** The first step on the top rows of a board, drawn as `3 | (12) . 5 . . | 2` with pencil marks. */
export function firstStepOn(sketch) {
  const rows = sketch.split("\n").map((line) => line.split("|").map((part) => part.trim()));
  const cells = rows.flatMap(([, middle]) => middle.split(/ +/));
  const size = cells.length / rows.length;
  const clues = new Array(4 * size).fill(0);
  for (const [row, [left, , right]] of rows.entries()) {
    clues[2 * size + row] = Number(left);
    clues[3 * size + row] = Number(right);
  }
  const grid = new CluedGrid(size).withClues(clues).load(cells.map((cell) => Number(cell) || 0));
  for (const [cell, marks] of cells.entries()) {
    if (!marks.startsWith("(")) continue;
    for (let height = 1; height <= size; height++) {
      if (!marks.includes(String(height))) grid.remove(cell, 1 << (height - 1));
    }
  }
  const [step] = loop.steps(grid);
  return step && toStep(step.deduction(grid));
}
