import type { SkyscrapersPuzzle } from "@gridwright/core";
import { type Cell, countBits, type Filled } from "@gridwright/core/internal";
import { cluesAround, fromSlots } from "@gridwright/core/internal/skyscrapers";
import type { Random } from "../../random.ts";
import { randomLatinSquare } from "./latin-square.ts";
import type { Player } from "./players.ts";

/** A board in the making: a solution, and those of its clues and cells that are shown. */
export class Draft {
  readonly solution: Filled;
  /** Both hold 0 for what is not shown. */
  readonly clues: number[];
  readonly givens: number[];
  private readonly random: Random;

  /** It starts with every clue and no givens. */
  constructor(size: number, random: Random) {
    this.solution = randomLatinSquare(size, random);
    this.clues = cluesAround(size, this.solution);
    this.givens = this.solution.map(() => 0);
    this.random = random;
  }

  toPuzzle(): SkyscrapersPuzzle {
    return fromSlots(this.clues, this.givens);
  }

  isFinishedBy(player: Player): boolean {
    return player.finishes(this.clues, this.givens);
  }

  /** Gives a cell each time the player is stuck. Says whether `most` of them were enough. */
  helpAlong(player: Player, most: number): boolean {
    let finished = this.isFinishedBy(player);
    for (let count = 0; count < most && !finished; count++) {
      const cell = this.mostOpenCell(player.candidates);
      this.givens[cell] = this.solution[cell];
      finished = player.finishesWith(cell, this.solution[cell]);
    }
    return finished;
  }

  /**
   * Hides, in random order, those of `shown` (the clues or the givens) that the player can do
   * without, up to `most` of them. Says whether it hid any.
   */
  thin(shown: number[], player: Player, most = shown.length): boolean {
    const slots = [];
    for (let slot = 0; slot < shown.length; slot++) if (shown[slot] !== 0) slots.push(slot);
    let hidden = 0;
    for (const slot of this.random.shuffle(slots)) {
      const value = shown[slot];
      shown[slot] = 0;
      if (!this.isFinishedBy(player)) shown[slot] = value;
      else if (++hidden === most) break;
    }
    return hidden > 0;
  }

  /** A cell with the most candidates tells the most, so fewer givens are needed. */
  private mostOpenCell(candidates: Int32Array): Cell {
    let best: Cell[] = [];
    let most = 0;
    for (let cell = 0; cell < candidates.length; cell++) {
      const count = countBits(candidates[cell]);
      if (count > most) [best, most] = [[], count];
      if (count === most) best.push(cell);
    }
    return this.random.pick(best);
  }
}
