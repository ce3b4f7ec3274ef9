import { type Difficulty, grade, type SkyscrapersPuzzle, solve } from "@gridwright/core";
import { cluesAround, fromSlots, loop, UP_TO } from "@gridwright/core/internal/skyscrapers";
import type { Draft } from "./draft.ts";
import { withCycleSwitched } from "./latin-square.ts";
import { type QuickSolver, solversOf } from "./solvers.ts";

/** By size. The clues should carry a board, so a solution that needs more givens is dropped. */
const MOST_GIVENS: Readonly<Record<number, number>> = { 4: 1, 5: 1, 6: 2, 7: 4, 8: 7, 9: 12 };
const MOST_IF_EASY: Readonly<Record<number, number>> = { 4: 2, 5: 3, 6: 8, 7: 14, 8: 22, 9: 32 };

const EASY_SHARE_OF_CLUES = 0.85;

/** More than this is a chore rather than a challenge. */
const MOST_EXPERT_STEPS = 8;

/** An easy board keeps most of its clues, needed or not. */
function easy(draft: Draft): boolean {
  for (const slot of draft.clues.keys()) {
    if (draft.random.fraction() > EASY_SHARE_OF_CLUES) draft.clues[slot] = 0;
  }
  return draft.addGivens(solversOf(draft.size).easy, MOST_IF_EASY[draft.size]);
}

/** Published boards show a larger share of their clues as they grow, and so do ours. */
function sparedClues({ size, random }: Draft): number {
  return 3 * (size - 4) + random.below(3);
}

/** With more facts out than this, trying the orders of a line is slow and seldom helps. */
const FEW_FACTS = 4;

/**
 * Hides each fact in turn unless the solver needs it, but for `spared` clues that stay regardless.
 * Rather than solve the board from its start for every fact, it halves the list, so that all the
 * facts of one half share the work on the rest.
 */
function thin(draft: Draft, solver: QuickSolver, spared: number): void {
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

/** Leaves the draft showing little more than the solver needs. */
function fitTo(draft: Draft, solver: QuickSolver): boolean {
  if (!draft.addGivens(solver, MOST_GIVENS[draft.size])) return false;
  thin(draft, solver, sparedClues(draft));
  return true;
}

function gradeOf({ size, clues, givens }: Draft): Difficulty | null {
  return loop.grade(solversOf(size).easy.board.withClues(clues).load(givens));
}

function medium(draft: Draft): boolean {
  return fitTo(draft, solversOf(draft.size).medium) && gradeOf(draft) === "medium";
}

function hard(draft: Draft): boolean {
  const solvers = solversOf(draft.size);
  // Half of these drafts are too easy, which the medium solver shows sooner than grading does.
  if (!fitTo(draft, solvers.hard) || draft.addGivens(solvers.medium, 0)) return false;
  return gradeOf(draft) === "hard";
}

function isExpert(puzzle: SkyscrapersPuzzle): boolean {
  // What-ifs cost most where they lead nowhere, so a board with two solutions is spared them.
  if (solve(puzzle).count !== 1 || grade(puzzle) !== "expert") return false;
  const uses = loop.uses.subarray(loop.countUpTo("hard"));
  return uses.reduce((sum, steps) => sum + steps) <= MOST_EXPERT_STEPS;
}

/** Hides one more fact of a hard draft, such that the board is still unique, but now expert. */
function expert(draft: Draft): boolean {
  if (!fitTo(draft, solversOf(draft.size).hard)) return false;
  for (const { list, slot } of draft.facts()) {
    const value = list[slot];
    list[slot] = 0;
    if (isExpert(draft.toPuzzle())) return true;
    list[slot] = value;
  }
  return false;
}

/** Each fits a fresh draft to its grade, and says whether it got there. */
export const FITTERS = { easy, medium, hard, expert };

/** Moves of the hill climb, for each cell of the board. */
const CLIMB_MOVES = 8;

/** Every clue and no given. An expert board is one on which the hard solver stops just short. */
export function fitAllClues(draft: Draft, difficulty: Difficulty): boolean {
  const { size } = draft;
  const solver = solversOf(size)[difficulty === "expert" ? "hard" : difficulty];
  if (!draft.climbToSolvable(solver, CLIMB_MOVES * size * size)) return false;
  if (difficulty !== "expert") return gradeOf(draft) === difficulty;
  for (let tries = 0; tries < size * size; tries++) {
    const clues = cluesAround(size, withCycleSwitched(draft.solution, size, draft.random));
    if (!isExpert(fromSlots(clues, draft.givens))) continue;
    draft.clues = clues;
    return true;
  }
  return false;
}

/** Starts from a solution that needs few givens or none, as published boards do. */
export function fitDesigned(draft: Draft, difficulty: Difficulty): boolean {
  const { size } = draft;
  const solver = solversOf(size)[difficulty === "expert" ? "hard" : difficulty];
  const needsNone = draft.climbToSolvable(solver, Math.min(CLIMB_MOVES * size * size, 300));
  if (!needsNone && size <= 5) return false;
  if (difficulty !== "easy" || !needsNone) return FITTERS[difficulty](draft);
  for (const { list, slot } of draft.facts().slice(0, size)) {
    const clue = list[slot];
    list[slot] = 0;
    if (!draft.addGivens(solver, 0)) list[slot] = clue;
  }
  return true;
}
