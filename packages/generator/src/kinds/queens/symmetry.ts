import { lowestBit } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";
import type { Shape } from "./shapes.ts";

/** Left to right, a half turn, or across the leading diagonal. */
export type Symmetry = "mirror" | "turn" | "diagonal";

export function reflect(symmetry: Symmetry, shape: Shape, image: Shape): void {
  const last = shape.length - 1;
  for (let row = 0; row <= last; row++) image[row] = 0;
  for (let row = 0; row <= last; row++) {
    for (let rest = shape[row]; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      if (symmetry === "diagonal") image[column] |= 1 << row;
      else image[symmetry === "turn" ? last - row : row] |= 1 << (last - column);
    }
  }
}

/** One queen in each row and column, with the symmetry if queens can have it: a mirror they cannot. */
function arrangement(size: number, symmetry: Symmetry | null, random: Random): number[] {
  const last = size - 1;
  const lines = (count: number) => random.shuffle([...new Array(count).keys()]);
  if (symmetry === "turn") {
    const upper = lines(size >> 1).map((column) => (random.below(2) ? column : last - column));
    const middle = size % 2 === 1 ? [size >> 1] : [];
    return [...upper, ...middle, ...upper.map((column) => last - column).reverse()];
  }
  const order = lines(size);
  if (symmetry !== "diagonal") return order;
  const columns = [...order.keys()];
  const onDiagonal = 2 + (size % 2) * (random.below(2) ? 1 : -1);
  for (let first = onDiagonal; first < size; first += 2) {
    columns[order[first]] = order[first + 1];
    columns[order[first + 1]] = order[first];
  }
  return columns;
}

/** About one arrangement in eight has no queens touching. */
const TRIES = 100;

/** The column of the queen in each row. */
export function randomQueens(
  size: number,
  symmetry: Symmetry | null,
  random: Random,
): number[] | null {
  for (let tries = 0; tries < TRIES; tries++) {
    const columns = arrangement(size, symmetry, random);
    if (columns.every((column, row) => row === 0 || Math.abs(column - columns[row - 1]) > 1))
      return columns;
  }
  return null;
}
