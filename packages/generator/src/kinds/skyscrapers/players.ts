import type { Difficulty } from "@gridwright/core";
import type { Cell } from "@gridwright/core/internal";
import {
  CluedGrid,
  climber,
  ORDERS,
  Propagator,
  type Scrutiny,
  SIGHT,
} from "@gridwright/core/internal/skyscrapers";

/** Something that reasons about a board, as well as one grade allows and without words. */
export interface Player {
  /** For each cell, the mask of the heights that it has not ruled out. */
  readonly candidates: Int32Array;
  /** Plays a board from its start, and says whether it finishes. */
  finishes(clues: readonly number[], givens: readonly number[]): boolean;
  /** Carries on from where it is stuck, with one more cell given. */
  finishesWith(cell: Cell, height: number): boolean;
}

/** The reasoner itself. */
function climbing(size: number, ceiling: Difficulty): Player {
  const grid = new CluedGrid(size);
  const rungCount = climber.rungsUpTo(ceiling);
  return {
    candidates: grid.candidates,
    finishes: (clues, givens) => climber.climb(grid.withClues(clues).load(givens), rungCount),
    finishesWith(cell, height) {
      grid.place(cell, height);
      return climber.climb(grid, rungCount);
    },
  };
}

/** The reasoner's line filters run all at once: much quicker, and all but exactly as strong. */
function propagating(size: number, scrutiny: Scrutiny): Player {
  const board = new Propagator(size);
  const playOn = () => board.settle(scrutiny) && board.isFilled();
  return {
    candidates: board.candidates,
    finishes(clues, givens) {
      board.reset(clues, givens);
      return playOn();
    },
    finishesWith(cell, height) {
      board.restrict(cell, 1 << (height - 1));
      return playOn();
    },
  };
}

const playersBySize: Record<Difficulty, Player>[] = [];

export function playersOf(size: number): Readonly<Record<Difficulty, Player>> {
  playersBySize[size] ??= {
    easy: climbing(size, "easy"),
    medium: propagating(size, SIGHT),
    hard: propagating(size, ORDERS),
    expert: climbing(size, "expert"),
  };
  return playersBySize[size];
}
