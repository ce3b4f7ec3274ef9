import { BusyError, createPool, type Pool } from "@gridwright/runtime";
import { Refusal } from "./errors.ts";
import { Queues } from "./queues.ts";
import { MINUTE, SECOND } from "./time.ts";

/** Two pools, so that the hardest paste never stands between a player and a hint. */
export interface Workers {
  /** For our own boards and small pictures, whose cost is small and known. */
  readonly quick: Pool;
  /** For whatever people paste. Its queue is bounded by `Throttle`, a whole request at a time. */
  readonly slow: Pool;
  /** Tasks for `slow` that are running or waiting. */
  readonly pasteTasks: number;
  /** `slow`, for one request, within its time limits. A person's tasks take turns. */
  slowFor(userId: string, limits?: Limits): Pool;
}

interface Limits {
  /** A request that has not begun by then is told that the bot is busy. */
  readonly waitMs: number;
  /** From its beginning. */
  readonly workMs: number;
}

const QUICK_TASKS_WAITING = 100;
const PASTE_LIMITS: Limits = { waitMs: 30 * SECOND, workMs: MINUTE };

const TOO_SLOW = "That took me too long, so I stopped. Try again later, or with a smaller puzzle.";

/** A semaphore that serves the oldest request first, so that its next task need not queue again. */
class Slots {
  #waiting: { order: number; start(): void }[] = [];
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  async run<T>(order: number, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    if (this.#free > 0) this.#free--;
    else await this.#wait(order, signal);
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next.start();
      else this.#free++;
    }
  }

  #wait(order: number, signal: AbortSignal): Promise<void> {
    return new Promise((start, reject) => {
      this.#waiting.push({ order, start });
      this.#waiting.sort((a, b) => a.order - b.order);
      signal.addEventListener("abort", () => {
        this.#waiting = this.#waiting.filter((waiter) => waiter.start !== start);
        reject(signal.reason);
      });
    });
  }
}

export function startWorkers(threads: number, entry?: URL): Workers {
  // The spare process starts only when needed, and means that one person never holds them all.
  const slow = createPool({ threads: threads + 1, entry, isolated: true });
  const slots = new Slots(threads + 1);
  const turns = new Queues();
  let requests = 0;
  return {
    quick: createPool({ threads, entry, maxQueue: QUICK_TASKS_WAITING, youngHeapMb: 8 }),
    slow,
    get pasteTasks() {
      return slow.pending + slots.waiting;
    },
    slowFor(userId, { waitMs, workMs } = PASTE_LIMITS) {
      const order = requests++;
      let deadline: AbortSignal | undefined;
      const explain = (error: unknown) => {
        if (!deadline) throw new BusyError("No paste process came free in time.");
        throw deadline.aborted ? new Refusal(TOO_SLOW) : error;
      };
      const run: Pool["run"] = (task, args) => {
        const signal = deadline ?? AbortSignal.timeout(waitMs);
        const work = () => {
          deadline ??= AbortSignal.timeout(workMs);
          return slow.run(task, args, { signal: deadline });
        };
        return turns.run(userId, () => slots.run(order, signal, work)).catch(explain);
      };
      return { ...slow, run };
    },
  };
}
