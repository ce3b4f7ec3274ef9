import { type Editor, sizesIn, type Template } from "../../editing/editor.ts";
import { ERASER, keyOf, valueKeys } from "../../game/keys.ts";
import { numberMoves } from "../../game/number-moves.ts";
import { inRows } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import { form, heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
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

const editor: Editor<SkyscrapersPuzzle> = {
  templates: [template],
  tap: "selects",
  help: () => "Choose a place on the board, then a number.",
  templateOf: () => template,
  brushes: (puzzle, type) => (type === "side" ? [] : valueKeys(rules.values(puzzle))),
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

export const playable: Playable<SkyscrapersPuzzle> = {
  form,
  rules,
  moves: numberMoves(rules),
  editor,
};
