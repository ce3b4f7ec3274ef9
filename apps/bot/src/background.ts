import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "./log.ts";
import { Queues } from "./queues.ts";
import { within } from "./time.ts";

/** Work that nobody awaits. Its failures are logged, and a shutdown waits for it. */
export class Background {
  readonly #log: Log;
  readonly #running = new Set<Promise<void>>();
  /** For each repeating job, a function that runs one round of it. */
  readonly #jobs = new Set<() => Promise<void>>();
  readonly #rounds = new Queues();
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
    const isActive = () => !this.stopping && this.#jobs.has(round);
    const once = async () => {
      if (isActive() && (await work()) === "done") this.#jobs.delete(round);
    };
    const round = () => this.#rounds.run(name, () => this.#attempt(name, once));
    const loop = () =>
      this.start(name, async () => {
        await round();
        if (isActive()) setTimeout(loop, restMs).unref();
      });
    this.#jobs.add(round);
    loop();
  }

  /** Runs one round of every repeating job now, in order, and waits for all that they start. */
  async tick(): Promise<void> {
    await Promise.all(this.#running);
    for (const round of this.#jobs) {
      await round();
      await Promise.all(this.#running);
    }
  }

  /** Ends early at a shutdown. */
  async rest(milliseconds: number): Promise<void> {
    await sleep(milliseconds, null, { signal: this.#stop.signal }).catch(() => {});
  }

  /** Starts nothing more, and gives what is running `graceMs` to finish. */
  async stop(graceMs: number): Promise<void> {
    this.#stop.abort();
    await within(graceMs, Promise.all(this.#running), []);
  }

  async #attempt(name: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.#log.error({ err }, `${name} failed`);
    }
  }
}
