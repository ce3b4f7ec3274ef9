import type { Cell, Filled } from "@gridwright/core/internal";
import { Grid, gridOf, type Sign, solveGrid } from "@gridwright/core/internal/binary";
import { orbitsOf } from "../symmetry.ts";

const ANY_SOLUTION = { limit: 1, maxSteps: 100_000 };

/** What is shown or hidden as one: a given or a sign, with those that mirror it. */
export type Clue = readonly (Cell | Sign)[];

/** A solution, and the boards that can be made by showing parts of it. */
export class Answer {
  readonly solution: Filled;
  private readonly size: number;
  private readonly uniqueLines: boolean;

  constructor(solution: Filled, size: number, uniqueLines: boolean) {
    this.solution = solution;
    this.size = size;
    this.uniqueLines = uniqueLines;
  }

  gridWith(clues: readonly Clue[]): Grid {
    const grid = new Grid({ rows: this.size, columns: this.size }, this.uniqueLines);
    for (const clue of clues) this.show(clue, grid);
    return grid;
  }

  /** The puzzle's rows, with the givens among `clues`. */
  rowsWith(clues: readonly Clue[]): string[] {
    const position = new Array<number | null>(this.solution.length).fill(null);
    for (const clue of clues) {
      for (const part of clue) if (typeof part === "number") position[part] = this.solution[part];
    }
    return gridOf(position, this.size);
  }

  /** Whether `grid` can be finished in a way that goes against a clue. */
  canDefy(clue: Clue, grid: Grid): boolean {
    return clue.some((part) => {
      const trial = grid.clone();
      if (typeof part !== "number") trial.addSign({ ...part, equal: !part.equal });
      else trial.placeCell(part, 1 - this.solution[part]);
      return solveGrid(trial, ANY_SOLUTION).count > 0;
    });
  }

  show(clue: Clue, grid: Grid): void {
    for (const part of clue) {
      if (typeof part !== "number") grid.addSign(part);
      else if (grid.valueAt(part) === null) grid.placeCell(part, this.solution[part]);
    }
  }
}

/** Whether something holds of every cell that a clue is about. */
export function everyCell(clue: Clue, holds: (cell: Cell) => boolean): boolean {
  for (const part of clue) {
    if (!(typeof part === "number" ? holds(part) : holds(part.first) && holds(part.second)))
      return false;
  }
  return true;
}

/** Every cell as a clue: alone, or with the cell that a half turn takes it to. */
export function cellClues(size: number, symmetric: boolean): (readonly Cell[])[] {
  return orbitsOf(size, symmetric ? "halfTurn" : "none");
}
