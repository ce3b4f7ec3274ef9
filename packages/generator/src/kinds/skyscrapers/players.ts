import type { Cell } from "@gridwright/core/internal";
import {
  CluedGrid,
  climber,
  Propagator,
  type Scrutiny,
  UP_TO,
} from "@gridwright/core/internal/skyscrapers";

/** Something that reasons about a board without words, as well as one grade allows. */
export interface Player {
  /** For each cell, the mask of the heights that it has not ruled out. */
  readonly board: { readonly candidates: Int32Array; place(cell: Cell, height: number): void };
  start(clues: readonly number[], givens: readonly number[]): void;
  /** Goes on until it is stuck, and says whether the board is then full. */
  finishes(): boolean;
}

/** The reasoner's line filters, run all at once: far quicker, and all but exactly as strong. */
export interface QuickPlayer extends Player {
  readonly board: Propagator;
}

function easyPlayer(size: number): Player {
  const board = new CluedGrid(size);
  const rungCount = climber.rungsUpTo("easy");
  return {
    board,
    start: (clues, givens) => board.withClues(clues).load(givens),
    finishes: () => climber.climb(board, rungCount),
  };
}

function quickPlayer(size: number, scrutiny: Scrutiny): QuickPlayer {
  const board = new Propagator(size);
  return {
    board,
    start: (clues, givens) => board.load(clues, givens),
    finishes: () => board.settle(scrutiny) && board.isFilled(),
  };
}

const playersBySize: { easy: Player; medium: QuickPlayer; hard: QuickPlayer }[] = [];

export function playersOf(size: number): (typeof playersBySize)[number] {
  playersBySize[size] ??= {
    easy: easyPlayer(size),
    medium: quickPlayer(size, UP_TO.sight),
    hard: quickPlayer(size, UP_TO.orders),
  };
  return playersBySize[size];
}
