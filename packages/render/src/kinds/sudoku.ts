import type { SudokuPuzzle } from "@gridwright/core";
import { boxShape, digitName } from "@gridwright/core/internal";
import type { Look } from "../look.ts";
import { line, path } from "../scene/scene.ts";
import { numerals } from "./numerals.ts";

export const sudoku: Look<SudokuPuzzle> = {
  features({ size }) {
    const { rows, columns } = boxShape(size);
    const areas = Array.from({ length: size * size }, (_, cell) => {
      const band = Math.floor(cell / size / rows);
      return band * rows + Math.floor((cell % size) / columns);
    });
    return { areas, boxes: { rows, columns } };
  },
  symbols: () => numerals(digitName),
  layers({ diagonal }, _, { grid: { x, y, width, height } }, theme) {
    if (!diagonal) return {};
    const both = [...line(x, y, x + width, y + height), ...line(x + width, y, x, y + height)];
    return {
      under: [path(both, { stroke: theme.guideLine, lineWidth: theme.coloured ? 3 : 1.5 })],
    };
  },
};
