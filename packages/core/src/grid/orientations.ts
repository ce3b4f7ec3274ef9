import type { Cell, Shape } from "./board.ts";

interface Orientation {
  readonly shape: Shape;
  /** For each cell of the turned board, the cell of the original that lands there. */
  readonly sources: readonly Cell[];
}

/** The eight ways to turn and mirror a grid, the identity first. */
export function orientations({ rows, columns }: Shape): Orientation[] {
  return Array.from({ length: 8 }, (_, way) => {
    const transposed = (way & 4) !== 0;
    const shape = transposed ? { rows: columns, columns: rows } : { rows, columns };
    const sources = Array.from({ length: rows * columns }, (_, cell) => {
      const [down, across] = [Math.floor(cell / shape.columns), cell % shape.columns];
      const [row, column] = transposed ? [across, down] : [down, across];
      return (way & 1 ? rows - 1 - row : row) * columns + (way & 2 ? columns - 1 - column : column);
    });
    return { shape, sources };
  });
}

/** The first in code-point order, which is the same in every locale. */
export function leastText(texts: readonly string[]): string {
  return texts.toSorted()[0];
}
