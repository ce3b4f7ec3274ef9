import { boardsOf, type Post, sentPosts } from "../storage/posts.ts";
import { findSchedule, type Schedule } from "../storage/schedules.ts";
import type { Database } from "../storage/schema.ts";
import { type Calendar, numberAt, UTC_CALENDAR, WEEK, weekdayOf } from "./calendar.ts";
import { DAILY_KINDS, type DailyKind, dailyKindOf, type Series, seriesOf } from "./kinds.ts";

/** Unless the admin has chosen, this many boards a day share one post. */
const DIGEST_FROM = 3;

/** A rotation deals the kinds out from Monday: a short list repeats, and a long one doubles up. */
export function kindsOn({ kinds, rotation }: Schedule, weekday: number): DailyKind[] {
  const isToday = (place: number) => (place - weekday) % Math.min(kinds.length, WEEK) === 0;
  const chosen = rotation ? kinds.filter((_, place) => isToday(place)) : kinds;
  return DAILY_KINDS.filter((kind) => chosen.includes(kind));
}

export function isDigest(schedule: Schedule): boolean {
  return schedule.digest ?? kindsOn(schedule, 0).length >= DIGEST_FROM;
}

/** One for each message of the day, in the order in which they go out. */
export function postKinds(schedule: Schedule, number: number): Post["kind"][] {
  return isDigest(schedule) ? ["digest"] : kindsOn(schedule, weekdayOf(number));
}

function postedOn(sent: readonly Post[], number: number): Series[] {
  return sent.filter((post) => post.number === number).flatMap(boardsOf);
}

/** The boards that the schedule still owes on that day, given the posts that were sent. */
export function unposted(schedule: Schedule, sent: readonly Post[], number: number): Series[] {
  const shown = postedOn(sent, number).map(dailyKindOf);
  return kindsOn(schedule, weekdayOf(number))
    .filter((kind) => !shown.includes(kind))
    .map((kind) => seriesOf(kind, schedule.difficulty));
}

/** A day's boards. One that has been posted stays, whatever `/setup` has changed since. */
export function lineUp(schedule: Schedule, sent: readonly Post[], number: number): Series[] {
  const boards = [...postedOn(sent, number), ...unposted(schedule, sent, number)];
  return DAILY_KINDS.flatMap((kind) => boards.filter((board) => dailyKindOf(board) === kind));
}

/** One day in one place. */
export interface Day {
  readonly number: number;
  readonly calendar: Calendar;
  /** `null` in a direct message, and in a server before `/setup`. */
  readonly schedule: Schedule | null;
  readonly posts: readonly Post[];
  /** Without a schedule, every daily. */
  readonly lineUp: readonly Series[];
}

/** By default, today. */
export async function dayIn(
  { db, now }: { db: Database; now: () => number },
  serverId: string | null,
  wanted?: number | null,
): Promise<Day> {
  const schedule = serverId ? await findSchedule(db, serverId) : null;
  const calendar = schedule ?? UTC_CALENDAR;
  const number = wanted ?? numberAt(calendar, now());
  if (!schedule) return { number, calendar, schedule, posts: [], lineUp: DAILY_KINDS };
  const posts = await sentPosts(db, schedule.serverId, number);
  return { number, calendar, schedule, posts, lineUp: lineUp(schedule, posts, number) };
}

/** Which board of a kind is played there that day, whether or not it is posted. */
export function seriesOn({ lineUp, schedule }: Day, kind: DailyKind): Series {
  const posted = lineUp.find((series) => dailyKindOf(series) === kind);
  return posted ?? seriesOf(kind, schedule?.difficulty ?? null);
}
