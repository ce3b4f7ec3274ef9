import type { Move } from "../../../grid/board.ts";
import type { Trial } from "../../../reasoning/trial.ts";
import { whatIf } from "../../../reasoning/what-if.ts";
import type { Grid } from "../grid.ts";
import { settle } from "../settle.ts";
import type { BinaryState } from "../state.ts";
import { contradictionIn } from "./contradiction.ts";
import { LINE_TECHNIQUES } from "./ladder.ts";
import { cellsReliedOn, firstUse } from "./technique.ts";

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

export const binaryWhatIf = whatIf<BinaryState>({
  suppositions: ({ grid }) => [failingMoves(grid)],
  follow,
  keyOf: ({ grid }) => grid.key(),
});
