import type { Move } from "../../grid/board.ts";
import type { Difficulty } from "../../reasoning/grade.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import type { Strategy } from "../../reasoning/strategy.ts";
import type { Trial } from "../../reasoning/trial.ts";
import { whatIf } from "../../reasoning/what-if.ts";
import { Grid } from "./grid.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { BinaryState } from "./state.ts";
import {
  type Contradiction,
  contradictionIn,
  firstContradiction,
} from "./techniques/contradiction.ts";
import { forcedTriple, gapCounting, quota } from "./techniques/counting.ts";
import { pair, sandwich } from "./techniques/neighbours.ts";
import { equalPair, equalQuota, oppositePair, sign } from "./techniques/signs.ts";
import { cellsReliedOn, firstUse, type LineTechnique } from "./techniques/technique.ts";
import { lineCompletion, twinLine } from "./techniques/whole-lines.ts";

/** Easiest first. */
const LINE_TECHNIQUES: readonly LineTechnique[] = [
  sign,
  pair,
  sandwich,
  quota,
  equalPair,
  equalQuota,
  oppositePair,
  forcedTriple,
  twinLine,
  gapCounting,
  lineCompletion,
];

const MOVES_FOLLOWED = 31;
/** A player follows a chain in the head, so it uses no hard technique. */
const FORCING = LINE_TECHNIQUES.filter(({ grade }) => grade !== "hard");

/** Most suppositions lead to no contradiction at all, which `settle` is far quicker to show. */
function* failingMoves(grid: Grid): Generator<Move> {
  for (let cell = 0; cell < grid.rows * grid.columns; cell++) {
    for (let value = grid.valueAt(cell) === null ? 0 : 2; value < 2; value++) {
      const copy = grid.clone();
      copy.forgetChanges();
      copy.placeCell(cell, value);
      if (!settle(copy, "hard")) yield { cell, value };
    }
  }
}

/** Makes the easiest move in a line that is not too far from the supposition. */
function forceIn(state: BinaryState, line: number, trial: Trial): boolean {
  const { grid } = state;
  const empty = grid.empty(line);
  for (const technique of empty === 0 ? [] : FORCING) {
    for (let value = 0; value < 2; value++) {
      let barred = technique.barred(grid, line, value) & empty;
      while (barred !== 0) {
        const use = firstUse(technique, grid, line, value, barred);
        if (trial.canRelyOn(cellsReliedOn(use, grid))) {
          return state.take(use) && trial.countMove(technique.name);
        }
        barred &= ~use.cells;
      }
    }
  }
  return false;
}

/** Visits the lines in the order in which they change. */
function follow(state: BinaryState, { cell, value }: Move, trial: Trial): boolean {
  const { grid } = state;
  const waiting: number[] = [];
  grid.forgetChanges();
  state.place(cell, value);
  for (let next = 0; ; next++) {
    for (let line = grid.takeChanged(); line >= 0; line = grid.takeChanged()) {
      const contradiction = contradictionIn(grid, line);
      if (contradiction) return state.reportContradiction(contradiction);
      if (!waiting.includes(line, next)) waiting.push(line);
    }
    if (next === waiting.length || trial.moves === MOVES_FOLLOWED) return false;
    if (forceIn(state, waiting[next], trial)) next--;
  }
}

const binaryWhatIf = whatIf<BinaryState>({
  suppositions: ({ grid }) => [failingMoves(grid)],
  follow,
  keyOf: ({ grid }) => grid.key(),
});

function toStrategy(technique: LineTechnique): Strategy<BinaryState> {
  return {
    ...technique,
    scope: "house",
    isIdle: ({ grid }) => technique.only === "tango" && !grid.hasSigns,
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
