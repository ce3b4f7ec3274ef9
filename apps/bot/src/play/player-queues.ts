/** Runs each player's moves one after another, in the order in which they arrived. */
export class PlayerQueues {
  readonly #last = new Map<string, Promise<unknown>>();

  /** `isNewest` tells the work whether nothing waits behind it. */
  run<T>(userId: string, work: (isNewest: () => boolean) => Promise<T>): Promise<T> {
    const isNewest = () => this.#last.get(userId) === settled;
    const turn = this.idle(userId).then(() => work(isNewest));
    const release = () => isNewest() && this.#last.delete(userId);
    const settled: Promise<unknown> = turn.then(release, release);
    this.#last.set(userId, settled);
    return turn;
  }

  /** Resolves once the moves that have arrived so far are done. */
  idle(userId: string): Promise<unknown> {
    return this.#last.get(userId) ?? Promise.resolve();
  }
}
