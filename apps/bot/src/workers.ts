import { createPool, type Pool } from "@gridwright/runtime";

/** Two pools, so that the hardest paste never stands between a player and a hint. */
export interface Workers {
  /** For our own boards and small pictures, whose cost is small and known. */
  readonly quick: Pool;
  /** For whatever people paste. Its queue is bounded by `Throttle`, a whole request at a time. */
  readonly slow: Pool;
}

const QUICK_TASKS_WAITING = 100;

export function startWorkers(threads: number, entry?: URL): Workers {
  return {
    quick: createPool({ threads, entry, maxQueue: QUICK_TASKS_WAITING }),
    slow: createPool({ threads, entry, isolated: true }),
  };
}
