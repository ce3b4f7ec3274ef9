import type { Pool } from "@gridwright/runtime";
import { keepHeapSmall, YOUNG_HEAP_MB } from "./frugal-heap.ts";
import { type Chunk, type JobName, runChunk } from "./jobs.ts";

/** Starting workers costs about this much, so shorter work is quicker without them. */
const WORTH_WORKERS_MS = 150;
/** Long enough to hide the cost of a message, short enough for a smooth bar. */
const CHUNK_MS = 25;
const MAX_CHUNK = 1000;

/** Runs chunks of one job: in this thread at first, and in workers once the work proves long. */
export class Crew {
  /** The number of items that should go in the next chunk. */
  chunkSize = 1;
  readonly #job: JobName;
  readonly #settings: unknown;
  readonly #threads: number;
  #pool?: Pool<{ runChunk: typeof runChunk }>;
  #spentMs = 0;
  #isFrugal = false;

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
  async hireIfWorthwhile(isKnownLong = false): Promise<void> {
    if (this.#pool || this.#threads === 1) return;
    if (!isKnownLong && this.#spentMs < WORTH_WORKERS_MS) return;
    const { createPool } = await import("@gridwright/runtime");
    const entry = new URL("./batch-worker.mjs", import.meta.url);
    this.#pool = createPool({ threads: this.#threads, entry, youngHeapMb: YOUNG_HEAP_MB });
  }

  async run(items: readonly unknown[]): Promise<Chunk> {
    const args: Parameters<typeof runChunk> = [this.#job, items, this.#settings];
    const chunk = await (this.#pool ? this.#pool.run("runChunk", args) : runChunk(...args));
    this.#spentMs += chunk.ms;
    const isLong =
      this.#threads === 1 ? this.#spentMs > WORTH_WORKERS_MS : this.#pool !== undefined;
    if (isLong && !this.#isFrugal) {
      this.#isFrugal = true;
      await keepHeapSmall();
    }
    const fitting = Math.ceil((CHUNK_MS * items.length) / chunk.ms);
    this.chunkSize = Math.min(fitting, this.chunkSize * 2, MAX_CHUNK);
    return chunk;
  }

  async dismiss(): Promise<void> {
    await this.#pool?.close();
  }
}
