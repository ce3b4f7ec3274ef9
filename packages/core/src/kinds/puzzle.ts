import type { Graph } from "../colouring/graph.ts";
import type { BinaryPuzzle } from "./binary/puzzle.ts";
import type { PatchesPuzzle } from "./patches/puzzle.ts";
import type { QueensPuzzle } from "./queens/puzzle.ts";
import type { SkyscrapersPuzzle } from "./skyscrapers/puzzle.ts";
import type { StarsPuzzle } from "./stars/puzzle.ts";
import type { SudokuPuzzle } from "./sudoku/puzzle.ts";
import type { ZipPuzzle } from "./zip/puzzle.ts";

/** For each kind: its puzzle, and its solution as JSON writes it. */
export interface Forms {
  /** The queen's column in each row, from 0. */
  queens: [QueensPuzzle, readonly number[]];
  binary: [BinaryPuzzle, readonly string[]];
  skyscrapers: [SkyscrapersPuzzle, readonly (readonly number[])[]];
  sudoku: [SudokuPuzzle, string];
  /** For each clue: the top, left, height and width of its rectangle. */
  patches: [PatchesPuzzle, readonly (readonly [number, number, number, number])[]];
  /** The columns of the stars in each row, from 0. */
  stars: [StarsPuzzle, readonly (readonly number[])[]];
  /** The row and column of each cell of the path, in order. */
  zip: [ZipPuzzle, readonly (readonly [number, number])[]];
}

export type KindName = keyof Forms;
export type PuzzleOf<K extends KindName> = Forms[K][0];

/** A puzzle on a grid. Later releases add kinds to this union, so a `switch` on `kind` needs a default. */
export type Puzzle = PuzzleOf<KindName>;

/** Anything that can be read and solved: a puzzle on a grid, or a map to colour. */
export type AnyPuzzle = Puzzle | Graph;

export type Solution<P extends Puzzle = Puzzle> = Forms[P["kind"]][1];
