import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { countBits } from "@gridwright/core/internal";
import { loop, QueensState } from "@gridwright/core/internal/queens";
import { paint, type Shape } from "./shapes.ts";

/** How many techniques each grade may use. No board of ours needs a what-if. */
const TECHNIQUES: Record<Difficulty, number> = { easy: 2, medium: 3, hard: 4, expert: 5 };

/** What a step of each technique says of how near a board is to the upper grades. */
const RESISTANCE = [0, 0, 20, 400];

let shared: QueensState | undefined;

/** The one state that all searches use, so that grading allocates nothing. */
function state(): QueensState {
  shared ??= new QueensState();
  return shared;
}

/** `null` if the regions are harder than `ceiling`, or have several solutions. */
export function gradeRegions(regions: readonly Shape[], ceiling: Difficulty): Difficulty | null {
  const { board } = state();
  paint(regions, board.regionOf);
  board.openAll(regions.length);
  const grade = loop.grade(state(), TECHNIQUES[ceiling]);
  return grade && DIFFICULTIES.indexOf(grade) <= DIFFICULTIES.indexOf(ceiling) ? grade : null;
}

/** How near the regions that were graded last are to the upper grades. */
export function resistance(): number {
  const { uses } = loop;
  let total = 0;
  for (let index = 0; index < RESISTANCE.length; index++) total += RESISTANCE[index] * uses[index];
  return total;
}

/** The cells that grading left open, in the regions that were graded last. */
export function openCells(): number {
  const { board } = state();
  let open = 0;
  for (let row = 0; row < board.size; row++) open += countBits(board.openIn(row));
  return open;
}
