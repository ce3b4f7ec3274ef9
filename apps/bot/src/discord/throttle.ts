import { BusyError } from "@gridwright/runtime";
import { LRUCache } from "lru-cache";
import { Refusal } from "../errors.ts";
import { type Clock, SECOND } from "../time.ts";
import type { Weight } from "./handler.ts";

/** A leaky bucket for each user, in milliseconds: ten taps a second, or one of anything else. */
const COST: Record<Weight, number> = { tap: SECOND / 10, request: SECOND, search: SECOND };

/** The size of the bucket, and so of a burst. */
const ALLOWANCE = 30 * SECOND;

const SEARCHES_FOR_EACH_THREAD = 8;
const SEARCHES_FOR_EACH_USER = 3;

/** Turns away at once what would otherwise queue until it timed out. */
export class Throttle {
  readonly #now: Clock;
  readonly #maxSearches: number;
  readonly #bookedUntil = new LRUCache<string, number>({ max: 20_000 });
  /** One user id for each search in hand. */
  readonly #searchers: string[] = [];

  constructor(now: Clock, threads: number) {
    this.#now = now;
    this.#maxSearches = threads * SEARCHES_FOR_EACH_THREAD;
  }

  async admit<T>(userId: string, weight: Weight, work: () => Promise<T>): Promise<T> {
    this.#book(userId, COST[weight]);
    if (weight !== "search") return work();
    const own = this.#searchers.filter((id) => id === userId).length;
    // Half of the places are kept for people who have no search in hand.
    const places = own === 0 ? this.#maxSearches : this.#maxSearches / 2;
    if (own >= SEARCHES_FOR_EACH_USER || this.#searchers.length >= places) {
      throw new BusyError("Too many searches are in hand.");
    }
    this.#searchers.push(userId);
    try {
      return await work();
    } finally {
      this.#searchers.splice(this.#searchers.indexOf(userId), 1);
    }
  }

  #book(userId: string, cost: number): void {
    const now = this.#now();
    const booked = this.#bookedUntil.get(userId) ?? now;
    // Only a clock that was set back leaves a booking beyond the allowance.
    const until = (booked > now + ALLOWANCE ? now : Math.max(booked, now)) + cost;
    if (until - now > ALLOWANCE) {
      throw new Refusal("That is too fast for me. Wait a few seconds, then try again.");
    }
    this.#bookedUntil.set(userId, until);
  }
}
