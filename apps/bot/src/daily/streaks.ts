import type { Outage } from "../storage/outages.ts";
import { HOUR } from "../time.ts";
import { type Calendar, dayStart, numberAt, numbersFrom } from "./calendar.ts";

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** How much of a day the bot must have been down for that day to break no streak. */
export const EXCUSING_DOWNTIME = 4 * HOUR;

export function daysLostTo(outages: readonly Outage[], calendar: Calendar): number[] {
  const unbounded = { ...calendar, leastNumber: 1 };
  return outages.flatMap(({ startedAt, endedAt }) =>
    numbersFrom(numberAt(unbounded, startedAt), numberAt(unbounded, endedAt)).filter((number) => {
      const from = Math.max(startedAt, dayStart(calendar, number));
      const until = Math.min(endedAt, dayStart(calendar, number + 1));
      return until - from >= EXCUSING_DOWNTIME;
    }),
  );
}

/** Runs of solved puzzle numbers. An excused day breaks none, and nor does today, still open. */
export function streakOf(
  solved: readonly number[],
  excused: ReadonlySet<number>,
  today: number,
): Streak {
  const joined = (earlier: number, later: number) =>
    numbersFrom(earlier + 1, later - 1).every((number) => excused.has(number));
  const numbers = [...new Set(solved)].sort((a, b) => a - b);
  let run = 0;
  let best = 0;
  numbers.forEach((number, index) => {
    run = index > 0 && joined(numbers[index - 1], number) ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: joined(numbers.at(-1) ?? today, today) ? run : 0, best };
}
