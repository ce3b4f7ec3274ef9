import { numberAt } from "../daily/calendar.ts";
import { calendarOf, excusedWithOutages, playerStreak, type Store } from "../daily/days.ts";
import { MAX_FREEZES, type Streak, streakOf } from "../daily/streaks.ts";
import { streakRanking } from "../storage/rankings.ts";
import { upsert } from "../storage/rows.ts";
import { daysExcusedIn } from "../storage/schedules.ts";
import { playersWithoutStreak } from "../storage/streaks.ts";

const PLAYERS_AT_ONCE = 20;

/** Counts a player's streak, and stores it for the table of streaks. */
export async function storeStreak(
  bot: Store,
  userId: string,
  serverId: string | null,
): Promise<Streak> {
  const { solved, excused, streak } = await playerStreak(bot, userId, serverId);
  const lastNumber = Math.max(...solved, 0);
  const { current: days, best, freezes } = streakOf(solved, excused, lastNumber);
  await upsert(bot.db, "streaks", { userId, days, best, freezes, lastNumber });
  return streak;
}

/** A job that stores, a few at a time, the streaks of those who last solved under an older release. */
export function streakBackfill(bot: Store): () => Promise<"done" | "again"> {
  let after = "";
  return async () => {
    const players = await playersWithoutStreak(bot.db, after, PLAYERS_AT_ONCE);
    for (const userId of players) {
      await bot.db.transaction().execute((db) => storeStreak({ ...bot, db }, userId, null));
      after = userId;
    }
    return players.length < PLAYERS_AT_ONCE ? "done" : "again";
  };
}

/** The streaks of a server's members that are still running by its calendar. */
export async function runningStreaks(bot: Store, serverId: string) {
  const calendar = await calendarOf(bot, serverId);
  const excused = await excusedWithOutages(bot.db, calendar, await daysExcusedIn(bot.db, serverId));
  const cutoffs: number[] = [];
  for (let day = numberAt(calendar, bot.now()) - 1; cutoffs.length <= MAX_FREEZES; day--) {
    if (!excused.has(day)) cutoffs.push(day);
  }
  return streakRanking(bot.db, serverId, cutoffs);
}
