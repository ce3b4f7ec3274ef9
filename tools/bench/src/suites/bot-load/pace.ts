import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts `act` at an even rate until the signal, however slowly the earlier ones finish, so that a
 * struggling bot is never given less to do. `dueAt` is on `performance.now()`'s scale.
 */
export async function atPace<T>(
  perSecond: number,
  signal: AbortSignal,
  act: (index: number, dueAt: number) => Promise<T>,
): Promise<T[]> {
  const startedAt = performance.now();
  const acts: Promise<T>[] = [];
  while (!signal.aborted) {
    const dueAt = startedAt + (acts.length * 1000) / perSecond;
    const wait = dueAt - performance.now();
    if (wait > 0) await sleep(wait);
    else acts.push(act(acts.length, dueAt));
  }
  return Promise.all(acts);
}
