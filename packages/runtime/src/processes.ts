import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import type { Reply, Request } from "./messages.ts";

type Outcome = { readonly reply: Reply } | { readonly error: unknown };

const IDLE_MS = 60_000;

/**
 * Serves a worker's entry file over the channel to its parent, which alone decides when it ends.
 * It collects after a large task, so that the next does not add to the garbage.
 */
const SERVE = `
const loading = import(process.argv[1]);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
const tidy = () => process.memoryUsage.rss() > 150e6 && gc();
process.on("message", (request) => loading
  .then((entry) => entry.default(request))
  .then((reply) => ({ reply }), (error) => ({ error }))
  .then((outcome) => process.send(outcome, () => setImmediate(tidy))));`;

const FRUGAL_FLAGS = ["--expose-gc", "--max-semi-space-size=4", "--heap-growing-percent=30"];
/** Without a fixed threshold, glibc keeps freed pictures for itself. */
const FRUGAL_VARIABLES = { MALLOC_MMAP_THRESHOLD_: "131072", MALLOC_ARENA_MAX: "2" };

function startProcess(entry: URL): ChildProcess {
  const child = spawn(process.execPath, [...FRUGAL_FLAGS, "--eval", SERVE, entry.href], {
    env: { ...FRUGAL_VARIABLES, ...process.env },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
  });
  // The task in hand hears of a failure too. Between tasks, one needs no answer.
  child.on("error", () => {});
  // The lowest priority would get almost no time on a busy machine.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return child;
}

async function ask(child: ChildProcess, request: Request, signal: AbortSignal): Promise<Outcome> {
  child.send(request);
  const death = once(child, "exit", { signal }).then(([code, cause]) => {
    throw new Error(`A worker process ended in the middle of a task (${cause ?? code}).`);
  });
  const [outcome] = await Promise.race([once(child, "message", { signal }), death]);
  return outcome;
}

/** One process at a time, started when there is work, and ended when there has long been none. */
class Lane {
  readonly #entry: URL;
  #child?: ChildProcess;
  #idleTimer?: NodeJS.Timeout;

  constructor(entry: URL) {
    this.#entry = entry;
  }

  async run(request: Request, signal?: AbortSignal): Promise<Outcome> {
    signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    if (!this.#child?.connected) this.#child = startProcess(this.#entry);
    const over = new AbortController();
    signal?.addEventListener("abort", () => over.abort(), { signal: over.signal });
    try {
      const outcome = await ask(this.#child, request, over.signal);
      this.#idleTimer = setTimeout(() => this.end(), IDLE_MS).unref();
      return outcome;
    } catch (error) {
      this.end();
      throw error;
    } finally {
      over.abort();
    }
  }

  end(): void {
    clearTimeout(this.#idleTimer);
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}

/** Takes the place of a pool of threads. Tasks start in the order in which they came. */
export class Processes {
  readonly #lanes: readonly Lane[];
  readonly #free: Lane[];
  readonly #waiting: ((lane: Lane) => void)[] = [];
  #isClosed = false;

  constructor(count: number, entry: URL) {
    this.#lanes = Array.from({ length: count }, () => new Lane(entry));
    this.#free = [...this.#lanes];
  }

  async run(request: Request, { signal }: { signal?: AbortSignal }): Promise<Reply> {
    const lane = this.#free.pop() ?? (await this.#nextFree(signal));
    try {
      if (this.#isClosed) throw new Error("The pool is closed.");
      const outcome = await lane.run(request, signal);
      if ("error" in outcome) throw outcome.error;
      return outcome.reply;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(lane);
      else this.#free.push(lane);
    }
  }

  #nextFree(signal?: AbortSignal): Promise<Lane> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.splice(this.#waiting.indexOf(take), 1);
        reject(signal?.reason);
      };
      const take = (lane: Lane) => {
        signal?.removeEventListener("abort", leave);
        resolve(lane);
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.push(take);
    });
  }

  destroy(): void {
    this.#isClosed = true;
    for (const lane of this.#lanes) lane.end();
  }
}
