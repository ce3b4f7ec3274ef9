import { DIFFICULTIES, type Difficulty, grade, type SkyscrapersPuzzle } from "@gridwright/core";
import type { Random } from "../../random.ts";
import type { Order, Recipe } from "../../recipe.ts";
import { Draft } from "./draft.ts";
import { playersOf } from "./players.ts";
import { loosened, miscounted } from "./spoil.ts";

/** The clues should carry a board, so a solution that needs more givens than this is dropped. */
const MOST_GIVENS: Readonly<Record<number, Record<Difficulty, number>>> = {
  4: { easy: 2, medium: 1, hard: 1, expert: 1 },
  5: { easy: 3, medium: 1, hard: 1, expert: 1 },
  6: { easy: 6, medium: 2, hard: 2, expert: 2 },
  7: { easy: 99, medium: 99, hard: 99, expert: 99 },
  8: { easy: 99, medium: 99, hard: 99, expert: 99 },
  9: { easy: 99, medium: 99, hard: 99, expert: 99 },
};

const EASY_SHARE_OF_CLUES = 0.85;

/** Easy boards keep most of their clues, needed or not. */
function draftEasy(draft: Draft, { size }: Order, random: Random): boolean {
  for (const slot of draft.clues.keys()) {
    if (random.fraction() > EASY_SHARE_OF_CLUES) draft.clues[slot] = 0;
  }
  return draft.helpAlong(playersOf(size).easy, MOST_GIVENS[size].easy);
}

function draftHarder(draft: Draft, { size, difficulty }: Order): boolean {
  const { medium, hard, expert } = playersOf(size);
  const player = difficulty === "medium" ? medium : hard;
  if (!draft.helpAlong(player, MOST_GIVENS[size][difficulty])) return false;
  draft.thin(draft.givens, player);
  draft.thin(draft.clues, player);
  // The hard player needs all that is left, so a board with one thing less is beyond it.
  if (
    difficulty === "expert" &&
    !draft.thin(draft.givens, expert, 1) &&
    !draft.thin(draft.clues, expert, 1)
  )
    return false;
  return grade(draft.toPuzzle()) === difficulty;
}

export const skyscrapers: Recipe<SkyscrapersPuzzle> = {
  title: "Skyscrapers",
  grades: {
    4: DIFFICULTIES,
    5: DIFFICULTIES,
    6: DIFFICULTIES,
    7: DIFFICULTIES,
    8: DIFFICULTIES,
    9: DIFFICULTIES,
  },
  defaultSize: 5,
  practiceSizes: [4, 5, 6, 7],
  daily: {
    easy: { size: 4, difficulty: "easy" },
    medium: { size: 5, difficulty: "medium" },
    hard: { size: 6, difficulty: "hard" },
    expert: { size: 6, difficulty: "expert" },
  },
  variations: {},

  attempt(order, random) {
    const draft = new Draft(order.size, random);
    const isReady = (order.difficulty === "easy" ? draftEasy : draftHarder)(draft, order, random);
    return isReady ? { puzzle: draft.toPuzzle(), solution: draft.solution } : null;
  },

  spoil: ({ puzzle }, solutions, _order, random) =>
    (solutions === 0 ? miscounted : loosened)(puzzle, random),
};
