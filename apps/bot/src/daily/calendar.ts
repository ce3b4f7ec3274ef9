import type { Difficulty } from "@gridwright/core";
import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import { DAY, HOUR } from "../time.ts";

/** Decides which puzzle number is live when. */
export interface Calendar {
  /** The local time at which a day begins, as "09:30". */
  readonly postTime: string;
  readonly zone: string;
  /** The number that was live at the last change of time or zone, so that none comes twice. */
  readonly leastNumber: number;
}

/** For direct messages, and for servers before `/setup`. */
export const UTC_CALENDAR: Calendar = { postTime: "00:00", zone: "UTC", leastNumber: 1 };

/** A game begun on its day may be finished this long after the next has started. */
export const GRACE = HOUR;

/** The date of puzzle 1, a Monday. Stored results depend on it. */
const FIRST_DATE = Date.UTC(2024, 0, 1);

const WEEK_OF_GRADES: readonly Difficulty[] = [
  "easy",
  "easy",
  "medium",
  "medium",
  "hard",
  "hard",
  "expert",
];

export function dateOf(number: number): DateTime {
  return DateTime.fromMillis(FIRST_DATE + (number - 1) * DAY, { zone: "utc", locale: "en-GB" });
}

export const WEEK = 7;

/** From 0 on Monday to 6 on Sunday. */
export function weekdayOf(number: number): number {
  return (number - 1) % WEEK;
}

export function gradeOf(number: number): Difficulty {
  return WEEK_OF_GRADES[weekdayOf(number)];
}

/** Looking up a zone is slow, and every post and finish asks about the same few days. */
const DAY_STARTS = new LRUCache<string, number>({ max: 20_000 });

/** A time that the clocks skip comes an hour later, and one that they repeat counts the first time. */
export function dayStart({ postTime, zone }: Calendar, number: number): number {
  const key = `${zone} ${postTime} ${number}`;
  const known = DAY_STARTS.get(key);
  if (known !== undefined) return known;
  const [hour, minute] = postTime.split(":").map(Number);
  const { year, month, day } = dateOf(number);
  const start = DateTime.fromObject({ year, month, day, hour, minute }, { zone });
  const time = Math.min(...start.getPossibleOffsets().map((reading) => reading.toMillis()));
  DAY_STARTS.set(key, time);
  return time;
}

/** When the day begins for a server that posts at midnight in the easternmost zone. */
export function earliestStart(number: number): number {
  return dateOf(number).toMillis() - 14 * HOUR;
}

/** The number of the puzzle that is live at `time`. */
export function numberAt(calendar: Calendar, time: number): number {
  // No zone is more than one date ahead of UTC.
  let number = Math.floor((time - FIRST_DATE) / DAY) + 2;
  while (dayStart(calendar, number) > time) number--;
  return Math.max(number, calendar.leastNumber);
}

export function nextDayStart(calendar: Calendar, time: number): number {
  return dayStart(calendar, numberAt(calendar, time) + 1);
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, offset) => first + offset);
}

/** Every number that some calendar could have live, whatever its zone and post time. */
export function numbersPossiblyLive(time: number): number[] {
  const today = numberAt(UTC_CALENDAR, time);
  return numbersFrom(today - 2, today + 1);
}
