import type { Bot } from "../bot.ts";
import { Refusal } from "../errors.ts";
import type { DailyBoard, DailyId } from "../storage/boards.ts";
import { serverDays } from "../storage/results.ts";
import {
  daysExcusedFor,
  daysExcusedIn,
  findSchedule,
  latestCalendars,
} from "../storage/schedules.ts";
import type { Database } from "../storage/schema.ts";
import { daysSolvedBy } from "../storage/streaks.ts";
import { type Calendar, GRACE, numberAt, numbersPossiblyLive, UTC_CALENDAR } from "./calendar.ts";
import { daysLostTo, streakOf } from "./streaks.ts";

/** The part of the bot that can be given a transaction in place of its database. */
export type Store = Pick<Bot, "db" | "now">;

/** `serverId` is `null` in a direct message, and in a server that has not added the bot. */
export async function calendarOf({ db }: Store, serverId: string | null): Promise<Calendar> {
  return (serverId && (await findSchedule(db, serverId))) || UTC_CALENDAR;
}

export async function todayIn(bot: Store, serverId: string | null): Promise<number> {
  return numberAt(await calendarOf(bot, serverId), bot.now());
}

/** Whether anybody, in any server or in a direct message, can still be ranked on this number. */
export async function isLiveAnywhere({ db, now }: Store, number: number): Promise<boolean> {
  const isLiveBy = (calendar: Calendar) => number >= numberAt(calendar, now() - GRACE);
  return isLiveBy(UTC_CALENDAR) || (await latestCalendars(db)).some(isLiveBy);
}

/** Refuses a board whose day has not yet come. */
export async function releasedBoard(
  bot: Bot,
  serverId: string | null,
  id: DailyId,
): Promise<DailyBoard> {
  const today = await todayIn(bot, serverId);
  if (id.number >= 1 && id.number <= today) return bot.boards.get(id);
  throw new Refusal(`Today's puzzle is #${today}, so choose a number from 1 to ${today}.`);
}

/** With the days that were lost to the bot's own outages. */
export async function excusedWithOutages(
  db: Database,
  calendar: Calendar,
  days: readonly number[],
) {
  const outages = await db.selectFrom("outages").selectAll().execute();
  return new Set([...days, ...daysLostTo(outages, calendar)]);
}

/** A player's one streak across all kinds, by the calendar of the place where they ask. */
export async function playerStreak(bot: Store, userId: string, serverId: string | null) {
  const { db, now } = bot;
  const calendar = await calendarOf(bot, serverId);
  const excused = await excusedWithOutages(db, calendar, [
    ...(await daysExcusedFor(db, userId)),
    // Once its rankings are reset, no result leads from the player to this server.
    ...(serverId ? await daysExcusedIn(db, serverId) : []),
  ]);
  let today = numberAt(calendar, now());
  // The player's own server may not have reached the day that it is in a direct message.
  while (!serverId && today > 1 && (await isLiveAnywhere(bot, today - 1))) today--;
  // A later number was solved while the clock ran ahead.
  const solved = await daysSolvedBy(db, userId, Math.max(...numbersPossiblyLive(now())));
  return { solved, excused, streak: streakOf(solved, excused, today) };
}

/** The days running on which anyone in the server has solved any daily. It has no freezes. */
export async function groupStreak(
  db: Database,
  serverId: string,
  calendar: Calendar,
  today: number,
) {
  const { solved, excused, outages } = await serverDays(db, serverId, today);
  const allExcused = new Set([...excused, ...daysLostTo(outages, calendar)]);
  return { days: streakOf(solved, allExcused, today, 0).current, solved };
}
