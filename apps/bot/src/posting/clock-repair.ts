import { Routes, SnowflakeUtil } from "discord.js";
import type { Bot } from "../bot.ts";
import { earliestStart, nextDayStart, numberAt, numbersPossiblyLive } from "../daily/calendar.ts";
import { CLOCK_TOLERANCE } from "../monitoring/clock-check.ts";
import { deletePost, hasPostsUpTo, postsAfter, retryPostsDueAfter } from "../storage/posts.ts";
import { type Schedule, schedulesAhead, updateSchedule } from "../storage/schedules.ts";
import { DAY, HOUR, MINUTE } from "../time.ts";

// A clock that ran ahead and was corrected leaves times and puzzle numbers in the future. The
// clock might instead be wrong now, so nothing is deleted unless Discord's own time confirms it.

/** Daylight saving makes a day this long. */
const LONGEST_DAY = DAY + HOUR;
const LONGEST_RETRY = 15 * MINUTE;

const CLOCK_JUMPED = "My clock was wrong for a while, so I have worked out the next post again.";

/** Deletes the posts that went out before their day, so that they are posted when it comes. */
async function withdrawEarlyPosts(bot: Bot, serverId: string, today: number) {
  for (const post of await postsAfter(bot.db, serverId, today)) {
    const { channelId, messageId, number } = post;
    if (!channelId || !messageId) continue;
    if (SnowflakeUtil.timestampFrom(messageId) >= earliestStart(number) - HOUR) continue;
    await bot.api.turn();
    await bot.client.rest
      .delete(Routes.channelMessage(channelId, messageId))
      .catch((err) => bot.log.warn({ err, serverId, number }, "an early post was not deleted"));
    await deletePost(bot.db, post);
  }
}

async function repair(bot: Bot, stored: Schedule, now: number, latest: number) {
  const { serverId } = stored;
  const isPinnedAhead = stored.leastNumber > latest;
  if (!isPinnedAhead && (stored.nextPostAt ?? now) <= nextDayStart(stored, now)) return;
  const schedule = isPinnedAhead ? { ...stored, leastNumber: 1 } : stored;
  const today = numberAt(schedule, now);
  await withdrawEarlyPosts(bot, serverId, today);
  const isOwedToday = !isPinnedAhead || (await hasPostsUpTo(bot.db, serverId, today));
  const nextPostAt = isOwedToday ? now : nextDayStart(schedule, now);
  await updateSchedule(bot.db, serverId, {
    ...(isPinnedAhead && { leastNumber: today }),
    ...(stored.nextPostAt !== null && { nextPostAt }),
    failedAt: now,
    failure: CLOCK_JUMPED,
  });
  bot.log.warn({ serverId }, "the clock went back, so a schedule was reset");
}

/** Brings back the schedules and retries that lie further ahead than a right clock allows. */
export async function repairAfterClockJump(bot: Bot): Promise<void> {
  const now = bot.now();
  // A clock that has fallen behind makes right schedules look as if they were ahead.
  const isBehind = ((await bot.clock.error()) ?? 0) < -CLOCK_TOLERANCE;
  if (isBehind || now < earliestStart(1)) return;
  const latest = Math.max(...numbersPossiblyLive(now));
  await retryPostsDueAfter(bot.db, now + LONGEST_RETRY, now);
  for (const schedule of await schedulesAhead(bot.db, now + LONGEST_DAY, latest)) {
    await repair(bot, schedule, now, latest);
  }
}
