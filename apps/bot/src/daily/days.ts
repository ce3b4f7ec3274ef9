import type { RecipeName } from "@gridwright/generator";
import type { Bot } from "../bot.ts";
import { Refusal } from "../errors.ts";
import type { DailyBoard, DailyId } from "../storage/boards.ts";
import { allOutages } from "../storage/outages.ts";
import { serverDays } from "../storage/results.ts";
import {
  daysExcusedFor,
  daysExcusedIn,
  findSchedule,
  latestCalendars,
} from "../storage/schedules.ts";
import { type Calendar, GRACE, numberAt, UTC_CALENDAR } from "./calendar.ts";
import { daysLostTo, type Streak, streakOf } from "./streaks.ts";

/** `serverId` is `null` in a direct message, and in a server that has not added the bot. */
export async function calendarOf({ db }: Bot, serverId: string | null): Promise<Calendar> {
  return (serverId && (await findSchedule(db, serverId))) || UTC_CALENDAR;
}

export async function todayIn(bot: Bot, serverId: string | null): Promise<number> {
  return numberAt(await calendarOf(bot, serverId), bot.now());
}

/** Whether anybody, in any server or in a direct message, can still be ranked on this number. */
export async function isLiveAnywhere({ db, now }: Bot, number: number): Promise<boolean> {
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

async function streakCounter(
  bot: Bot,
  calendar: Calendar,
  excusedDays: readonly number[],
  today = numberAt(calendar, bot.now()),
) {
  const excused = new Set([...excusedDays, ...daysLostTo(await allOutages(bot.db), calendar)]);
  return (solved: readonly number[]): Streak => streakOf(solved, excused, today);
}

/** Counts a player's streaks, by the calendar of the place where they ask. */
export async function playerStreaks(bot: Bot, userId: string, serverId: string | null) {
  const calendar = await calendarOf(bot, serverId);
  const excused = await daysExcusedFor(bot.db, userId);
  // Once its rankings are reset, no result leads from the player to this server.
  if (serverId) {
    return streakCounter(bot, calendar, [...excused, ...(await daysExcusedIn(bot.db, serverId))]);
  }
  // The player's own server may not have reached the day that it is in a direct message.
  let oldestOpen = numberAt(calendar, bot.now());
  while (await isLiveAnywhere(bot, oldestOpen - 1)) oldestOpen--;
  return streakCounter(bot, calendar, excused, oldestOpen);
}

/** The days running on which anyone in the server has solved the daily. */
export async function groupStreak(
  bot: Bot,
  serverId: string,
  calendar: Calendar,
  kind: RecipeName | "all",
): Promise<number> {
  const { solved, excused } = await serverDays(bot.db, serverId, kind);
  return (await streakCounter(bot, calendar, excused))(solved).current;
}
