import type { Cell } from "@gridwright/core/internal";
import {
  CluedGrid,
  loop,
  Propagator,
  type Strength,
  UP_TO,
} from "@gridwright/core/internal/skyscrapers";

/** Something that reasons about a board without words, as well as one grade allows. */
export interface Solver {
  /** For each cell, the mask of the heights that it has not ruled out. */
  readonly board: { readonly candidates: Int32Array; place(cell: Cell, height: number): void };
  start(clues: readonly number[], givens: readonly number[]): void;
  /** Goes on until it is stuck, and says whether the board is then full. */
  finishes(): boolean;
}

/** The reasoner's line filters, run all at once: far quicker, and all but exactly as strong. */
export interface QuickSolver extends Solver {
  readonly board: Propagator;
}

function easySolver(size: number): Solver & { readonly board: CluedGrid } {
  const board = new CluedGrid(size);
  const techniques = loop.countUpTo("easy");
  return {
    board,
    start: (clues, givens) => board.withClues(clues).load(givens),
    finishes: () => loop.run(board, techniques),
  };
}

function quickSolver(size: number, strength: Strength): QuickSolver {
  const board = new Propagator(size);
  return {
    board,
    start: (clues, givens) => board.load(clues, givens),
    finishes: () => board.settle(strength) && board.isFilled(),
  };
}

const solversBySize: {
  easy: ReturnType<typeof easySolver>;
  medium: QuickSolver;
  hard: QuickSolver;
}[] = [];

export function solversOf(size: number): (typeof solversBySize)[number] {
  solversBySize[size] ??= {
    easy: easySolver(size),
    medium: quickSolver(size, UP_TO.sight),
    hard: quickSolver(size, UP_TO.orders),
  };
  return solversBySize[size];
}
