import type { Cell, Move, Position } from "../grid/board.ts";
import { playableOf } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";

/**
 * Writes a value (`null` erases), sets a pencil mark, or remembers that a hint ruled a value out.
 * Without `on`, a mark is switched over, which is how stored turns hold it.
 */
export type Edit =
  | { readonly cell: Cell; readonly value: number | null }
  | { readonly cell: Cell; readonly note: number; readonly on?: boolean }
  | { readonly cell: Cell; readonly ruledOut: number; readonly on?: boolean };

/** A game in progress, as JSON that can be stored. Loading it replays its turns. */
export interface Game {
  /** Each turn is undone as a whole: one tap, one drag or one typed board. */
  readonly turns: readonly (readonly Edit[])[];
  /** How many turns are in force; the rest can be redone. */
  readonly played: number;
  /** The value of `played` to go back to. */
  readonly checkpoint: number | null;
}

export interface GameState {
  /** The givens and the player's own values. */
  readonly position: Position;
  /** For each cell, its pencil marks in rising order. */
  readonly notes: readonly (readonly number[])[];
  /** What the hints taken so far have ruled out, so that the next one can build on it. */
  readonly ruledOut: readonly Move[];
}

export const NEW_GAME: Game = { turns: [], played: 0, checkpoint: null };

function switched(marks: readonly number[], mark: number, on = !marks.includes(mark)): number[] {
  const others = marks.filter((other) => other !== mark);
  return on ? [...others, mark].sort((a, b) => a - b) : others;
}

/** The marks that are in one list and not in the other. */
function changed(before: readonly number[], after: readonly number[]): number[] {
  return after.reduce((marks, mark) => switched(marks, mark), [...before]);
}

/** A board that edits are applied to, one at a time. */
export class Replay {
  readonly position: (number | null)[];
  readonly notes: number[][];
  readonly ruledOut: number[][];

  /** The board after the first `played` turns. */
  constructor(puzzle: Puzzle, { turns }: Game, played: number) {
    this.position = [...playableOf(puzzle).form.givens(puzzle)];
    this.notes = this.position.map(() => []);
    this.ruledOut = this.position.map(() => []);
    for (const turn of turns.slice(0, played)) for (const edit of turn) this.apply(edit);
  }

  apply(edit: Edit): void {
    const { cell } = edit;
    if ("value" in edit) {
      this.position[cell] = edit.value;
      this.notes[cell] = [];
    } else if ("ruledOut" in edit) {
      this.ruledOut[cell] = switched(this.ruledOut[cell], edit.ruledOut, edit.on);
    } else if (this.position[cell] === null) {
      this.notes[cell] = switched(this.notes[cell], edit.note, edit.on);
    }
  }

  /** The shortest turn that makes this board into another. */
  turnTo(other: Replay): Edit[] {
    return other.position.flatMap((value, cell): Edit[] => {
      const isSame = value === this.position[cell];
      const notes = changed(isSame ? this.notes[cell] : [], other.notes[cell]);
      const eliminations = changed(this.ruledOut[cell], other.ruledOut[cell]);
      return [
        ...(isSame ? [] : [{ cell, value }]),
        ...notes.map((note) => ({ cell, note })),
        ...eliminations.map((ruledOut) => ({ cell, ruledOut })),
      ];
    });
  }
}

export function gameState(puzzle: Puzzle, game: Game): GameState {
  const { position, notes, ruledOut } = new Replay(puzzle, game, game.played);
  const moves = ruledOut.flatMap((values, cell) => values.map((value) => ({ cell, value })));
  return { position, notes, ruledOut: moves };
}
