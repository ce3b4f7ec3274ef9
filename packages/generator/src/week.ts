import type { Difficulty } from "@gridwright/core";
import type { Recipe } from "./recipe.ts";

export const WEEKDAYS = [
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
  "sunday",
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const GRADES: readonly Difficulty[] = [
  "easy",
  "easy",
  "medium",
  "medium",
  "hard",
  "hard",
  "expert",
];

/** Ratings from `least` up to, but not including, `limit`. */
export interface RatingBand {
  readonly least: number;
  readonly limit: number;
}

/** The size and grade of a day's board. */
export function dailyOf({ daily }: Pick<Recipe, "daily">, weekday: Weekday) {
  return daily[GRADES[WEEKDAYS.indexOf(weekday)]];
}

/** The days' bands do not overlap, so the rating rises whatever each day's seed is. */
export function bandOf({ weekRatings }: Recipe, weekday?: Weekday): RatingBand {
  const day = weekday ? WEEKDAYS.indexOf(weekday) : -1;
  return { least: weekRatings[day - 1] ?? 0, limit: weekRatings[day] ?? Number.POSITIVE_INFINITY };
}
