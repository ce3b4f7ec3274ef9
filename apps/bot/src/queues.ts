/** Runs the work given under one key in order of arrival. A player's moves go under their id. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>();

  /** `isNewest` tells the work whether nothing waits behind it. */
  run<T>(key: string, work: (isNewest: () => boolean) => Promise<T>): Promise<T> {
    const isNewest = () => this.#last.get(key) === settled;
    const turn = this.idle(key).then(() => work(isNewest));
    const release = () => isNewest() && this.#last.delete(key);
    const settled: Promise<unknown> = turn.then(release, release);
    this.#last.set(key, settled);
    return turn;
  }

  /** Resolves once the work that has arrived so far is done. */
  idle(key: string): Promise<unknown> {
    return this.#last.get(key) ?? Promise.resolve();
  }
}
