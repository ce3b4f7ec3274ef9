import { useLayoutEffect } from "preact/hooks";
import type { Session } from "./use-game.ts";

/** A longer gap between ticks means that the device was asleep. */
const LONGEST_TICK_MS = 10_000;

/** Adds up the time for which an unsolved board is in view. */
export function useClock({ latest, solved, update }: Session): void {
  useLayoutEffect(() => {
    if (solved) return undefined;
    let since = document.hidden ? null : performance.now();
    const tick = () => {
      const now = performance.now();
      if (since !== null)
        update({
          elapsedMs: latest.current.elapsedMs + Math.round(Math.min(now - since, LONGEST_TICK_MS)),
        });
      since = document.hidden ? null : now;
    };
    const timer = setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      tick();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [latest, solved, update]);
}
