import type { Tables } from "../storage/schema.ts";
import { HOUR } from "../time.ts";
import { type Calendar, dayStart, numberAt, numbersFrom } from "./calendar.ts";

export interface Streak {
  readonly current: number;
  readonly best: number;
  /** In hand. */
  readonly freezes: number;
  /** The days on which a freeze was used. */
  readonly frozen: readonly number[];
}

export const DAYS_FOR_A_FREEZE = 7;
export const MAX_FREEZES = 2;

/** How much of a day the bot must have been down for that day to break no streak. */
export const EXCUSING_DOWNTIME = 4 * HOUR;

export function daysLostTo(outages: readonly Tables["outages"][], calendar: Calendar): number[] {
  const unbounded = { ...calendar, leastNumber: 1 };
  return outages.flatMap(({ startedAt, endedAt }) =>
    numbersFrom(numberAt(unbounded, startedAt), numberAt(unbounded, endedAt)).filter((number) => {
      const from = Math.max(startedAt, dayStart(calendar, number));
      const until = Math.min(endedAt, dayStart(calendar, number + 1));
      return until - from >= EXCUSING_DOWNTIME;
    }),
  );
}

/** The days strictly between two numbers that are not excused. */
function daysMissed(after: number, before: number, excused: ReadonlySet<number>): number[] {
  return numbersFrom(after + 1, before - 1).filter((number) => !excused.has(number));
}

/**
 * Runs of solved puzzle numbers. An excused day breaks none, and nor does today, which is still
 * open. Any other missed day uses a freeze, or ends the run if there is none.
 */
export function streakOf(
  solved: readonly number[],
  excused: ReadonlySet<number>,
  today: number,
  maxFreezes = MAX_FREEZES,
): Streak {
  const frozen: number[] = [];
  let [current, best, freezes] = [0, 0, 0];
  let previous: number | undefined;
  const advanceTo = (number: number) => {
    const missed = daysMissed(previous ?? number, number, excused);
    frozen.push(...missed.slice(0, freezes));
    if (missed.length > freezes) current = 0;
    freezes = Math.max(freezes - missed.length, 0);
  };
  for (const number of [...new Set(solved)].sort((a, b) => a - b)) {
    advanceTo(number);
    best = Math.max(best, ++current);
    if (current % DAYS_FOR_A_FREEZE === 0) freezes = Math.min(freezes + 1, maxFreezes);
    previous = number;
  }
  advanceTo(today);
  return { current, best, freezes, frozen };
}

const MILESTONES = [7, 14, 30, 50, 365];

export function isMilestone(days: number): boolean {
  return MILESTONES.includes(days) || (days > 0 && days % 100 === 0);
}
