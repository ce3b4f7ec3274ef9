import { type Editor, sizesIn, type Template } from "../../editing/editor.ts";
import { pieceMoves } from "../../game/piece-moves.ts";
import { regionEditor } from "../../regions/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import { form, type StarsPuzzle } from "./puzzle.ts";
import { rules } from "./rules.ts";

const templates = [2, 3].map(
  (stars): Template<StarsPuzzle> => ({
    title: stars === 2 ? "Star Battle" : "Triple Star Battle",
    sizes: sizesIn({ ...LIMITS.boardSize.stars, min: 4 * stars }),
    defaultSize: 4 * stars + 2,
    blank: ({ rows: size }) => ({
      kind: "stars",
      size,
      stars,
      regions: new Array(size).fill("A".repeat(size)),
    }),
  }),
);

const editor: Editor<StarsPuzzle> = {
  ...regionEditor(templates[0]),
  templates,
  templateOf: ({ stars }) => templates[stars - 2],
};

const moves = pieceMoves<StarsPuzzle>(
  "star",
  "Draw each row with * for a star, or give only moves, like r1c2 r1c7.",
);

export const playable: Playable<StarsPuzzle> = { form, rules, moves, editor };
