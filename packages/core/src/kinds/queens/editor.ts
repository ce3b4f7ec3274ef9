import { sizesIn, withCharacter } from "../../editing/brushes.ts";
import type { Editor, Template } from "../../editing/editor.ts";
import { LIMITS } from "../../validation/limits.ts";
import { LETTERS } from "./houses.ts";
import type { QueensPuzzle } from "./puzzle.ts";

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

/** The letters in use, and as many more as a half-painted board still lacks. */
function lettersOf({ size, regions }: QueensPuzzle): string[] {
  const letters = new Set(regions.join("").match(/[A-Z]/g));
  for (const letter of LETTERS) if (letters.size < size) letters.add(letter);
  return [...letters].sort();
}

export const editor: Editor<QueensPuzzle> = {
  templates: [template],
  flags: [],
  templateOf: () => template,
  brushes: (puzzle, type) =>
    type === "cell" ? lettersOf(puzzle).map((key) => ({ key, name: `region ${key}` })) : [],
  keyAt: ({ regions }, target) => (target.type === "cell" ? regions.join("")[target.cell] : ""),
  paint: (puzzle, target, key) =>
    target.type === "cell"
      ? { ...puzzle, regions: withCharacter(puzzle.regions, target.cell, key) }
      : puzzle,
};
