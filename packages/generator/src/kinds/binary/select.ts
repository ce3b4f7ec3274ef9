import type { Difficulty } from "@gridwright/core";
import type { Cell } from "@gridwright/core/internal";
import {
  type Grid,
  gradeOfGrid,
  type LineGrade,
  settle,
  settleLines,
  settlesCell,
} from "@gridwright/core/internal/binary";
import { type Answer, type Clue, everyCell } from "./clues.ts";

/** Chooses clues from `pool`, in its order, to go with those that are `fixed`. */
interface Selection<Chosen extends Clue = Clue> {
  readonly answer: Answer;
  readonly fixed: readonly Clue[];
  readonly pool: readonly Chosen[];
}

/**
 * Clues with which the techniques of `grade` finish the board, none of them spare. Clues are added
 * only where reasoning stops, which leaves few to try without; and as those are tried latest first,
 * each try can start from what the clues before it show, joined to what those kept after it show.
 */
function fewestClues<Chosen extends Clue>(
  { answer, fixed, pool }: Selection<Chosen>,
  grade: LineGrade,
): Chosen[] | null {
  const grid = answer.gridWith(fixed);
  const added: { clue: Chosen; before: Grid }[] = [];
  const isKnown = (cell: Cell) => grid.valueAt(cell) !== null;
  settleLines(grid, grade);
  for (const clue of pool) {
    if (grid.isFull()) break;
    if (everyCell(clue, isKnown)) continue;
    added.push({ clue, before: grid.clone() });
    answer.show(clue, grid);
    settleLines(grid, grade);
  }
  settle(grid, grade);
  if (!grid.isFull()) return null;

  const kept: Chosen[] = [];
  const after = answer.gridWith([]);
  for (const { clue, before } of added.reverse()) {
    before.absorb(after);
    // With this clue the board can be finished, so it is spare once its own cells follow.
    const follows = (cell: Cell) => settlesCell(before, grade, cell);
    if (everyCell(clue, follows)) continue;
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
function thinnedToMedium<Chosen extends Clue>(selection: Selection<Chosen>): Chosen[] | null {
  const easy = fewestClues(selection, "easy") ?? [];
  let clues = easy;
  for (let index = easy.length - 1; index >= 0; index--) {
    const fewer = clues.toSpliced(index, 1);
    if (gradeOfGrid(gridWith(selection, fewer), "medium") === "medium") clues = fewer;
  }
  return clues === easy ? null : clues;
}

/** Takes from a hard board one clue that only a what-if can do without. */
function thinnedToExpert<Chosen extends Clue>(
  selection: Selection,
  hard: Chosen[],
): Chosen[] | null {
  for (let index = 0; index < hard.length; index++) {
    const fewer = hard.toSpliced(index, 1);
    const grid = gridWith(selection, fewer);
    // A second solution is the usual result, and is found far sooner than every what-if is tried.
    if (selection.answer.canDefy(hard[index], grid)) continue;
    if (gradeOfGrid(grid) === "expert") return fewer;
  }
  return null;
}

/** Clues from the pool that make a board of exactly this grade, or `null` if these do not. */
export function selectClues<Chosen extends Clue>(
  selection: Selection<Chosen>,
  wanted: Difficulty,
): Chosen[] | null {
  const clues = fewestClues(selection, wanted === "expert" ? "hard" : wanted);
  if (!clues || wanted === "easy") return clues;
  if (wanted === "expert") return thinnedToExpert(selection, clues);
  const grade = gradeOfGrid(gridWith(selection, clues));
  if (grade === wanted) return clues;
  return grade === "hard" ? thinnedToMedium(selection) : null;
}
