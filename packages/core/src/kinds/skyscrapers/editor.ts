import { ERASER, keyOf, sizesIn, valueBrushes } from "../../editing/brushes.ts";
import type { Editor, Template } from "../../editing/editor.ts";
import { inRows } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";

const template: Template<SkyscrapersPuzzle> = {
  title: "Skyscrapers",
  sizes: sizesIn(LIMITS.boardSize.skyscrapers),
  defaultSize: 5,
  blank({ rows: size }) {
    const none = new Array<number>(size).fill(0);
    const grid = none.map(() => none);
    return { kind: "skyscrapers", size, top: none, bottom: none, left: none, right: none, grid };
  },
};

export const editor: Editor<SkyscrapersPuzzle> = {
  templates: [template],
  flags: [],
  templateOf: () => template,
  brushes: (puzzle, type) => (type === "side" ? [] : valueBrushes(rules.values(puzzle))),
  keyAt(puzzle, target) {
    if (target.type === "side") return ERASER.key;
    const number =
      target.type === "cell" ? heightsOf(puzzle)[target.cell] : puzzle[target.side][target.index];
    return number ? keyOf(number) : ERASER.key;
  },
  paint(puzzle, target, key) {
    const number = key === ERASER.key ? 0 : Number.parseInt(key, 36);
    if (target.type === "side") return puzzle;
    if (target.type === "clue")
      return { ...puzzle, [target.side]: puzzle[target.side].with(target.index, number) };
    return { ...puzzle, grid: inRows(heightsOf(puzzle).with(target.cell, number), puzzle.size) };
  },
};
