import { type REST, RequestMethod, Routes } from "discord.js";
import { type Clock, MINUTE, SECOND } from "../time.ts";

export const CLOCK_TOLERANCE = 5 * MINUTE;

const MEASURE_EVERY = 10 * MINUTE;
const SMALLEST_JUMP = MINUTE;

/** How far `now` is ahead of Discord's clock, in milliseconds. `null` if Discord did not say. */
export async function clockError(rest: REST, now: Clock): Promise<number | null> {
  try {
    const response = await rest.queueRequest({
      fullRoute: Routes.gateway(),
      method: RequestMethod.Get,
      auth: false,
      signal: AbortSignal.timeout(5 * SECOND),
    });
    const error = now() - Date.parse(response.headers.get("date") ?? "");
    await response.arrayBuffer();
    return Number.isNaN(error) ? null : error;
  } catch {
    return null;
  }
}

/** Compares our clock with Discord's now and then, and whenever ours has jumped. */
export class ClockCheck {
  readonly #rest: REST;
  readonly #now: Clock;
  #last?: { at: number; origin: number; error: Promise<number | null> };

  constructor(rest: REST, now: Clock) {
    this.#rest = rest;
    this.#now = now;
  }

  error(): Promise<number | null> {
    const at = performance.now();
    const origin = this.#now() - at;
    const last = this.#last;
    if (last && at - last.at < MEASURE_EVERY && Math.abs(origin - last.origin) < SMALLEST_JUMP) {
      return last.error;
    }
    this.#last = { at, origin, error: clockError(this.#rest, this.#now) };
    return this.#last.error;
  }

  async isWrong(): Promise<boolean> {
    return Math.abs((await this.error()) ?? 0) > CLOCK_TOLERANCE;
  }
}
