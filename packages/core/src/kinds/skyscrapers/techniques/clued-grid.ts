import type { Cell, EdgeClue } from "../../../grid/board.ts";
import { counted, listOf } from "../../../grid/wording.ts";
import { CandidateGrid } from "../../../latin/candidate-grid.ts";
import { ANY_VALUE, type Strategy, type Words } from "../../../reasoning/strategy.ts";
import { type Clue, cellsSeenFrom, lineName } from "../clues.ts";
import { OrderFilter } from "../orders.ts";
import { layoutOf, SIDES } from "../puzzle.ts";
import { canShow } from "../sight.ts";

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

  override key(): string {
    return super.key() + this.viewsBySlot.map(({ count }) => count).join();
  }

  /** The contradictions of any Latin square, and a clue that can no longer be met. */
  override contradictionIn(house: number): boolean {
    const ends = this.views[house];
    return super.contradictionIn(house) || this.breaksClue(ends[0]) || this.breaksClue(ends[1]);
  }

  /** A copy of a view's candidates, to narrow at will. The next call overwrites it. */
  lineOf({ cells }: View): Int32Array {
    const { line, candidates } = this;
    for (let place = 0; place < cells.length; place++) line[place] = candidates[cells[place]];
    return line;
  }

  private breaksClue(view: View): boolean {
    return view.count > 0 && !canShow(this.lineOf(view), view.count) && this.reportClue(view);
  }

  private reportClue(view: View): true {
    this.observer?.because(view.cells, ANY_VALUE, () =>
      clueWords([view], `${lineName(view)} cannot show ${towersFrom(view)}`),
    );
    return true;
  }
}

/** "3 towers from the left", "3 towers from the left and 2 from the right". */
export function towersFrom(...clues: readonly Clue[]): string {
  const amount = ({ count }: Clue, index: number) => (index > 0 ? count : counted(count, "tower"));
  return listOf(clues.map((clue, index) => `${amount(clue, index)} from the ${clue.side}`));
}

/** "row 2 must show 3 towers from the left". */
export function mustShow(...clues: readonly Clue[]): string {
  return `${lineName(clues[0])} must show ${towersFrom(...clues)}`;
}

/** The words of a step that rests on one clue, or on the two of one line. */
export function clueWords(clues: readonly Clue[], reason: string): Words {
  const [first, second] = clues;
  const which = second ? "two clues" : `${first.side} clue`;
  const name = `the ${which} of ${lineName(first)}`;
  return {
    focus: name,
    reason,
    aside: `by ${name}`,
    clues: clues.map(({ side, index }): EdgeClue => ({ side, index })),
  };
}

/** The strategy that tries `use` on each clue of a line. */
export function clueStrategy(
  technique: Omit<Strategy, "scope" | "apply">,
  use: (grid: CluedGrid, view: View) => boolean,
): Strategy<CluedGrid> {
  return {
    ...technique,
    scope: "house",
    apply(grid, house) {
      const ends = grid.views[house];
      return (ends[0].count > 0 && use(grid, ends[0])) || (ends[1].count > 0 && use(grid, ends[1]));
    },
  };
}
