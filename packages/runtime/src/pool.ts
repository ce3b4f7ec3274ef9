import { availableParallelism } from "node:os";
import { PuzzleError } from "@gridwright/core";
import type { Piscina } from "piscina";
import type { Reply, Request, TaskTable } from "./messages.ts";
import type { Processes } from "./processes.ts";
import type { Tasks } from "./tasks.ts";

/** The queue is full. Nothing was started, so the caller can try again later. */
export class BusyError extends Error {
  override readonly name = "BusyError";
}

export interface PoolOptions {
  /** By default, one for each core. */
  readonly threads?: number;
  /** Tasks that may wait for a thread before `run` throws `BusyError`. */
  readonly maxQueue?: number;
  /**
   * For input from strangers: processes of low priority instead of threads. A decoder that crashes
   * then fails one task, and the memory of a huge picture goes back to the system.
   */
  readonly isolated?: boolean;
  /** Caps each thread's space for new objects, which V8 would grow to 48 MB. */
  readonly youngHeapMb?: number;
  /** A worker file other than the standard one; its default export comes from `serveTasks`. */
  readonly entry?: URL;
}

export interface Pool<Table extends TaskTable = Tasks> {
  /** Aborting `signal` ends the task's thread at once, and a fresh one takes its place. */
  run<Name extends keyof Table & string>(
    task: Name,
    args: Parameters<Table[Name]>,
    options?: { readonly signal?: AbortSignal },
  ): Promise<Awaited<ReturnType<Table[Name]>>>;
  /** Tasks running or waiting. */
  readonly pending: number;
  /** Ends the threads, and rejects whatever is still pending. */
  close(): Promise<void>;
}

async function startProcesses(count: number, entry: URL): Promise<Processes> {
  const { Processes } = await import("./processes.ts");
  return new Processes(count, entry);
}

async function startThreads(
  threads: number,
  entry: URL,
  youngHeapMb?: number,
): Promise<Piscina<Request, Reply>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: entry.href,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
  });
}

export function createPool<Table extends TaskTable = Tasks>({
  threads = availableParallelism(),
  maxQueue = Number.POSITIVE_INFINITY,
  isolated = false,
  youngHeapMb,
  entry = new URL("./worker.mjs", import.meta.url),
}: PoolOptions = {}): Pool<Table> {
  const started = isolated
    ? startProcesses(threads, entry)
    : startThreads(threads, entry, youngHeapMb);
  let pending = 0;
  return {
    get pending() {
      return pending;
    },
    async run(task, args, { signal } = {}): Promise<Awaited<ReturnType<Table[typeof task]>>> {
      if (pending >= threads + maxQueue) throw new BusyError("Every worker is busy.");
      pending++;
      try {
        const reply = await (await started).run({ task, args }, { signal });
        if ("value" in reply) return reply.value as Awaited<ReturnType<Table[typeof task]>>;
        const { code, message, place, choices, draft } = reply.refusal;
        throw new PuzzleError(code, message, place, choices, draft);
      } finally {
        pending--;
      }
    },
    async close() {
      await (await started).destroy();
    },
  };
}
