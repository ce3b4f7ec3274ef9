import { setImmediate as nextTurn } from "node:timers/promises";
import type { Pool } from "@gridwright/runtime";
import {
  type Chunk,
  type ItemOf,
  type JobName,
  type ResultOf,
  runChunk,
  type SettingsOf,
} from "./jobs.ts";

/** A worker's space for new objects. With less, garbage collection slows it noticeably. */
const YOUNG_HEAP_MB = 12;

/**
 * Over a long batch, V8 lets garbage grow to several times the live data. Call this once any workers
 * are up, because a changed flag makes a new thread compile Node's own code.
 */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=20");
  setFlagsFromString("--semi-space-growth-factor=1");
  // So little survives a collection that sharing it among threads costs more than it saves.
  setFlagsFromString("--no-parallel-scavenge");
}

/** Starting workers costs about this much, so shorter work is quicker without them. */
const WORTH_WORKERS_MS = 150;
/** An item that takes less than this is quicker to do than to send to a worker and back. */
const WORTH_SENDING_MS = 0.015;
/** Long enough to hide the cost of a message, short enough for a smooth bar. */
const CHUNK_MS = 25;
const MAX_CHUNK = 1000;

/** Runs chunks of one job: in this thread at first, and in workers once the work proves long. */
class ChunkRunner {
  /** The number of items that should go in the next chunk. */
  chunkSize = 1;
  readonly #job: JobName;
  readonly #settings: unknown;
  readonly #threads: number;
  #pool?: Pool<{ runChunk: typeof runChunk }>;
  #spentMs = 0;
  /** The time spent since the last chunk whose items were too quick to be worth sending. */
  #slowMs = 0;
  #isHeapLimited = false;

  constructor(job: JobName, settings: unknown, threads: number) {
    this.#job = job;
    this.#settings = settings;
    this.#threads = threads;
  }

  /** How many chunks to have under way: enough that one slow chunk leaves no worker idle. */
  get capacity(): number {
    return this.#pool ? this.#threads * 8 : 1;
  }

  /** Once the work has proved long, or is known to be. */
  async startWorkersIfLong(isKnownLong = false): Promise<void> {
    if (this.#pool || this.#threads === 1) return;
    if (!isKnownLong && this.#slowMs < WORTH_WORKERS_MS) return;
    const { createPool } = await import("@gridwright/runtime");
    const entry = new URL("./batch-worker.mjs", import.meta.url);
    this.#pool = createPool({ threads: this.#threads, entry, youngHeapMb: YOUNG_HEAP_MB });
  }

  async run(items: readonly unknown[]): Promise<Chunk> {
    const args: Parameters<typeof runChunk> = [this.#job, items, this.#settings];
    const chunk = await (this.#pool ? this.#pool.run("runChunk", args) : runChunk(...args));
    this.#spentMs += chunk.ms;
    this.#slowMs = chunk.ms < items.length * WORTH_SENDING_MS ? 0 : this.#slowMs + chunk.ms;
    const staysInThread = this.#threads === 1 || this.#slowMs === 0;
    const isLong = this.#pool || (this.#spentMs > WORTH_WORKERS_MS && staysInThread);
    if (isLong && !this.#isHeapLimited) {
      this.#isHeapLimited = true;
      await keepHeapSmall();
    }
    const fitting = Math.ceil((CHUNK_MS * items.length) / chunk.ms);
    this.chunkSize = Math.min(fitting, this.chunkSize * 2, MAX_CHUNK);
    return chunk;
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }
}

export interface Batch<Name extends JobName> {
  readonly job: Name;
  readonly settings: SettingsOf<Name>;
  readonly threads: number;
  /** Starts the workers at once, without first timing the work in this thread. */
  readonly isLong?: boolean;
  /** Items, in groups of any size. They are drawn only as fast as results are taken. */
  readonly groups: AsyncIterable<readonly ItemOf<Name>[]> | Iterable<readonly ItemOf<Name>[]>;
  /** Takes results in the order of their items, and answers whether more are wanted. */
  take(results: readonly ResultOf<Name>[]): Promise<boolean> | boolean;
}

/** Works through a batch with bounded memory. The results do not depend on the thread count. */
export async function runInOrder<Name extends JobName>(batch: Batch<Name>): Promise<void> {
  const runner = new ChunkRunner(batch.job, batch.settings, batch.threads);
  const underWay: Promise<boolean>[] = [];
  let latest = Promise.resolve(true);

  function start(items: readonly unknown[]): void {
    const chunk = runner.run(items);
    latest = latest.then(
      async (wanted) => wanted && batch.take((await chunk).results as ResultOf<Name>[]),
    );
    // A failure is thrown when its chunk is awaited, and ignored if the batch has stopped by then.
    for (const promise of [chunk, latest]) promise.catch(() => {});
    underWay.push(latest);
  }

  try {
    for await (const group of batch.groups) {
      for (let next = 0; next < group.length; ) {
        await runner.startWorkersIfLong(batch.isLong);
        const items = group.slice(next, next + runner.chunkSize);
        next += items.length;
        start(items);
        if (underWay.length >= runner.capacity && !(await underWay.shift())) return;
        await nextTurn();
      }
    }
    await latest;
  } finally {
    await runner.close();
  }
}
