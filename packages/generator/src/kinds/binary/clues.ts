import type { Cell, Filled } from "@gridwright/core/internal";
import { Grid, gridOf, type Sign } from "@gridwright/core/internal/binary";
import { orbitsOf } from "../symmetry.ts";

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
    for (const part of clues.flat())
      if (typeof part === "number") position[part] = this.solution[part];
    return gridOf(position, this.size);
  }

  show(clue: Clue, grid: Grid): void {
    for (const part of clue) {
      if (typeof part !== "number") grid.addSign(part);
      else if (isOpen(part, grid)) grid.placeCell(part, this.solution[part]);
    }
  }
}

function isOpen(cell: Cell, grid: Grid): boolean {
  return grid.valueAt(cell) === null;
}

/** Whether a clue is about a cell that is still empty. */
export function tellsMore(clue: Clue, grid: Grid): boolean {
  return clue.some((part) =>
    typeof part === "number"
      ? isOpen(part, grid)
      : isOpen(part.first, grid) || isOpen(part.second, grid),
  );
}

/** Every cell as a clue: alone, or with the cell that a half turn takes it to. */
export function cellClues(size: number, symmetric: boolean): (readonly Cell[])[] {
  return orbitsOf(size, symmetric ? "halfTurn" : "none");
}
