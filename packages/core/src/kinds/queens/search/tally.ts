import type { Filled } from "../../../grid/board.ts";
import type { Search, SearchOptions } from "../../../solving/solver.ts";
import { FAMILY_ROOM } from "../houses.ts";
import { filledFrom, QUEEN } from "../puzzle.ts";

/** What a search has found and spent, over all its runs. Each run starts again from the top. */
export class Tally {
  /** The column of the queen in each row, as the current run has them. */
  readonly columns = new Uint8Array(FAMILY_ROOM);
  private solutions: Filled[] = [];
  private size = 0;
  private limit = 0;
  private maxSteps = 0;
  private steps = 0;
  /** Solutions in the current run, and the most that are known to be distinct. */
  private foundInRun = 0;
  private mostFound = 0;
  private deadEnds = 0;
  private patience = 0;

  begin(size: number, { limit, maxSteps }: SearchOptions): void {
    this.solutions = [];
    this.size = size;
    this.limit = limit;
    this.maxSteps = maxSteps;
    this.steps = 0;
    this.mostFound = 0;
  }

  /** The run is to stop after this many dead ends with no solution between them. */
  startRun(patience: number): void {
    this.patience = patience;
    this.foundInRun = 0;
    this.deadEnds = 0;
  }

  /** Whether the run may go on. */
  spend(steps: number): boolean {
    this.steps += steps;
    return this.steps <= this.maxSteps && this.deadEnds <= this.patience;
  }

  stepsLeft(): number {
    return Math.max(this.maxSteps - this.steps, 0);
  }

  addDeadEnd(): void {
    this.deadEnds++;
  }

  /** Counts the solution in `columns`; whether more are wanted. */
  addSolution(): boolean {
    const { solutions } = this;
    this.foundInRun++;
    this.deadEnds = 0;
    if (solutions.length === 0 || (solutions.length === 1 && this.differsFrom(solutions[0]))) {
      solutions.push(filledFrom(this.columns, this.size));
    }
    this.mostFound = Math.max(this.mostFound, this.foundInRun, solutions.length);
    return this.mostFound < this.limit;
  }

  /** Whether another run would be pointless. */
  isOver(): boolean {
    return this.mostFound >= this.limit || this.stepsLeft() === 0;
  }

  /** `isComplete`: some run searched everything. */
  result(isComplete: boolean): Search {
    const { mostFound: count, solutions } = this;
    const gaveUp = !isComplete && count < this.limit;
    return { count, solutions, gaveUp, steps: Math.min(this.steps, this.maxSteps) };
  }

  private differsFrom(solution: Filled): boolean {
    for (let row = 0; row < this.size; row++) {
      if (solution[row * this.size + this.columns[row]] !== QUEEN) return true;
    }
    return false;
  }
}
