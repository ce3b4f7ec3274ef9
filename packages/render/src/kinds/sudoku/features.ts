import type { SudokuPuzzle } from "@gridwright/core";
import { boxShape } from "@gridwright/core/internal/sudoku";
import type { Features } from "../../look.ts";

export function features({ size, diagonal }: SudokuPuzzle): Features {
  const { rows, columns } = boxShape(size);
  const areas = Array.from({ length: size * size }, (_, cell) => {
    const band = Math.floor(cell / size / rows);
    return band * rows + Math.floor((cell % size) / columns);
  });
  return { areas, boxes: { rows, columns }, diagonals: diagonal };
}
