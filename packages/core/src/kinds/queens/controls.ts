import { type Editor, sizesIn, type Template, withCharacter } from "../../editing/editor.ts";
import { pieceMoves } from "../../game/piece-moves.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import type { Puzzle } from "../puzzle.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";
import { type RegionBoard, regionLetters } from "./regions.ts";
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

export const regionEditor = <P extends Puzzle & RegionBoard>(template: Template<P>): Editor<P> => ({
  templates: [template],
  tap: "paints",
  help: () => "Pick a colour, then tap or drag to paint its region.",
  templateOf: () => template,
  brushes: (puzzle, type) =>
    type === "cell"
      ? regionLetters(puzzle.regions).map((key) => ({ key, name: `region ${key}` }))
      : [],
  keyAt: ({ regions }, target) => (target.type === "cell" ? regions.join("")[target.cell] : ""),
  paint: (puzzle, target, key) =>
    target.type === "cell"
      ? { ...puzzle, regions: withCharacter(puzzle.regions, target.cell, key) }
      : puzzle,
});

const editor = regionEditor(template);

const moves = pieceMoves<QueensPuzzle>(
  "queen",
  "Give each row's column, like 2 4 1 3, or only moves, like r1c2 r2c4.",
);

export const playable: Playable<QueensPuzzle> = { form, rules, moves, editor };
