// What the generator builds this kind with.
export { inOrderOfAppearance } from "./labels.ts";
export { filledFrom } from "./puzzle.ts";
export { loop } from "./reasoner.ts";
export { countPieces, neighboursOf, withCellIn } from "./regions.ts";
export { QueensState } from "./state.ts";

import { loop } from "./reasoner.ts";
import { QueensState } from "./state.ts";

/** The earlier form of `loop` and `QueensState`, until the generator has moved. */
export class Reasoning {
  private readonly state = new QueensState();
  readonly board = this.state.board;
  readonly uses = loop.uses;

  finish(count?: number) {
    return loop.grade(this.state, count);
  }
}
