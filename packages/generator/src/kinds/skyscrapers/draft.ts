import type { SkyscrapersPuzzle } from "@gridwright/core";
import { type Cell, countBits, type Filled } from "@gridwright/core/internal";
import { cluesAround, fromSlots } from "@gridwright/core/internal/skyscrapers";
import type { Random } from "../../random.ts";
import { randomLatinSquare, withCycleSwitched } from "./latin-square.ts";
import type { Solver } from "./solvers.ts";

/** One clue or one given: a slot in one of a draft's two lists. */
interface Fact {
  readonly list: number[];
  readonly slot: number;
}

/** A board in the making: a solution, and those of its clues and cells that are shown. */
export class Draft {
  readonly size: number;
  solution: Filled;
  /** Both hold 0 for what is not shown. */
  clues: number[];
  readonly givens: number[];
  readonly random: Random;

  /** It starts with every clue and no givens. */
  constructor(size: number, random: Random) {
    this.size = size;
    this.solution = randomLatinSquare(size, random);
    this.clues = cluesAround(size, this.solution);
    this.givens = new Array(size * size).fill(0);
    this.random = random;
  }

  toPuzzle(): SkyscrapersPuzzle {
    return fromSlots(this.clues, this.givens);
  }

  /** What is shown, in the order in which to try hiding it: givens first, each part shuffled. */
  facts(): Fact[] {
    const shuffled = (list: number[]) => {
      const facts = [];
      for (let slot = 0; slot < list.length; slot++) if (list[slot] > 0) facts.push({ list, slot });
      return this.random.shuffle(facts);
    };
    return shuffled(this.givens).concat(shuffled(this.clues));
  }

  /** Gives a cell each time the solver is stuck. Says whether `most` of them were enough. */
  addGivens(solver: Solver, most: number): boolean {
    solver.start(this.clues, this.givens);
    for (let count = 0; !solver.finishes(); count++) {
      if (count === most) return false;
      const cell = this.mostOpenCell(solver.board.candidates);
      this.givens[cell] = this.solution[cell];
      solver.board.place(cell, this.solution[cell]);
    }
    return true;
  }

  /**
   * Hill-climbs to a solution whose clues leave the solver fewer candidates, since few Latin squares
   * follow from their clues alone. Says whether `moves` were enough to reach one that does.
   */
  climbToSolvable(solver: Solver, moves: number): boolean {
    let least = Number.POSITIVE_INFINITY;
    for (let move = 0; move < moves; move++) {
      const solution = withCycleSwitched(this.solution, this.size, this.random);
      const clues = cluesAround(this.size, solution);
      solver.start(clues, this.givens);
      const isFinished = solver.finishes();
      const candidates = solver.board.candidates.reduce((sum, mask) => sum + countBits(mask), 0);
      if (!isFinished && candidates > least + this.random.below(this.size)) continue;
      [this.solution, this.clues, least] = [solution, clues, candidates];
      if (isFinished) return true;
    }
    return false;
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
