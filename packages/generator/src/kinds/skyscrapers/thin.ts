import { UP_TO } from "@gridwright/core/internal/skyscrapers";
import type { Draft } from "./draft.ts";
import type { QuickSolver } from "./solvers.ts";

/** With more facts out than this, lines are wide open: trying orders is slow and seldom tells. */
const FEW_FACTS = 4;

/**
 * Hides each fact in turn unless the solver needs it, but for `spared` clues that stay regardless.
 * Rather than solve the board from its start for every fact, it halves the list, so that all the
 * facts of one half share the work on the rest.
 */
export function thin(draft: Draft, solver: QuickSolver, spared: number): void {
  const { board } = solver;
  const facts = draft.facts();

  function show(from: number, to: number): void {
    for (let index = from; index < to; index++) {
      const { list, slot } = facts[index];
      if (list[slot] === 0) continue;
      if (list === draft.clues) board.addClue(slot, list[slot]);
      else board.place(slot, list[slot]);
    }
  }

  /** The board holds all that is still shown outside this range. */
  function thinRange(from: number, to: number, level: number): void {
    const isFinished =
      to - from > FEW_FACTS ? board.settle(UP_TO.sight) && board.isFilled() : solver.finishes();
    if (isFinished) {
      for (const { list, slot } of facts.slice(from, to)) list[slot] = 0;
    } else if (to - from > 1) {
      const middle = (from + to) >> 1;
      board.save(level);
      show(middle, to);
      thinRange(from, middle, level + 1);
      board.restore(level);
      show(from, middle);
      thinRange(middle, to, level + 1);
    }
  }

  board.load();
  show(facts.length - spared, facts.length);
  thinRange(0, facts.length - spared, 0);
}
