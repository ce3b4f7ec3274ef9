import type { Difficulty } from "@gridwright/core";
import {
  type Grid,
  gradeOfGrid,
  type LineGrade,
  settle,
  settleLines,
  solveGrid,
} from "@gridwright/core/internal/binary";
import { type Answer, type Clue, tellsMore } from "./clues.ts";

const SECOND_SOLUTION = { limit: 2, maxSteps: 100_000 };

/** Chooses clues from `pool`, in its order, to go with those that are `fixed`. */
interface Selection {
  readonly answer: Answer;
  readonly fixed: readonly Clue[];
  readonly pool: readonly Clue[];
}

/**
 * Clues with which the techniques of `grade` finish the board, none of them spare. Clues are added
 * only where reasoning stops, which leaves few to try without; and as those are tried latest first,
 * each try can start from what the clues before it show, joined to what those kept after it show.
 */
function fewestClues({ answer, fixed, pool }: Selection, grade: LineGrade): Clue[] | null {
  const grid = answer.gridWith(fixed);
  const added: { clue: Clue; before: Grid }[] = [];
  settleLines(grid, grade);
  for (const clue of pool) {
    if (!tellsMore(clue, grid)) continue;
    added.push({ clue, before: grid.clone() });
    answer.show(clue, grid);
    settleLines(grid, grade);
  }
  settle(grid, grade);
  if (!grid.isFull()) return null;

  const kept: Clue[] = [];
  const after = answer.gridWith([]);
  for (const { clue, before } of added.reverse()) {
    before.absorb(after);
    settle(before, grade);
    if (before.isFull()) continue;
    kept.push(clue);
    answer.show(clue, after);
    settleLines(after, grade);
  }
  return kept;
}

function gridWith({ answer, fixed }: Selection, clues: readonly Clue[]): Grid {
  return answer.gridWith([...fixed, ...clues]);
}

/**
 * On a big board, the fewest clues call for so many medium steps that they make it hard. This
 * starts from an easy board instead, and takes clues for as long as it stays medium.
 */
function thinnedToMedium(selection: Selection): Clue[] | null {
  const easy = fewestClues(selection, "easy") ?? [];
  let clues = easy;
  for (let index = easy.length - 1; index >= 0; index--) {
    const fewer = clues.toSpliced(index, 1);
    if (gradeOfGrid(gridWith(selection, fewer), "medium") === "medium") clues = fewer;
  }
  return clues === easy ? null : clues;
}

/** Takes from a hard board one clue that only a what-if can do without. */
function thinnedToExpert(selection: Selection, hard: Clue[]): Clue[] | null {
  for (let index = 0; index < hard.length; index++) {
    const fewer = hard.toSpliced(index, 1);
    // A second solution is the usual result, and is found far sooner than every what-if is tried.
    if (solveGrid(gridWith(selection, fewer), SECOND_SOLUTION).count > 1) continue;
    if (gradeOfGrid(gridWith(selection, fewer)) === "expert") return fewer;
  }
  return null;
}

/** Clues from the pool that make a board of exactly this grade, or `null` if these do not. */
export function selectClues(selection: Selection, wanted: Difficulty): Clue[] | null {
  const clues = fewestClues(selection, wanted === "expert" ? "hard" : wanted);
  if (!clues || wanted === "easy") return clues;
  if (wanted === "expert") return thinnedToExpert(selection, clues);
  const grade = gradeOfGrid(gridWith(selection, clues));
  if (grade === wanted) return clues;
  return grade === "hard" ? thinnedToMedium(selection) : null;
}
