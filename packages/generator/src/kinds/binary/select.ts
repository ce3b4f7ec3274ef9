import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { type Grid, gradeOfGrid, type LineGrade, settle } from "@gridwright/core/internal/binary";
import { type Answer, type Clue, tellsMore } from "./clues.ts";

/** Chooses clues from `pool`, in its order, to go with those that are `fixed`. */
export interface Selection {
  readonly answer: Answer;
  readonly fixed: readonly Clue[];
  readonly pool: readonly Clue[];
}

/**
 * Clues with which the techniques of `grade` finish the board, none of them spare. Clues are added
 * only where reasoning stops, which leaves few to try without; and as those are tried latest first,
 * each try can start from the reasoning that was done before its clue came.
 */
function fewestClues({ answer, fixed, pool }: Selection, grade: LineGrade): Clue[] | null {
  const grid = answer.gridWith(fixed);
  const added: { clue: Clue; before: Grid }[] = [];
  settle(grid, grade);
  for (const clue of pool) {
    if (!tellsMore(clue, grid)) continue;
    added.push({ clue, before: grid.clone() });
    answer.show(clue, grid);
    settle(grid, grade);
  }
  if (!grid.isFull()) return null;

  const kept: Clue[] = [];
  for (const { clue, before } of added.reverse()) {
    for (const later of kept) answer.show(later, before);
    settle(before, grade);
    if (!before.isFull()) kept.push(clue);
  }
  return kept;
}

function gradeWith({ answer, fixed }: Selection, clues: readonly Clue[]): Difficulty | null {
  return gradeOfGrid(answer.gridWith([...fixed, ...clues]));
}

/** Takes away one clue that only a what-if can do without. */
function hardened(selection: Selection, clues: readonly Clue[]): Clue[] | null {
  for (let index = 0; index < clues.length; index++) {
    const fewer = clues.toSpliced(index, 1);
    if (gradeWith(selection, fewer) === "expert") return fewer;
  }
  return null;
}

/** While the board needs so many steps of its grade that they lift it, adds clues that save some. */
function eased(selection: Selection, clues: Clue[], wanted: Difficulty): Clue[] | null {
  const { answer, fixed, pool } = selection;
  for (;;) {
    const grade = gradeWith(selection, clues);
    if (grade === wanted) return clues;
    if (grade === null || DIFFICULTIES.indexOf(grade) < DIFFICULTIES.indexOf(wanted)) return null;
    const stalled = answer.gridWith([...fixed, ...clues]);
    settle(stalled, "easy");
    const help = pool.find((clue) => tellsMore(clue, stalled) && !clues.includes(clue));
    if (!help) return null;
    clues.push(help);
  }
}

/** Clues from the pool that make a board of exactly this grade, or `null` if these do not. */
export function selectClues(selection: Selection, wanted: Difficulty): Clue[] | null {
  const clues = fewestClues(selection, wanted === "expert" ? "hard" : wanted);
  if (!clues) return null;
  return wanted === "expert" ? hardened(selection, clues) : eased(selection, clues, wanted);
}
