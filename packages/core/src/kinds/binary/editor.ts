import { ERASER, sizesIn, valueBrushes, withCharacter } from "../../editing/brushes.ts";
import type { Brush, Editor, Template } from "../../editing/editor.ts";
import type { Cell } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import { type BinaryPuzzle, isTango, shapeOf } from "./puzzle.ts";
import { rules } from "./rules.ts";
import { type Sign, signLists, signsOf } from "./signs.ts";

const EQUAL: Brush = { key: "=", name: "equal" };
const OPPOSITE: Brush = { key: "X", name: "opposite" };

const plain: Template<BinaryPuzzle> = {
  title: "Binary",
  sizes: sizesIn(LIMITS.boardSize.binary, 2),
  defaultSize: 8,
  oblong: true,
  blank: ({ rows, columns }) => ({
    kind: "binary",
    size: rows,
    grid: new Array(rows).fill(ERASER.key.repeat(columns)),
    uniqueLines: true,
  }),
};

const tango: Template<BinaryPuzzle> = {
  ...plain,
  title: "Tango",
  defaultSize: 6,
  blank: (shape) => ({ ...plain.blank(shape), uniqueLines: false, equal: [], opposite: [] }),
};

function joins({ first, second }: Sign, cells: readonly [Cell, Cell]): boolean {
  return first === cells[0] && second === cells[1];
}

export const editor: Editor<BinaryPuzzle> = {
  templates: [plain, tango],
  flags: [
    {
      label: "No two rows or columns alike",
      isOn: ({ uniqueLines }) => uniqueLines,
      set: (puzzle, uniqueLines) => ({ ...puzzle, uniqueLines }),
    },
  ],
  templateOf: (puzzle) => (isTango(puzzle) ? tango : plain),
  brushes(puzzle, type) {
    if (type === "cell") return valueBrushes(rules.values(puzzle));
    return type === "side" && isTango(puzzle) ? [EQUAL, OPPOSITE, ERASER] : [];
  },
  keyAt(puzzle, target) {
    if (target.type === "cell") return puzzle.grid.join("")[target.cell];
    const sign = target.type === "side" && signsOf(puzzle).find((one) => joins(one, target.cells));
    if (!sign) return ERASER.key;
    return sign.equal ? EQUAL.key : OPPOSITE.key;
  },
  paint(puzzle, target, key) {
    if (target.type === "cell")
      return { ...puzzle, grid: withCharacter(puzzle.grid, target.cell, key) };
    if (target.type !== "side") return puzzle;
    const [first, second] = target.cells;
    const signs = signsOf(puzzle).filter((sign) => !joins(sign, target.cells));
    if (key !== ERASER.key) signs.push({ first, second, equal: key === EQUAL.key });
    return { ...puzzle, ...signLists(shapeOf(puzzle), signs) };
  },
};
