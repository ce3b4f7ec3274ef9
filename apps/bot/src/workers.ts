import { createPool, type Pool } from "@gridwright/runtime";
import { Refusal } from "./errors.ts";
import { Queues } from "./queues.ts";
import { MINUTE } from "./time.ts";

/** Two pools, so that the hardest paste never stands between a player and a hint. */
export interface Workers {
  /** For our own boards and small pictures, whose cost is small and known. */
  readonly quick: Pool;
  /** For whatever people paste. Its queue is bounded by `Throttle`, a whole request at a time. */
  readonly slow: Pool;
  /** `slow`, for one request. A person's tasks take turns, and all end at the request's deadline. */
  slowFor(userId: string, deadlineMs?: number): Pool;
}

const QUICK_TASKS_WAITING = 100;
const PASTE_DEADLINE = MINUTE;

const TOO_SLOW = "That took me too long, so I stopped. Try again later, or with a smaller puzzle.";

export function startWorkers(threads: number, entry?: URL): Workers {
  // The spare process starts only when needed, and means that one person never holds them all.
  const slow = createPool({ threads: threads + 1, entry, isolated: true });
  const turns = new Queues();
  return {
    quick: createPool({ threads, entry, maxQueue: QUICK_TASKS_WAITING }),
    slow,
    slowFor(userId, deadlineMs = PASTE_DEADLINE) {
      const signal = AbortSignal.timeout(deadlineMs);
      const run: Pool["run"] = (task, args) =>
        turns
          .run(userId, () => slow.run(task, args, { signal }))
          .catch((error) => {
            throw signal.aborted ? new Refusal(TOO_SLOW) : error;
          });
      return { ...slow, run };
    },
  };
}
