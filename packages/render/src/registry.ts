import type { Puzzle } from "@gridwright/core";
import type { KindName, PuzzleOf } from "@gridwright/core/internal";
import { binary } from "./kinds/binary.ts";
import { numerals } from "./kinds/numerals.ts";
import { patches } from "./kinds/patches.ts";
import { regionLook } from "./kinds/regions.ts";
import { stars } from "./kinds/stars.ts";
import { sudoku } from "./kinds/sudoku.ts";
import { zip } from "./kinds/zip.ts";
import type { Look } from "./look.ts";
import { crown } from "./picture/glyphs.ts";

export const LOOKS: { readonly [K in KindName]: Look<PuzzleOf<K>> } = {
  queens: regionLook({ name: "queen", mark: "♛", tile: "q", draw: crown }),
  binary,
  skyscrapers: {
    features: ({ top, bottom, left, right }) => ({ clues: { top, bottom, left, right } }),
    symbols: () => numerals(),
  },
  sudoku,
  patches,
  stars,
  zip,
};

export function lookOf(puzzle: Puzzle): Look {
  return LOOKS[puzzle.kind];
}
