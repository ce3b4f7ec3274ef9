import type { Cell, EdgeClue } from "../../../grid/board.ts";
import { CandidateGrid } from "../../../latin/candidate-grid.ts";
import type { Rung } from "../../../latin/rung.ts";
import type { Technique } from "../../../reasoning/grade.ts";
import { cellsSeenFrom } from "../clues.ts";
import { layoutOf } from "../layout.ts";
import { OrderFilter } from "../orders.ts";
import { SIDES } from "../puzzle.ts";

/** A line as one of its ends sees it. */
export interface View extends EdgeClue {
  /** Nearest first. */
  readonly cells: readonly Cell[];
  /** The clue at this end, or 0. */
  count: number;
}

/** Pencil marks with the clues around them. */
export class CluedGrid extends CandidateGrid {
  /** For each house, the views from its start and from its end. */
  readonly views: readonly (readonly [View, View])[];
  readonly orders: OrderFilter;
  private readonly viewsBySlot: readonly View[];
  private readonly line: Int32Array;

  constructor(size: number) {
    super(layoutOf(size));
    const [top, bottom, left, right] = SIDES.map((side) =>
      Array.from({ length: size }, (_, index) => {
        return { side, index, count: 0, cells: cellsSeenFrom(size, { side, index }) };
      }),
    );
    this.views = [
      ...left.map((view, row) => [view, right[row]] as const),
      ...top.map((view, column) => [view, bottom[column]] as const),
    ];
    this.viewsBySlot = [...top, ...bottom, ...left, ...right];
    this.orders = new OrderFilter(size);
    this.line = new Int32Array(size);
  }

  /** See `clueSlots`. */
  withClues(clues: ArrayLike<number>): this {
    for (let slot = 0; slot < clues.length; slot++) this.viewsBySlot[slot].count = clues[slot];
    return this;
  }

  /** A copy of a view's candidates, to narrow at will. The next call overwrites it. */
  lineOf({ cells }: View): Int32Array {
    const { line, candidates } = this;
    for (let place = 0; place < cells.length; place++) line[place] = candidates[cells[place]];
    return line;
  }
}

/** The rung that tries `use` on each clue of a line. */
export function clueRung(
  technique: Technique,
  use: (grid: CluedGrid, view: View) => boolean,
): Rung<CluedGrid> {
  return {
    ...technique,
    scope: "house",
    apply(grid, house) {
      const ends = grid.views[house];
      return (ends[0].count > 0 && use(grid, ends[0])) || (ends[1].count > 0 && use(grid, ends[1]));
    },
  };
}
