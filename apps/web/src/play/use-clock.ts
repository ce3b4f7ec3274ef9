import { useLayoutEffect } from "preact/hooks";
import { clockKeyOf } from "../storage/games.ts";
import { load, save } from "../storage/store.ts";

/** A longer gap between ticks means that the device was asleep. */
const LONGEST_TICK_MS = 10_000;

/**
 * Adds up the time for which a running game is in view. The record says up to when the time has
 * been counted, so two windows on one game do not count the same second twice.
 */
export function useClock(
  { key, elapsedMs: startMs }: { key: string; elapsedMs: number },
  running: boolean,
  onTick: (elapsedMs: number) => void,
): void {
  useLayoutEffect(() => {
    if (!running) return undefined;
    let visibleSince = document.hidden ? null : Date.now();
    const tick = () => {
      const now = Date.now();
      if (visibleSince !== null) {
        const record = load(clockKeyOf(key));
        const countedUntil = Math.min(Number(record?.countedUntil) || 0, now);
        const gap = now - Math.max(visibleSince, countedUntil);
        const counted = Number(record?.elapsedMs) || startMs;
        const elapsedMs = counted + Math.min(Math.max(gap, 0), LONGEST_TICK_MS);
        save(clockKeyOf(key), { elapsedMs, countedUntil: now });
        onTick(elapsedMs);
      }
      visibleSince = document.hidden ? null : now;
    };
    const timer = setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      tick();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [key, running, onTick]);
}
