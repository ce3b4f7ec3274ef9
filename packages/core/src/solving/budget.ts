import type { Filled } from "../grid/board.ts";
import type { Search, SearchOptions } from "./solver.ts";

/** The step counter of every search: the work done so far, and how much may be done. */
export class Budget {
  work = 0;
  private maxWork: number;
  private readonly workPerStep: number;

  /** A search that counts turns of an inner loop says how many of them make one step. */
  constructor(maxSteps: number, workPerStep = 1) {
    this.maxWork = maxSteps * workPerStep;
    this.workPerStep = workPerStep;
  }

  get steps(): number {
    return Math.ceil(this.work / this.workPerStep);
  }

  get workLeft(): number {
    return Math.max(this.maxWork - this.work, 0);
  }

  get isSpent(): boolean {
    return this.work >= this.maxWork;
  }

  /** Runs a task that finds the budget spent after `steps` more, or sooner if it really is. */
  within<Result>(steps: number, task: () => Result): Result {
    const { maxWork } = this;
    this.maxWork = Math.min(maxWork, this.work + steps * this.workPerStep);
    const result = task();
    this.maxWork = maxWork;
    return result;
  }
}

/** A budget that also counts solutions, over all the restarts of one search. */
export class Tally extends Budget {
  private readonly limit: number;
  private readonly maxSteps: number;
  private readonly solutions: Filled[] = [];
  /** The most solutions that are known to be distinct, and those since the last restart. */
  private mostFound = 0;
  private foundInRun = 0;
  private deadEndsLeft = Number.POSITIVE_INFINITY;
  private cutoff = Number.POSITIVE_INFINITY;

  constructor({ limit, maxSteps }: SearchOptions, workPerStep = 1) {
    super(maxSteps, workPerStep);
    this.limit = limit;
    this.maxSteps = maxSteps;
  }

  /** Whether enough solutions are found or the steps are spent, so that no restart would help. */
  get isOver(): boolean {
    return this.mostFound >= this.limit || this.isSpent;
  }

  /** Starts a run from the top, to be dropped after `cutoff` dead ends without a solution. */
  startRun(cutoff: number): void {
    this.foundInRun = 0;
    this.cutoff = cutoff;
    this.deadEndsLeft = cutoff;
  }

  /** Charges some work, and says whether the run may go on. */
  spend(work: number): boolean {
    this.work += work;
    return !this.isOver && this.deadEndsLeft >= 0;
  }

  addDeadEnd(): void {
    this.deadEndsLeft--;
  }

  /** Counts a solution, and says whether more are wanted. Only the first two are read. */
  addSolution(board: { read(): Filled }): boolean {
    this.deadEndsLeft = this.cutoff;
    this.foundInRun++;
    if (this.solutions.length < 2) {
      const filled = board.read();
      // A later run meets the solutions of an earlier one again.
      const first = this.solutions[0];
      if (!first || first.some((value, cell) => value !== filled[cell]))
        this.solutions.push(filled);
    }
    this.mostFound = Math.max(this.mostFound, this.foundInRun, this.solutions.length);
    return this.mostFound < this.limit;
  }

  /** `isComplete` says that the last run saw every branch. */
  result(isComplete: boolean): Search {
    const { mostFound: count, solutions, limit } = this;
    const steps = Math.min(this.steps, this.maxSteps);
    return { count, solutions, gaveUp: !isComplete && count < limit, steps };
  }
}
