import { countBits, highestBit, lowestBit } from "../../grid/bits.ts";
import type { Filled, Position } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Solver } from "../../solving/solver.ts";
import { type PatchesPuzzle, patchesOf } from "./puzzle.ts";
import {
  addFits,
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

const WORK_PER_STEP = 9;

// A set of fits has one bit for each fit, and word `w` of set `s` is `sets[w * SETS + s]`.
// Set `TOP + row` has the fits that begin in that row or above it, `BOTTOM + row` those that end in
// it or below, and `IN_ROW + row` those that do both; likewise for columns. So the fits that overlap
// any rectangle are the intersection of four sets, and those that cover a cell of two.
const TOP = 0;
const BOTTOM = 32;
const LEFT = 64;
const RIGHT = 96;
const IN_ROW = 128;
const IN_COLUMN = 160;
const SETS = 192;

// Working space. Searches never nest, so they can share it.
let sets = new Int32Array(SETS * 32);
/** For each fit, a mask of its rows and one of its columns. */
let masks = new Int32Array(64 * 32);
/** For each row, the words of a set in which the fits that cover it begin and end. */
const firstWord = new Int32Array(32);
const lastWord = new Int32Array(32);
/** For each row, the cells that have lost a fit since they were revised. */
const stale = new Int32Array(32);
/** At `32 * row + column`: 1 more than the dead ends at that cell. */
const weights = new Int32Array(32 * 32);

/** Exact cover of the cells by the clues' fits. */
class CoverSearch {
  private readonly puzzle: PatchesPuzzle;
  private readonly tally: Tally;
  /** Clue by clue. */
  private readonly fits: readonly Rectangle[];
  private readonly words: number;
  private readonly clueCells: readonly number[];
  /** The set of fits that are still possible. */
  private live: number[] = [];
  /** For each row, the cells that are neither decided nor stood for by another. */
  private open: number[] = [];
  private hasDropped = false;

  constructor(puzzle: PatchesPuzzle, fits: readonly Rectangle[], tally: Tally) {
    const { rows, columns } = puzzle;
    const words = (fits.length + 31) >> 5;
    this.puzzle = puzzle;
    this.tally = tally;
    this.fits = fits;
    this.words = words;
    this.clueCells = clueCells(puzzle);
    if (sets.length < SETS * words) {
      sets = new Int32Array(SETS * words);
      masks = new Int32Array(64 * words);
    }
    sets.fill(0, 0, SETS * words);
    for (let index = 0; index < fits.length; index++) {
      const fit = fits[index];
      const at = (index >> 5) * SETS;
      masks[2 * index] = rowsOf(fit);
      masks[2 * index + 1] = columnsOf(fit);
      sets[at + TOP + topOf(fit)] |= 1 << index;
      sets[at + BOTTOM + bottomOf(fit)] |= 1 << index;
      sets[at + LEFT + leftOf(fit)] |= 1 << index;
      sets[at + RIGHT + rightOf(fit)] |= 1 << index;
    }
    for (let at = 0; at < SETS * words; at += SETS) {
      accumulate(at + TOP, at + BOTTOM, at + IN_ROW, rows);
      accumulate(at + LEFT, at + RIGHT, at + IN_COLUMN, columns);
      this.live.push(sets[at + BOTTOM]);
    }
    for (let row = 0, first = 0; row < rows; row++) {
      let last = words - 1;
      while (first < words && sets[first * SETS + BOTTOM + row] === 0) first++;
      while (last >= 0 && sets[last * SETS + TOP + row] === 0) last--;
      firstWord[row] = first;
      lastWord[row] = last;
      stale[row] = (1 << columns) - 1;
      this.open.push(stale[row]);
    }
    weights.fill(1, 0, 32 * rows);
    tally.work += 4 * fits.length;
  }

  /** Tries each half of one cell's fits in turn. Says whether it saw every branch. */
  run(): boolean {
    const { tally } = this;
    while (tally.spend(1)) {
      if (!this.propagate()) return true;
      const cell = this.branchingCell();
      if (cell < 0) return tally.addSolution(this);
      const [live, open] = [this.live.slice(), this.open.slice()];
      this.dropHalf(cell >> 5, cell & 31, false);
      if (!this.run()) return false;
      this.live = live;
      this.open = open;
      this.dropHalf(cell >> 5, cell & 31, true);
    }
    return false;
  }

  /** Once no cell is open, each clue has one live fit. */
  read(): Filled {
    const { rows, columns } = this.puzzle;
    const filled = new Array<number>(rows * columns);
    for (let word = 0, clue = 0; word < this.words; word++) {
      for (let rest = this.live[word]; rest !== 0; rest &= rest - 1, clue++) {
        const fit = this.fits[32 * word + lowestBit(rest)];
        for (let row = topOf(fit); row <= bottomOf(fit); row++) {
          for (let column = leftOf(fit); column <= rightOf(fit); column++)
            filled[row * columns + column] = clue;
        }
      }
    }
    return filled;
  }

  /** One word of the set of live fits that cover a cell. */
  private covering(row: number, column: number, word: number): number {
    const at = word * SETS;
    return this.live[word] & sets[at + IN_ROW + row] & sets[at + IN_COLUMN + column];
  }

  /** Revises cells until none is stale, the clues' own first, since they drop the most fits. */
  private propagate(): boolean {
    const { open, clueCells } = this;
    for (let isThorough = false; ; isThorough = !this.hasDropped) {
      this.hasDropped = false;
      for (let row = 0; row < open.length; row++) {
        const wanted = isThorough ? -1 : clueCells[row];
        while ((stale[row] & open[row] & wanted) !== 0) {
          const column = lowestBit(stale[row] & open[row] & wanted);
          const isCovered = this.revise(row, column);
          stale[row] &= ~(1 << column);
          if (isCovered) continue;
          weights[32 * row + column]++;
          stale.fill(0);
          return false;
        }
      }
      if (isThorough && !this.hasDropped) return true;
    }
  }

  /**
   * Whichever fit covers this cell also covers the cells that all its fits share, so any other fit
   * over those is dropped. Returns false if the cell has no fit.
   */
  private revise(row: number, column: number): boolean {
    const { open, live } = this;
    let count = 0;
    let rows = -1;
    let columns = -1;
    for (let word = firstWord[row]; word <= lastWord[row]; word++) {
      for (let rest = this.covering(row, column, word); rest !== 0; rest &= rest - 1, count++) {
        const at = 2 * (32 * word + lowestBit(rest));
        rows &= masks[at];
        columns &= masks[at + 1];
      }
      if (count > 1 && rows === 1 << row && columns === 1 << column) break;
    }
    this.tally.work += 6 + count + lastWord[row] - firstWord[row];
    if (count === 0) return false;
    if (count > 1 && rows === 1 << row && columns === 1 << column) return true;
    const top = lowestBit(rows);
    const bottom = highestBit(rows);
    const left = lowestBit(columns);
    const right = highestBit(columns);
    // The shared cells will have the same fits as this one from now on, so it stands for them all.
    for (let own = top; own <= bottom; own++) open[own] &= ~columns;
    for (let word = firstWord[top]; word <= lastWord[bottom]; word++) {
      const at = word * SETS;
      const overlapping =
        sets[at + TOP + bottom] &
        sets[at + BOTTOM + top] &
        sets[at + LEFT + right] &
        sets[at + RIGHT + left];
      const rivals = live[word] & overlapping & ~this.covering(row, column, word);
      if (rivals !== 0) this.drop(word, rivals);
    }
    if (count > 1) open[row] |= 1 << column;
    return true;
  }

  private drop(word: number, dropped: number): void {
    let rows = 0;
    let columns = 0;
    this.live[word] &= ~dropped;
    this.hasDropped = true;
    for (let rest = dropped; rest !== 0; rest &= rest - 1) {
      const at = 2 * (32 * word + lowestBit(rest));
      rows |= masks[at];
      columns |= masks[at + 1];
    }
    for (; rows !== 0; rows &= rows - 1) stale[lowestBit(rows)] |= columns;
    this.tally.work += 4 + countBits(dropped);
  }

  /** Drops the first half of the fits that cover a cell, or the rest of them. */
  private dropHalf(row: number, column: number, isFirst: boolean): void {
    let half = this.countAt(row, column) >> 1;
    for (let word = firstWord[row]; word <= lastWord[row]; word++) {
      const all = this.covering(row, column, word);
      let rest = all;
      for (; rest !== 0 && half > 0; half--) rest &= rest - 1;
      if (all !== 0) this.drop(word, isFirst ? all ^ rest : rest);
    }
  }

  private countAt(row: number, column: number): number {
    let count = 0;
    for (let word = firstWord[row]; word <= lastWord[row]; word++)
      count += countBits(this.covering(row, column, word));
    this.tally.work += 2 + lastWord[row] - firstWord[row];
    return count;
  }

  /** The open cell with the fewest fits for its weight, as `32 * row + column`, or else -1. */
  private branchingCell(): number {
    const { open } = this;
    let best = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let row = 0; row < open.length; row++) {
      for (let rest = open[row]; rest !== 0; rest &= rest - 1) {
        const column = lowestBit(rest);
        const weight = weights[32 * row + column];
        if (least * weight <= 2) continue;
        const count = this.countAt(row, column);
        if (count >= least * weight) continue;
        least = count / weight;
        best = 32 * row + column;
      }
    }
    return best;
  }
}

/** Turns the sets of fits that begin or end exactly at each place into running totals. */
function accumulate(begins: number, ends: number, within: number, places: number): void {
  for (let place = 0, fits = 0; place < places; place++) {
    fits |= sets[begins + place];
    sets[begins + place] = fits;
  }
  for (let place = places - 1, fits = 0; place >= 0; place--) {
    fits |= sets[ends + place];
    sets[ends + place] = fits;
    sets[within + place] = fits & sets[begins + place];
  }
}

/** Areas that are all given must add up, which a search would be slow to find out. */
export function areaLeftOver({ rows, columns, clues }: PatchesPuzzle): number {
  const rest = clues.reduce((left, { area = 1 }) => left - area, rows * columns);
  return clues.every(({ area }) => area) ? rest : Math.min(rest, 0);
}

/** The fits, clue by clue. The cells that all of a clue's fits cover are barred to later clues. */
function fitsFrom(puzzle: PatchesPuzzle, position?: Position): Rectangle[] {
  const patches = position && patchesOf(puzzle, position);
  const blocked = clueCells(puzzle);
  const fits: Rectangle[] = [];
  for (let index = 0; index < puzzle.clues.length; index++) {
    const clue = puzzle.clues[index];
    const first = fits.length;
    addFits(fits, clue, blocked, puzzle);
    if (patches)
      for (const fit of fits.splice(first)) if (contains(fit, patches[index])) fits.push(fit);
    if (fits.length === first) return [];
    let rows = -1;
    let columns = -1;
    for (let at = first; at < fits.length; at++) {
      rows &= rowsOf(fits[at]);
      columns &= columnsOf(fits[at]);
    }
    for (; rows !== 0; rows &= rows - 1) blocked[lowestBit(rows)] |= columns;
  }
  return fits;
}

export const solver: Solver<PatchesPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options, WORK_PER_STEP);
    if (areaLeftOver(puzzle) !== 0) return tally.result(true);
    return tally.result(new CoverSearch(puzzle, fitsFrom(puzzle, options.from), tally).run());
  },
};
