/** Turns of an inner loop that make one step. */
const WORK_PER_STEP = 7;

/** The work done so far, and how much may be done. */
export class Budget {
  work = 0;
  private limit: number;

  constructor(maxSteps: number) {
    this.limit = maxSteps * WORK_PER_STEP;
  }

  get steps(): number {
    return Math.ceil(this.work / WORK_PER_STEP);
  }

  get isSpent(): boolean {
    return this.work >= this.limit;
  }

  /** Runs a task that finds the budget spent after `steps` more, or sooner if it really is. */
  within<Result>(steps: number, task: () => Result): Result {
    const { limit } = this;
    this.limit = Math.min(limit, this.work + steps * WORK_PER_STEP);
    const result = task();
    this.limit = limit;
    return result;
  }
}
