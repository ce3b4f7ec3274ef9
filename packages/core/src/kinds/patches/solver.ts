import { lowestBit } from "../../grid/bits.ts";
import type { Filled, Position } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Solver } from "../../solving/solver.ts";
import { type PatchesPuzzle, patchesOf } from "./puzzle.ts";
import {
  addFits,
  areaOf,
  bottomOf,
  clueCells,
  columnsOf,
  contains,
  leftOf,
  type Rectangle,
  rightOf,
  rowsOf,
  topOf,
} from "./rectangles.ts";

const WORK_PER_STEP = 12;
/** A fit in the search is a rectangle with its clue's index above it. */
const CLUE_SHIFT = 20;

/**
 * The grid lines of one direction. Line `n` lies before row or column `n`, and each list has for each
 * line a mask of the cells along it.
 */
class GridLines {
  /** Where two rectangles can still meet. */
  readonly open = new Int32Array(32);
  /** Where some live fit begins, and where one ends. */
  readonly begins = new Int32Array(32);
  readonly ends = new Int32Array(32);
  /** The same for the fits that are settled. */
  private readonly settledBegins = new Int32Array(32);
  private readonly settledEnds = new Int32Array(32);

  reset(last: number): void {
    for (let line = 0; line <= last; line++) {
      this.open[line] = -1;
      this.begins[line] = this.ends[line] = this.settledBegins[line] = this.settledEnds[line] = 0;
    }
  }

  settle(first: number, last: number, cells: number): void {
    this.settledBegins[first] |= cells;
    this.settledEnds[last] |= cells;
    for (let line = first + 1; line < last; line++) this.open[line] &= ~cells;
  }

  /** Closes the inner lines where fits do not both begin and end. False if a settled fit needs one. */
  match(last: number): boolean {
    const { open, begins, ends, settledBegins, settledEnds } = this;
    let unmatched = 0;
    for (let line = 1; line < last; line++) {
      open[line] &= begins[line] & ends[line];
      begins[line] = settledBegins[line];
      ends[line] = settledEnds[line];
      unmatched |= (begins[line] | ends[line]) & ~open[line];
    }
    return unmatched === 0;
  }
}

// Searches never nest, so they can share these.
const across = new GridLines();
const down = new GridLines();

/**
 * Exact cover of the cells by the clues' fits. It has one deduction: where a rectangle ends another
 * must begin, so a fit is dropped if no live fit has a side against some part of its own.
 */
class CoverSearch {
  private readonly puzzle: PatchesPuzzle;
  private readonly tally: Tally;
  /** The fits of the clues that have only one left. */
  private settled: Rectangle[] = [];
  /** For each clue, the dead ends at which it had no fit left. */
  private readonly failures: number[];

  constructor(puzzle: PatchesPuzzle, tally: Tally) {
    this.puzzle = puzzle;
    this.tally = tally;
    this.failures = puzzle.clues.map(() => 0);
  }

  /** Tries each half of one clue's fits in turn. Says whether it saw every branch. */
  run(fits: Rectangle[]): boolean {
    if (!this.tally.spend(1)) return false;
    if (!this.propagate(fits)) return true;
    if (fits.length === 0) return this.tally.addSolution(this);
    const { first, count } = this.branchingClue(fits);
    const [all, half] = [fits.concat(this.settled), count >> 1];
    return (
      this.run(all.toSpliced(first + half, count - half)) && this.run(all.toSpliced(first, half))
    );
  }

  read(): Filled {
    const { rows, columns } = this.puzzle;
    const filled = new Array<number>(rows * columns);
    for (const fit of this.settled) {
      for (let row = topOf(fit); row <= bottomOf(fit); row++) {
        for (let column = leftOf(fit); column <= rightOf(fit); column++)
          filled[row * columns + column] = fit >> CLUE_SHIFT;
      }
    }
    return filled;
  }

  /**
   * Drops and settles fits for as long as it can, and leaves the others in `fits`, where those of a
   * clue are next to each other. Returns false at a dead end.
   */
  private propagate(fits: Rectangle[]): boolean {
    const { rows, columns } = this.puzzle;
    across.reset(rows);
    down.reset(columns);
    this.settled = [];
    for (let length = fits.length, isFirst = true; ; isFirst = false) {
      const kept = this.filter(fits, length);
      this.tally.work += 2 * length + rows + columns;
      if (kept < 0 || !across.match(rows) || !down.match(columns)) return false;
      if (kept === 0 || (kept === length && !isFirst)) {
        fits.length = kept;
        return true;
      }
      length = kept;
    }
  }

  /** One pass over the first `length` fits. Gives the number that are left, or -1 at a dead end. */
  private filter(fits: Rectangle[], length: number): number {
    const { open: openAcross, begins: tops, ends: bottoms } = across;
    const { open: openDown, begins: lefts, ends: rights } = down;
    let kept = 0;
    for (let at = 0; at < length; ) {
      const clue = fits[at] >> CLUE_SHIFT;
      const first = kept;
      // A mask takes the place of a branch here, which the processor could not predict.
      for (; at < length && fits[at] >> CLUE_SHIFT === clue; at++) {
        const fit = fits[at];
        const top = topOf(fit);
        const left = leftOf(fit);
        const below = bottomOf(fit) + 1;
        const beyond = rightOf(fit) + 1;
        const columns = (1 << beyond) - (1 << left);
        const rows = (1 << below) - (1 << top);
        const closed =
          (columns & ~(openAcross[top] & openAcross[below])) |
          (rows & ~(openDown[left] & openDown[beyond]));
        const ifKept = (closed - 1) >> 31;
        tops[top] |= columns & ifKept;
        bottoms[below] |= columns & ifKept;
        lefts[left] |= rows & ifKept;
        rights[beyond] |= rows & ifKept;
        fits[kept] = fit;
        kept -= ifKept;
      }
      if (kept === first) {
        this.failures[clue]++;
        return -1;
      }
      if (kept === first + 1) this.settle(fits[--kept]);
    }
    return kept;
  }

  private settle(fit: Rectangle): void {
    this.settled.push(fit);
    across.settle(topOf(fit), bottomOf(fit) + 1, columnsOf(fit));
    down.settle(leftOf(fit), rightOf(fit) + 1, rowsOf(fit));
  }

  /** The fits of the clue that has the fewest, for its size and its failures. */
  private branchingClue(fits: readonly Rectangle[]): { first: number; count: number } {
    let best = { first: 0, count: 0 };
    let least = Number.POSITIVE_INFINITY;
    for (let first = 0, count = 0; first < fits.length; first += count) {
      const clue = fits[first] >> CLUE_SHIFT;
      count = 1;
      while (first + count < fits.length && fits[first + count] >> CLUE_SHIFT === clue) count++;
      const score = count / ((1 + this.failures[clue]) * areaOf(fits[first]));
      if (score >= least) continue;
      least = score;
      best = { first, count };
    }
    this.tally.work += 2 * fits.length;
    return best;
  }
}

/** Areas that are all given must add up, which a search would be slow to find out. */
export function areaLeftOver({ rows, columns, clues }: PatchesPuzzle): number {
  const rest = clues.reduce((left, { area = 1 }) => left - area, rows * columns);
  return clues.every(({ area }) => area) ? rest : Math.min(rest, 0);
}

/**
 * The fits, clue by clue, or `null` if a clue has none. The cells that all of a clue's fits cover
 * are barred to the clues after it.
 */
function fitsFrom(puzzle: PatchesPuzzle, position?: Position): Rectangle[] | null {
  const patches = position && patchesOf(puzzle, position);
  const blocked = clueCells(puzzle);
  const fits: Rectangle[] = [];
  for (let index = 0; index < puzzle.clues.length; index++) {
    const clue = puzzle.clues[index];
    const first = fits.length;
    addFits(fits, clue, blocked, puzzle);
    if (patches)
      for (const fit of fits.splice(first)) if (contains(fit, patches[index])) fits.push(fit);
    if (fits.length === first) return null;
    let rows = -1;
    let columns = -1;
    for (let at = first; at < fits.length; at++) {
      rows &= rowsOf(fits[at]);
      columns &= columnsOf(fits[at]);
      fits[at] |= index << CLUE_SHIFT;
    }
    for (; rows !== 0; rows &= rows - 1) blocked[lowestBit(rows)] |= columns;
  }
  return fits;
}

export const solver: Solver<PatchesPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options, WORK_PER_STEP);
    if (areaLeftOver(puzzle) !== 0) return tally.result(true);
    const fits = fitsFrom(puzzle, options.from);
    return tally.result(!fits || new CoverSearch(puzzle, tally).run(fits));
  },
};
