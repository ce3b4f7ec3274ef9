import type { Cell, Filled } from "@gridwright/core/internal";
import { Grid, gridOf, type Sign } from "@gridwright/core/internal/binary";

/** What is shown or hidden as one: a sign, a given, or givens that mirror each other. */
export type Clue = Sign | readonly Cell[];

export function isSign(clue: Clue): clue is Sign {
  return !Array.isArray(clue);
}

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
      if (!isSign(clue)) for (const cell of clue) position[cell] = this.solution[cell];
    }
    return gridOf(position, this.size);
  }

  show(clue: Clue, grid: Grid): void {
    if (isSign(clue)) grid.addSign(clue);
    else for (const cell of clue) if (isOpen(cell, grid)) grid.placeCell(cell, this.solution[cell]);
  }
}

function isOpen(cell: Cell, grid: Grid): boolean {
  return grid.valueAt(cell) === null;
}

/** Whether a clue is about a cell that is still empty. */
export function tellsMore(clue: Clue, grid: Grid): boolean {
  if (isSign(clue)) return isOpen(clue.first, grid) || isOpen(clue.second, grid);
  return clue.some((cell) => isOpen(cell, grid));
}

/** Every cell as a clue: alone, or with the cell that a half turn takes it to. */
export function cellClues(size: number, symmetric: boolean): Cell[][] {
  const cellCount = size * size;
  const clues = [];
  for (let cell = 0; cell < (symmetric ? cellCount / 2 : cellCount); cell++) {
    clues.push(symmetric ? [cell, cellCount - 1 - cell] : [cell]);
  }
  return clues;
}
