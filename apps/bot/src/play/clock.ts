import type { GameRow } from "../storage/games.ts";
import { flag } from "../storage/schema.ts";
import { SECOND } from "../time.ts";

type Times = Pick<GameRow, "startedAt" | "solvedAt" | "pausedAt" | "pausedMs">;
type Timing = Times & Pick<GameRow, "updatedAt" | "timed" | "raceId">;

/** The clocks of two machines may differ by this much. */
const TOLERATED_SKEW = 2 * SECOND;

export function elapsedMs({ startedAt, solvedAt, pausedAt, pausedMs }: Times, now: number): number {
  return Math.max((solvedAt ?? pausedAt ?? now) - startedAt - pausedMs, 0);
}

/** A race runs on one clock for everyone. */
export function canPause({ raceId, solvedAt }: Timing): boolean {
  return raceId === null && solvedAt === null;
}

export function withPause<T extends Timing>(game: T, paused: boolean, now: number): T {
  const { pausedAt, pausedMs } = game;
  if (pausedAt === null) return paused && canPause(game) ? { ...game, pausedAt: now } : game;
  if (paused) return game;
  return { ...game, pausedAt: null, pausedMs: pausedMs + Math.max(now - pausedAt, 0) };
}

/** Once the machine's clock has gone backwards, nobody can tell how long the game took. */
export function stamped<T extends Timing>(game: T, now: number): T {
  const wentBack = now < game.updatedAt - TOLERATED_SKEW;
  return { ...game, updatedAt: now, timed: flag(game.timed === 1 && !wentBack) };
}
