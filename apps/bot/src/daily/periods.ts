import { dateOf, WEEK, weekdayOf } from "./calendar.ts";

export const PERIODS = ["week", "month", "all-time"] as const;
export type Period = (typeof PERIODS)[number];

const KEY_FORMATS: Record<Period, string> = {
  week: "kkkk-'W'WW",
  month: "yyyy-MM",
  "all-time": "'all'",
};

/** How the standings name the period that holds day `number`. */
export function periodKey(period: Period, number: number): string {
  return dateOf(number).toFormat(KEY_FORMATS[period]);
}

/** The first and last days of the period that holds day `number`. */
export function periodDays(period: Period, number: number): { first: number; last: number } {
  if (period === "all-time") return { first: 1, last: Infinity };
  const { day, daysInMonth = 0 } = dateOf(number);
  const [gone, length] = period === "week" ? [weekdayOf(number), WEEK] : [day - 1, daysInMonth];
  return { first: number - gone, last: number - gone + length - 1 };
}

/** "4–10 January", "28 December – 3 January", "January 2027" or "All time". */
export function periodName(period: Period, number: number): string {
  if (period === "all-time") return "All time";
  if (period === "month") return dateOf(number).toFormat("LLLL yyyy");
  const { first, last } = periodDays(period, number);
  const [from, to] = [dateOf(first), dateOf(last)];
  const opening = from.month === to.month ? `${from.day}–` : `${from.toFormat("d LLLL")} – `;
  return opening + to.toFormat("d LLLL");
}
