import type { BoardProblem, Model } from "../../csp/model.ts";
import { ConstraintProblem } from "../../csp/problem.ts";
import { highestBit, lowestBit } from "../../grid/bits.ts";
import { cellName } from "../../grid/wording.ts";
import { Tally } from "../../solving/budget.ts";
import type { Solver } from "../../solving/solver.ts";
import { cellOfClue, form, type PatchesPuzzle, patchesOf } from "./puzzle.ts";
import {
  allFits,
  bottomOf,
  columnsOf,
  contains,
  intersection,
  leftOf,
  type Rectangle,
  rectangle,
  rectangleAt,
  rightOf,
  topOf,
  union,
} from "./rectangles.ts";

const WORK_PER_STEP = 5;
/** A fit in the search is a rectangle with its clue's index above it. */
const CLUE_SHIFT = 20;

/** For each row, the cells that at least one, two and three live fits cover. Searches never nest. */
const once = new Int32Array(32);
const twice = new Int32Array(32);
const thrice = new Int32Array(32);
/** For each row, the cells that the chosen fits cover. */
const taken = new Int32Array(32);
/** For each row, the cells that several clues reach, and those in all the fits of some clue. */
const shared = new Int32Array(32);
const owned = new Int32Array(32);

function touches(fit: Rectangle, cells: Int32Array): boolean {
  let covered = 0;
  for (let row = topOf(fit), last = bottomOf(fit); row <= last; row++) covered |= cells[row];
  return (covered & columnsOf(fit)) !== 0;
}

function add(fit: Rectangle, cells: Int32Array): void {
  for (let row = topOf(fit); row <= bottomOf(fit); row++) cells[row] |= columnsOf(fit);
}

function remove(fit: Rectangle, cells: Int32Array): void {
  for (let row = topOf(fit); row <= bottomOf(fit); row++) cells[row] &= ~columnsOf(fit);
}

/** Exact cover of the cells by the clues' fits, with a row of cells in each machine word. */
class CoverSearch {
  private readonly puzzle: PatchesPuzzle;
  private readonly tally: Tally;
  /** The live fits of each depth, one list after another. */
  private readonly fits: Rectangle[];
  private readonly chosen: Rectangle[] = [];

  constructor(puzzle: PatchesPuzzle, fits: Rectangle[], tally: Tally) {
    this.puzzle = puzzle;
    this.fits = fits;
    this.tally = tally;
    taken.fill(0);
    twice.fill(0);
  }

  /** Says whether the search with the fits from `start` to `end` was complete. */
  run(start: number, end: number): boolean {
    const { fits, chosen, tally } = this;
    const last = this.propagate(start, end);
    if (!tally.spend(1)) return false;
    if (last < 0) return true;
    if (last === end) return tally.addSolution(this);
    const cell = branchingCell();
    const depth = chosen.length;
    for (let at = end; at < last; at++) {
      if (!contains(fits[at], cell)) continue;
      this.choose(fits[at]);
      if (!this.run(end, last)) return false;
      while (chosen.length > depth) remove(chosen.pop() as Rectangle, taken);
    }
    return true;
  }

  read(): number[] {
    const { rows, columns } = this.puzzle;
    const filled = new Array<number>(rows * columns).fill(0);
    for (const fit of this.chosen) {
      for (let row = topOf(fit); row <= bottomOf(fit); row++) {
        for (let column = leftOf(fit); column <= rightOf(fit); column++)
          filled[row * columns + column] = fit >> CLUE_SHIFT;
      }
    }
    return filled;
  }

  private choose(fit: Rectangle): void {
    this.chosen.push(fit);
    add(fit, taken);
  }

  /**
   * Chooses every fit that is the only one over some cell, for as long as there are any. The live
   * fits are then listed from `end` up to the result, which is -1 at a dead end.
   */
  private propagate(start: number, end: number): number {
    const { fits, puzzle } = this;
    for (let last = this.keepLive(start, end, end); ; last = this.keepLive(end, last, end)) {
      let singles = 0;
      for (let row = 0; row < puzzle.rows; row++) {
        if ((once[row] | taken[row]) !== (1 << puzzle.columns) - 1) return -1;
        once[row] &= ~twice[row];
        singles |= once[row];
      }
      if (singles === 0) {
        const kept = this.prune(end, last);
        if (kept === last) return last;
        last = kept;
        continue;
      }
      for (let at = end; at < last; at++) {
        const fit = fits[at];
        if (!touches(fit, once)) continue;
        if (touches(fit, taken)) return -1;
        this.choose(fit);
      }
    }
  }

  /**
   * A clue owns the cells that all its fits cover, and those that only it reaches. This drops the
   * fits that disagree, and gives the new end of the list. A clue's fits are next to each other.
   */
  private prune(start: number, end: number): number {
    const { fits } = this;
    for (let row = 0; row < this.puzzle.rows; row++) once[row] = shared[row] = owned[row] = 0;
    const groups: number[] = [];
    for (let at = start; at < end; ) {
      const first = at;
      let core = fits[at];
      for (; at < end && fits[at] >> CLUE_SHIFT === fits[first] >> CLUE_SHIFT; at++) {
        core = intersection(core, fits[at]);
        for (let row = topOf(fits[at]); row <= bottomOf(fits[at]); row++)
          shared[row] |= once[row] & columnsOf(fits[at]);
      }
      for (let own = first; own < at; own++) add(fits[own], once);
      add(core, owned);
      groups.push(first, at, core);
    }
    let last = start;
    for (let group = 0; group < groups.length; group += 3) {
      const core = groups[group + 2];
      let needed = core;
      for (let at = groups[group]; at < groups[group + 1]; at++) {
        for (let row = topOf(fits[at]); row <= bottomOf(fits[at]); row++) {
          const alone = columnsOf(fits[at]) & ~shared[row];
          if (alone !== 0)
            needed = union(needed, rectangle(row, lowestBit(alone), row, highestBit(alone)));
        }
      }
      remove(core, owned);
      for (let at = groups[group]; at < groups[group + 1]; at++) {
        if (contains(fits[at], needed) && !touches(fits[at], owned)) fits[last++] = fits[at];
      }
      add(core, owned);
    }
    this.tally.work += 3 * (end - start);
    return last;
  }

  /** Copies to `to` the fits that overlap no chosen one, counts their cells, and gives their end. */
  private keepLive(start: number, end: number, to: number): number {
    const { fits } = this;
    const { rows } = this.puzzle;
    for (let row = 0; row < rows; row++) once[row] = twice[row] = thrice[row] = 0;
    let last = to;
    for (let at = start; at < end; at++) {
      const fit = fits[at];
      if (touches(fit, taken)) continue;
      fits[last++] = fit;
      const columns = columnsOf(fit);
      for (let row = topOf(fit), bottom = bottomOf(fit); row <= bottom; row++) {
        thrice[row] |= twice[row] & columns;
        twice[row] |= once[row] & columns;
        once[row] |= columns;
      }
    }
    this.tally.work += end - start + rows;
    return last;
  }
}

/** The first cell with only two fits, or else the first open cell, which is its fit's corner. */
function branchingCell(): Rectangle {
  const pairRow = twice.findIndex((cells, row) => (cells & ~thrice[row]) !== 0);
  const row = pairRow >= 0 ? pairRow : twice.findIndex((cells) => cells !== 0);
  const column = lowestBit(pairRow >= 0 ? twice[row] & ~thrice[row] : twice[row]);
  return rectangle(row, column, row, column);
}

/** Areas that are all given must add up, which a search would be slow to find out. */
export function areaLeftOver({ rows, columns, clues }: PatchesPuzzle): number {
  const rest = clues.reduce((left, { area = 1 }) => left - area, rows * columns);
  return clues.every(({ area }) => area) ? rest : Math.min(rest, 0);
}

export const solver: Solver<PatchesPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options, WORK_PER_STEP);
    if (areaLeftOver(puzzle) !== 0) return tally.result(true);
    const patches = options.from && patchesOf(puzzle, options.from);
    const fits: Rectangle[] = [];
    allFits(puzzle).forEach((own, clue) => {
      for (const fit of own)
        if (!patches || contains(fit, patches[clue])) fits.push(fit | (clue << CLUE_SHIFT));
    });
    return tally.result(new CoverSearch(puzzle, fits, tally).run(0, fits.length));
  },
};

/** A clue's variable is its rectangle, and any other cell's is the clue that covers it. */
export const model: Model<PatchesPuzzle> = (puzzle) => {
  const givens = form.givens(puzzle);
  const names = givens.map((_, cell) => cellName(puzzle, cell));
  const fits = allFits(puzzle);
  const covers = (fit: Rectangle, cell: number) => contains(fit, rectangleAt(puzzle, cell));
  const reaching = (cell: number) =>
    [...fits.keys()].filter((clue) => fits[clue].some((fit) => covers(fit, cell)));
  const domains = givens.map((clue, cell) =>
    clue === null ? reaching(cell) : [...fits[clue].keys()],
  );
  const problem: BoardProblem = new ConstraintProblem(
    Object.fromEntries(names.map((name, cell) => [name, domains[cell]])),
  );
  for (const [cell, given] of givens.entries()) {
    for (const clue of given === null ? domains[cell] : []) {
      problem.constrain(
        [names[cellOfClue(puzzle, clue)], names[cell]],
        (fit, owner) => covers(fits[clue][fit], cell) === (owner === clue),
      );
    }
  }
  const moveOf = (name: string, value: number) => {
    const cell = names.indexOf(name);
    return { cell, value: givens[cell] ?? value };
  };
  return { problem, moveOf };
};
