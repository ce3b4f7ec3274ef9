import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Filled } from "../../../grid/board.ts";
import { CandidateGrid } from "../../../latin/candidate-grid.ts";
import type { Layout } from "../../../latin/layout.ts";
import type { Tally } from "../../../solving/budget.ts";
import { type Cover, exactCover, MAX_DEMANDS_OF_OPTION } from "./cover.ts";
import { isCrowded } from "./crowding.ts";

const FIRST_CUTOFF = 50;
const NO_FAILURE = -1;
const STEPS_PER_NODE = 4;
const STEPS_PER_STRIKE = 2;

/** Picks one set bit of a mask, and returns its index. */
export type SlotChooser = (slots: number) => number;

/**
 * The exact search for every size and rule set. It branches on the demand with fewest options for
 * the failures that it has caused, and restarts so that those come to the top of the tree.
 */
export class CoverSearch {
  private readonly cover: Cover;
  private readonly start: CandidateGrid;
  /** For each demand, the mask of the options that it still has. */
  private readonly open: Int32Array;
  private readonly failures: Int32Array;
  /** The options struck out so far, in order, for undoing. */
  private readonly struck: Int32Array;
  private struckCount = 0;
  /** Options that are the last of some demand, and have yet to be taken. */
  private readonly forced: Int32Array;
  private forcedCount = 0;
  private failedDemand = NO_FAILURE;
  private chooseSlot: SlotChooser = lowestBit;

  constructor(layout: Layout) {
    this.cover = exactCover(layout);
    this.start = new CandidateGrid(layout);
    const { demandCount, offerCounts } = this.cover;
    this.open = new Int32Array(demandCount);
    this.failures = new Int32Array(demandCount);
    this.struck = new Int32Array(offerCounts.length);
    this.forced = new Int32Array(demandCount + 1);
  }

  /** Says whether it saw every branch. `digits` has 0 for an empty cell. */
  run(digits: ArrayLike<number>, tally: Tally, chooseSlot: SlotChooser = lowestBit): boolean {
    this.chooseSlot = chooseSlot;
    this.load(digits);
    tally.work += this.open.length >> 1;
    for (let cutoff = FIRST_CUTOFF; !tally.isOver; cutoff += cutoff >> 1) {
      if (!this.propagate(tally)) return true;
      if (cutoff > FIRST_CUTOFF && isCrowded(this.cover, this.open)) return true;
      const root = this.struckCount;
      tally.startRun(cutoff);
      if (this.explore(tally)) return true;
      this.undoTo(root);
    }
    return false;
  }

  read(): Filled {
    const filled = new Array<number>(this.start.values.length);
    for (let cell = 0; cell < filled.length; cell++) filled[cell] = lowestBit(this.open[cell]) + 1;
    return filled;
  }

  /** Offering the few options that the givens leave is cheaper than striking out all the rest. */
  private load(digits: ArrayLike<number>): void {
    const { open } = this;
    const { optionAt, size } = this.cover;
    const { candidates } = this.start.load(digits);
    open.fill(0);
    this.failures.fill(1);
    this.struckCount = 0;
    this.undoTo(0);
    for (let cell = 0; cell < candidates.length; cell++) {
      for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1) {
        this.offer(cell * size + lowestBit(rest));
      }
    }
    for (let demand = 0; demand < open.length; demand++) {
      const left = open[demand];
      if (left === 0) this.failedDemand = demand;
      else if ((left & (left - 1)) === 0) {
        this.forced[this.forcedCount++] = optionAt[demand * size + lowestBit(left)];
      }
    }
  }

  /** Takes an option and looks below it, then goes on without it. */
  private explore(tally: Tally): boolean {
    const { optionAt, size, demandCount } = this.cover;
    while (tally.spend(0)) {
      if (!this.propagate(tally)) {
        tally.addDeadEnd();
        return true;
      }
      tally.work += demandCount >> 4;
      const demand = this.chooseDemand();
      if (demand < 0) {
        tally.addSolution(this);
        return true;
      }
      const option = optionAt[demand * size + this.chooseSlot(this.open[demand])];
      const mark = this.struckCount;
      this.forced[this.forcedCount++] = option;
      if (!this.explore(tally)) return false;
      this.undoTo(mark);
      this.strike(option);
    }
    return false;
  }

  private chooseDemand(): number {
    const { open, failures } = this;
    let best = -1;
    let bestOptions = 1;
    let bestFailures = 0;
    for (let demand = 0; demand < open.length; demand++) {
      if ((open[demand] & (open[demand] - 1)) === 0) continue;
      const options = countBits(open[demand]);
      if (options * bestFailures >= bestOptions * failures[demand]) continue;
      best = demand;
      bestOptions = options;
      bestFailures = failures[demand];
    }
    return best;
  }

  private propagate(tally: Tally): boolean {
    const before = this.struckCount;
    for (let next = 0; next < this.forcedCount && this.failedDemand === NO_FAILURE; next++) {
      this.take(this.forced[next]);
    }
    this.forcedCount = 0;
    tally.work += STEPS_PER_NODE + STEPS_PER_STRIKE * (this.struckCount - before);
    if (this.failedDemand === NO_FAILURE) return true;
    this.failures[this.failedDemand]++;
    return false;
  }

  /** Strikes out every other option of the demands that this one meets. */
  private take(option: number): void {
    const { optionAt, offers, offerCounts, size } = this.cover;
    const first = option * MAX_DEMANDS_OF_OPTION;
    for (let index = first; index < first + offerCounts[option]; index++) {
      const demand = offers[index] >> 4;
      const others = this.open[demand] & ~(1 << (offers[index] & 15));
      for (let rest = others; rest !== 0; rest &= rest - 1) {
        this.strike(optionAt[demand * size + lowestBit(rest)]);
      }
    }
  }

  private strike(option: number): void {
    const { open } = this;
    const { optionAt, offers, offerCounts, size } = this.cover;
    this.struck[this.struckCount++] = option;
    const first = option * MAX_DEMANDS_OF_OPTION;
    for (let index = first; index < first + offerCounts[option]; index++) {
      const demand = offers[index] >> 4;
      const left = open[demand] ^ (1 << (offers[index] & 15));
      open[demand] = left;
      if (left & (left - 1)) continue;
      if (left !== 0) this.forced[this.forcedCount++] = optionAt[demand * size + lowestBit(left)];
      else if (this.failedDemand === NO_FAILURE) this.failedDemand = demand;
    }
  }

  private offer(option: number): void {
    const { offers, offerCounts } = this.cover;
    const first = option * MAX_DEMANDS_OF_OPTION;
    for (let index = first; index < first + offerCounts[option]; index++) {
      this.open[offers[index] >> 4] |= 1 << (offers[index] & 15);
    }
  }

  private undoTo(mark: number): void {
    while (this.struckCount > mark) this.offer(this.struck[--this.struckCount]);
    this.forcedCount = 0;
    this.failedDemand = NO_FAILURE;
  }
}
