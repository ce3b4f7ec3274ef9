import { type Editor, type Template, withCharacter } from "../../editing/editor.ts";
import { ERASER, valueKeys } from "../../game/keys.ts";
import { numberMoves } from "../../game/number-moves.ts";
import type { Playable } from "../kind.ts";
import { form, SUDOKU_SIZES, type SudokuPuzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";

const template: Template<SudokuPuzzle> = {
  title: "Sudoku",
  sizes: SUDOKU_SIZES,
  defaultSize: 9,
  blank: ({ rows: size }) => ({ kind: "sudoku", size, grid: ERASER.key.repeat(size * size) }),
};

const editor: Editor<SudokuPuzzle> = {
  templates: [template],
  tap: "selects",
  help: () => "Choose a cell, then a number.",
  templateOf: () => template,
  brushes: (puzzle, type) => (type === "cell" ? valueKeys(rules.values(puzzle)) : []),
  keyAt: ({ grid }, target) => (target.type === "cell" ? grid[target.cell] : ERASER.key),
  paint: (puzzle, target, key) =>
    target.type === "cell"
      ? { ...puzzle, grid: withCharacter([puzzle.grid], target.cell, key)[0] }
      : puzzle,
};

export const playable: Playable<SudokuPuzzle> = { form, rules, moves: numberMoves(rules), editor };
