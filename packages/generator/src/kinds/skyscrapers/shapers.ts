import { type Difficulty, grade, solve } from "@gridwright/core";
import { climber } from "@gridwright/core/internal/skyscrapers";
import type { Draft } from "./draft.ts";
import { playersOf, type QuickPlayer } from "./players.ts";
import { thin } from "./thin.ts";

/** By size. The clues should carry a board, so a solution that needs more givens is dropped. */
const MOST_GIVENS: Readonly<Record<number, number>> = { 4: 1, 5: 1, 6: 2, 7: 4, 8: 7, 9: 12 };
const MOST_EASY_GIVENS: Readonly<Record<number, number>> = {
  4: 2,
  5: 3,
  6: 8,
  7: 14,
  8: 22,
  9: 32,
};

const EASY_SHARE_OF_CLUES = 0.85;

/** More than this is a chore rather than a challenge. */
const MOST_EXPERT_STEPS = 8;

/** An easy board keeps most of its clues, needed or not. */
function easy(draft: Draft): boolean {
  for (const slot of draft.clues.keys()) {
    if (draft.random.fraction() > EASY_SHARE_OF_CLUES) draft.clues[slot] = 0;
  }
  return draft.helpAlong(playersOf(draft.size).easy, MOST_EASY_GIVENS[draft.size]);
}

/** Published boards show a larger share of their clues as they grow, and so do ours. */
function sparedClues({ size, random }: Draft): number {
  return 3 * (size - 4) + random.below(3);
}

/** Leaves the draft showing little more than the player needs. */
function fitTo(draft: Draft, player: QuickPlayer): boolean {
  if (!draft.helpAlong(player, MOST_GIVENS[draft.size])) return false;
  thin(draft, player, sparedClues(draft));
  return true;
}

function medium(draft: Draft): boolean {
  return fitTo(draft, playersOf(draft.size).medium) && grade(draft.toPuzzle()) === "medium";
}

function hard(draft: Draft): boolean {
  const players = playersOf(draft.size);
  // Half of these drafts are too easy, which the medium player shows sooner than grading does.
  if (!fitTo(draft, players.hard) || draft.helpAlong(players.medium, 0)) return false;
  return grade(draft.toPuzzle()) === "hard";
}

/** Of the board that was graded last. */
function expertSteps(): number {
  const uses = climber.uses.subarray(climber.rungsUpTo("hard"));
  return uses.reduce((sum, steps) => sum + steps);
}

/** Hides one more fact of a hard draft, such that the board is still unique, but now expert. */
function expert(draft: Draft): boolean {
  if (!fitTo(draft, playersOf(draft.size).hard)) return false;
  for (const { list, slot } of draft.facts()) {
    const value = list[slot];
    list[slot] = 0;
    const puzzle = draft.toPuzzle();
    // What-ifs cost most where they lead nowhere, so a board with two solutions is spared them.
    const isExpert = solve(puzzle).count === 1 && grade(puzzle) === "expert";
    if (isExpert && expertSteps() <= MOST_EXPERT_STEPS) return true;
    list[slot] = value;
  }
  return false;
}

/** Each shapes a fresh draft towards its grade, and says whether it got there. */
export const SHAPERS: Readonly<Record<Difficulty, (draft: Draft) => boolean>> = {
  easy,
  medium,
  hard,
  expert,
};
