import { lowestBit } from "@gridwright/core/internal";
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
