import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { Reasoning } from "@gridwright/core/internal/queens";

/** The rungs of the ladder that each grade may use. No board of ours needs a what-if. */
const RUNGS: Record<Difficulty, number> = { easy: 2, medium: 3, hard: 4, expert: 5 };

/** What a step of each rung says of how near a board is to the upper grades. */
const RESISTANCE = [0, 0, 20, 400];

let shared: Reasoning | undefined;

/** The one reasoner that all searches use, so that grading allocates nothing. */
export function reasoning(): Reasoning {
  shared ??= new Reasoning();
  return shared;
}

/**
 * Grades the regions that are painted on the reasoner's board: `null` if they are harder than
 * `ceiling`, or have several solutions.
 */
export function gradeRegions(size: number, ceiling: Difficulty): Difficulty | null {
  reasoning().board.openAll(size);
  const grade = reasoning().finish(RUNGS[ceiling]);
  return grade && DIFFICULTIES.indexOf(grade) <= DIFFICULTIES.indexOf(ceiling) ? grade : null;
}

/** How near the regions that were graded last are to the upper grades. */
export function resistance(): number {
  const { uses } = reasoning();
  let total = 0;
  for (let rung = 0; rung < RESISTANCE.length; rung++) total += RESISTANCE[rung] * uses[rung];
  return total;
}
