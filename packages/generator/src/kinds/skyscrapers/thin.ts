import type { Draft } from "./draft.ts";
import type { QuickPlayer } from "./players.ts";

/** The player's board at each level of halving, kept from one draft to the next. */
const savedStates = new WeakMap<QuickPlayer, Int32Array[]>();

/**
 * Hides each fact in turn unless the player needs it. Rather than play the board from its start
 * for every fact, it halves the list, so that all the facts of one half share the work on the rest.
 */
export function thin(draft: Draft, player: QuickPlayer): void {
  const { board } = player;
  const facts = draft.facts();
  const saved = savedStates.get(player) ?? [];
  savedStates.set(player, saved);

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
    if (player.finishes()) {
      for (const { list, slot } of facts.slice(from, to)) list[slot] = 0;
    } else if (to - from > 1) {
      const middle = (from + to) >> 1;
      saved[level] ??= new Int32Array(board.state.length);
      saved[level].set(board.state);
      show(middle, to);
      thinRange(from, middle, level + 1);
      board.restore(saved[level]);
      show(from, middle);
      thinRange(middle, to, level + 1);
    }
  }

  board.load();
  thinRange(0, facts.length, 0);
}
