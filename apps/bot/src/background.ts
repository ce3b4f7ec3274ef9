import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "./log.ts";

/** Work that nobody awaits. Its failures are logged, and a shutdown waits for it. */
export class Background {
  readonly #log: Log;
  readonly #running = new Set<Promise<void>>();
  readonly #stop = new AbortController();

  constructor(log: Log) {
    this.#log = log;
  }

  get stopping(): boolean {
    return this.#stop.signal.aborted;
  }

  start(name: string, work: () => Promise<unknown>): void {
    if (this.stopping) return;
    const task = this.#attempt(name, work).finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  /** Runs `work` until the shutdown or until it returns "done", resting after every round. */
  repeat(name: string, restMs: number, work: () => Promise<unknown>): void {
    this.start(name, async () => {
      let outcome: unknown;
      const round = async () => {
        outcome = await work();
      };
      while (!this.stopping && outcome !== "done") {
        await this.#attempt(name, round);
        if (outcome !== "done") await this.rest(restMs);
      }
    });
  }

  /** Ends early at a shutdown. */
  async rest(milliseconds: number): Promise<void> {
    await sleep(milliseconds, null, { signal: this.#stop.signal }).catch(() => {});
  }

  /** Starts nothing more, and gives what is running `graceMs` to finish. */
  async stop(graceMs: number): Promise<void> {
    this.#stop.abort();
    await Promise.race([Promise.all(this.#running), sleep(graceMs, null, { ref: false })]);
  }

  async #attempt(name: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.#log.error({ err }, `${name} failed`);
    }
  }
}
