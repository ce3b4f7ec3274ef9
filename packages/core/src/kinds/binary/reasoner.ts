import type { Difficulty } from "../../reasoning/grade.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import type { Strategy } from "../../reasoning/strategy.ts";
import { Grid } from "./grid.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { BinaryState } from "./state.ts";
import { type Contradiction, firstContradiction } from "./techniques/contradiction.ts";
import { LINE_TECHNIQUES } from "./techniques/ladder.ts";
import { firstUse, type LineTechnique } from "./techniques/technique.ts";
import { binaryWhatIf } from "./techniques/what-if.ts";

function toStrategy(technique: LineTechnique): Strategy<BinaryState> {
  const { name, title, grade, lesson, only } = technique;
  return {
    name,
    title,
    grade,
    lesson,
    only,
    scope: "house",
    isIdle: ({ grid }) => only === "tango" && !grid.hasSigns,
    apply(state, line) {
      const { grid } = state;
      const empty = grid.empty(line);
      for (let value = 0; value < 2 && empty !== 0; value++) {
        const barred = technique.barred(grid, line, value) & empty;
        if (barred !== 0) return state.take(firstUse(technique, grid, line, value, barred));
      }
      return false;
    },
  };
}

const loop = new TechniqueLoop([...LINE_TECHNIQUES.map(toStrategy), binaryWhatIf], {
  liftAt: { medium: 12 },
  takeEasySteps: (state) => state.takeEasySteps(),
});

/** Reasons on `grid`, in place, up to the first contradiction, if it comes to one. */
export function contradictionAhead(grid: Grid): Contradiction | null {
  const state = new BinaryState(grid);
  let found = firstContradiction(grid);
  while (!found && loop.takeEasiest(state) >= 0) found = firstContradiction(grid);
  return found;
}

/** Solves `grid` in place, with no technique above `ceiling`. */
export function gradeOfGrid(grid: Grid, ceiling: Difficulty = "expert"): Difficulty | null {
  return loop.grade(new BinaryState(grid), loop.countUpTo(ceiling));
}

export const reasoner = createReasoner<BinaryPuzzle, BinaryState>({
  loop,
  load: (puzzle, position) => new BinaryState(Grid.of(puzzle, position), puzzle),
  loadGivens: (puzzle) => new BinaryState(Grid.of(puzzle)),
});
