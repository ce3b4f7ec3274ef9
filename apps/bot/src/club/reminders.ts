import { channelLink, messageLink, RateLimitError } from "discord.js";
import type { Bot } from "../bot.ts";
import { dayStart, nextDayStart } from "../daily/calendar.ts";
import { playerStreak } from "../daily/days.ts";
import { type Day, dayIn } from "../daily/line-up.ts";
import type { Streak } from "../daily/streaks.ts";
import { button, customId, linkButton, row } from "../discord/components.ts";
import type { Message } from "../discord/message.ts";
import { updateRows } from "../storage/rows.ts";
import type { Database, Tables } from "../storage/schema.ts";
import { DAY, HOUR, MINUTE } from "../time.ts";
import { PLAY } from "../views/buttons.ts";
import { relativeTime } from "../views/text.ts";

type Reminder = Tables["reminders"];

/** After an outage, a reminder later than this could arrive in the night. */
const LATEST_USEFUL = 2 * HOUR;
const REMINDERS_AT_ONCE = 20;

export const STOP_REMINDERS = button(customId("remind-off"), "Stop reminders", { emoji: "🔕" });

/** The next time at which the player's own clock shows the time that they chose. */
export function nextReminder(
  { localTime, zone }: Pick<Reminder, "localTime" | "zone">,
  now: number,
) {
  return nextDayStart({ postTime: localTime, zone, leastNumber: 1 }, now);
}

/** True for only one of the processes that move it from the same time. */
function moveReminder(db: Database, { userId, dueAt }: Reminder, to: number): Promise<boolean> {
  return updateRows(db, "reminders", { userId, dueAt }, { dueAt: to });
}

/** A server's day may differ from the one in direct messages, so its members are sent back to it. */
function wayToPlay({ schedule, posts: [post] }: Day) {
  if (!schedule) return button(customId("today"), "Play", PLAY);
  const { serverId, channelId } = schedule;
  const link =
    post?.channelId && post.messageId && messageLink(post.channelId, post.messageId, serverId);
  return linkButton(link || channelLink(channelId, serverId), "Go to today's puzzle");
}

function reminderMessage(day: Day, { current, freezes }: Streak): Message {
  const end = relativeTime(dayStart(day.calendar, day.number + 1));
  const cost =
    freezes > 0
      ? `Otherwise it uses a freeze, and you have ${freezes}.`
      : "You have no freeze to cover it.";
  return {
    content: `🔥 Solve any daily to keep your **${current}-day streak**. The day ends ${end}. ${cost}`,
    components: [row([wayToPlay(day), STOP_REMINDERS])],
  };
}

/** It is moved on before it is sent, so a crash loses one reminder and never repeats one. */
async function remind(bot: Bot, reminder: Reminder): Promise<void> {
  const { db, now } = bot;
  const { userId, serverId, dueAt } = reminder;
  const next = nextReminder(reminder, now());
  if (!(await moveReminder(db, reminder, next))) return;
  if (dueAt > now() || now() - dueAt > LATEST_USEFUL) return;
  const day = await dayIn(bot, serverId);
  const { solved, excused, streak } = await playerStreak(bot, userId, serverId);
  if (streak.current === 0 || solved.includes(day.number) || excused.has(day.number)) return;
  try {
    await bot.api.postDirectly(userId, reminderMessage(day, streak));
  } catch (err) {
    if (err instanceof RateLimitError)
      await moveReminder(db, { ...reminder, dueAt: next }, now() + MINUTE);
    else bot.log.warn({ err }, "a reminder was not delivered");
  }
}

export async function sendReminders(bot: Bot): Promise<void> {
  while (!bot.background.stopping) {
    // A wrong clock may have put one more than a day ahead.
    const [now, latest] = [bot.now(), bot.now() + DAY + 2 * HOUR];
    const due = await bot.db
      .selectFrom("reminders")
      .selectAll()
      .where((row) => row("dueAt", "<=", now).or("dueAt", ">", latest))
      .limit(REMINDERS_AT_ONCE)
      .execute();
    await Promise.all(due.map((reminder) => remind(bot, reminder)));
    if (due.length < REMINDERS_AT_ONCE) return;
  }
}
