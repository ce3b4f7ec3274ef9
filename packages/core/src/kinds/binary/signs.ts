import type { Cell, Shape } from "../../grid/board.ts";
import { type BinaryPuzzle, type CellPair, shapeOf } from "./puzzle.ts";

/** An `=` or a `×` between two neighbouring cells, the earlier in reading order first. */
export interface Sign {
  readonly first: Cell;
  readonly second: Cell;
  readonly equal: boolean;
}

export function signSymbol({ equal }: Pick<Sign, "equal">): string {
  return equal ? "=" : "×";
}

/** Each sign once, however often and whichever way round the puzzle lists it. */
export function signsOf(puzzle: BinaryPuzzle): Sign[] {
  const { columns } = shapeOf(puzzle);
  const read = (pairs: readonly CellPair[] = [], equal: boolean) =>
    pairs.map((pair) => {
      const cells = pair.map(([row, column]) => row * columns + column);
      return { first: Math.min(...cells), second: Math.max(...cells), equal };
    });
  const signs = [...read(puzzle.equal, true), ...read(puzzle.opposite, false)];
  return [...new Map(signs.map((sign) => [Object.values(sign).join(), sign])).values()];
}

/** The signs as a puzzle's two lists, in reading order. */
export function signLists(
  { columns }: Shape,
  signs: readonly Sign[],
): { equal: CellPair[]; opposite: CellPair[] } {
  const at = (cell: Cell) => [Math.floor(cell / columns), cell % columns] as const;
  const sorted = signs.toSorted((a, b) => a.first - b.first || a.second - b.second);
  const list = (wanted: boolean) =>
    sorted
      .filter(({ equal }) => equal === wanted)
      .map(({ first, second }): CellPair => [at(first), at(second)]);
  return { equal: list(true), opposite: list(false) };
}

/** A sign between every two neighbours. */
export function everySign(
  { rows, columns }: Shape,
  areEqual: (first: Cell, second: Cell) => boolean,
): Sign[] {
  const signs: Sign[] = [];
  const join = (first: Cell, second: Cell) =>
    signs.push({ first, second, equal: areEqual(first, second) });
  for (let cell = 0; cell < rows * columns; cell++) {
    if ((cell + 1) % columns !== 0) join(cell, cell + 1);
    if (cell < (rows - 1) * columns) join(cell, cell + columns);
  }
  return signs;
}
