import type { Filled } from "../../../grid/board.ts";
import type { Search } from "../../../solving/solver.ts";

/** What a search has found and spent. One tally can serve several runs over the same board. */
export class Tally {
  steps = 0;
  private readonly limit: number;
  private readonly maxSteps: number;
  private readonly solutions: Filled[] = [];
  private mostFound = 0;
  private foundInRun = 0;
  private deadEnds = 0;
  private patience = 0;

  constructor(limit: number, maxSteps: number) {
    this.limit = limit;
    this.maxSteps = maxSteps;
  }

  /** Begins a run from the top, to be dropped after `patience` dead ends without a solution. */
  startRun(patience: number): void {
    this.foundInRun = 0;
    this.deadEnds = 0;
    this.patience = patience;
  }

  addDeadEnd(): void {
    this.deadEnds++;
  }

  /** `read` is called only while fewer than two solutions are kept. */
  addSolution(board: { read(): Filled }): void {
    this.deadEnds = 0;
    this.foundInRun++;
    if (this.solutions.length < 2) {
      const filled = board.read();
      // A later run meets the solutions of an earlier one again.
      const [first] = this.solutions;
      if (!first || first.some((value, cell) => value !== filled[cell]))
        this.solutions.push(filled);
    }
    this.mostFound = Math.max(this.mostFound, this.foundInRun, this.solutions.length);
  }

  isOver(): boolean {
    return this.mostFound >= this.limit || this.steps >= this.maxSteps;
  }

  mustStopRun(): boolean {
    return this.isOver() || this.deadEnds > this.patience;
  }

  /** `isComplete`: the last run saw every branch. */
  result(isComplete: boolean): Search {
    const { mostFound: count, solutions, limit } = this;
    const steps = Math.min(this.steps, this.maxSteps);
    return { count, solutions, gaveUp: !isComplete && count < limit, steps };
  }
}
