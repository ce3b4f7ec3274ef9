import { sizesIn, type Template } from "../../editing/editor.ts";
import { pieceMoves } from "../../game/piece-moves.ts";
import { regionEditor } from "../../regions/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";

const template: Template<QueensPuzzle> = {
  title: "Queens",
  sizes: sizesIn(LIMITS.boardSize.queens),
  defaultSize: 7,
  blank: ({ rows: size }) => ({
    kind: "queens",
    size,
    regions: new Array(size).fill("A".repeat(size)),
  }),
};

const moves = pieceMoves<QueensPuzzle>(
  "queen",
  "Give each row's column, like 2 4 1 3, or only moves, like r1c2 r2c4.",
);

export const playable: Playable<QueensPuzzle> = {
  form,
  rules,
  moves,
  editor: regionEditor(template),
};
