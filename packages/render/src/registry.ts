import type { Puzzle } from "@gridwright/core";
import type { KindName, PuzzleOf } from "@gridwright/core/internal";
import { binary } from "./kinds/binary/index.ts";
import { queens } from "./kinds/queens/index.ts";
import { skyscrapers } from "./kinds/skyscrapers/index.ts";
import { sudoku } from "./kinds/sudoku/index.ts";
import type { Look } from "./look.ts";

const LOOKS: { readonly [K in KindName]: Look<PuzzleOf<K>> } = {
  queens,
  binary,
  skyscrapers,
  sudoku,
};

export function lookOf(puzzle: Puzzle): Look {
  return LOOKS[puzzle.kind];
}
