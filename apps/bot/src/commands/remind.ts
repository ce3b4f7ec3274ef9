import { DiscordAPIError } from "discord.js";
import { DateTime } from "luxon";
import { nextReminder, STOP_REMINDERS } from "../club/reminders.ts";
import { isHarmless, NEEDS_MANAGE_ROLES, setRole } from "../club/roles.ts";
import { type Calendar, nextDayStart } from "../daily/calendar.ts";
import { calendarOf } from "../daily/days.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { deleteRows, findRow, upsert } from "../storage/rows.ts";
import { findSchedule } from "../storage/schedules.ts";
import { HOUR } from "../time.ts";
import { fullTime, lines, small } from "../views/text.ts";
import { playerCommand, serverOf } from "./builders.ts";
import { readTime, readZone, suggestZones } from "./setup-options.ts";

const EVENING = "20:00";

/** The evening, unless the day has then only just begun: in that case, two hours before it ends. */
function usualTime(calendar: Calendar, zone: string, now: number): string {
  const evening = nextReminder({ localTime: EVENING, zone }, now);
  const dayEnd = nextDayStart(calendar, evening);
  const isUseful = dayEnd - evening >= HOUR && dayEnd - evening <= 20 * HOUR;
  return isUseful ? EVENING : DateTime.fromMillis(dayEnd - 2 * HOUR, { zone }).toFormat("HH:mm");
}

async function stopReminders({ bot, player, reply }: Call): Promise<void> {
  await deleteRows(bot.db, "reminders", { userId: player.id });
  await reply.send({ content: "🔕 Reminders are off. `/remind` turns them on again." });
}

/** Trying now tells the player at once if their direct messages are closed. */
async function greet({ bot, player }: Call): Promise<void> {
  const content = "🔔 I will write here when your streak is at risk, and at no other time.";
  try {
    await bot.api.postDirectly(player.id, { content, components: [row([STOP_REMINDERS])] });
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    throw new Refusal(
      "I cannot send you a direct message. Allow them in this server's privacy settings, and try again.",
    );
  }
}

export const remind: Command = {
  data: playerCommand("remind", "Get a direct message when your streak is at risk")
    .addStringOption((option) =>
      option.setName("time").setDescription("When to check, like 20:00 or 8 pm"),
    )
    .addStringOption((option) =>
      option
        .setName("zone")
        .setDescription("Your time zone: type a city; at first, this server's")
        .setAutocomplete(true),
    )
    .addBooleanOption((option) => option.setName("off").setDescription("True stops the reminders"))
    .toJSON(),

  suggest: ({ options }) => suggestZones(options.getFocused()),

  async run(call) {
    const { bot, reply, player, interaction } = call;
    const { options } = interaction;
    if (options.getBoolean("off")) return stopReminders(call);
    const before = await findRow(bot.db, "reminders", { userId: player.id });
    // Changing the time from a direct message keeps the server whose day the player goes by.
    const serverId = call.serverId ?? before?.serverId ?? null;
    const calendar = await calendarOf(bot, serverId);
    const zone = readZone(options.getString("zone") ?? before?.zone ?? calendar.zone);
    const localTime = readTime(
      options.getString("time") ?? before?.localTime ?? usualTime(calendar, zone, bot.now()),
    );
    if (!before) await greet(call);
    const dueAt = nextReminder({ localTime, zone }, bot.now());
    await upsert(bot.db, "reminders", { userId: player.id, serverId, localTime, zone, dueAt });
    const content = lines(
      `🔔 If you have a streak and no solve yet at **${localTime}**, \`${zone}\` time, I will send you a direct message.`,
      small(`I next check on ${fullTime(dueAt)}.`),
    );
    await reply.send({ content, components: [row([STOP_REMINDERS])] });
  },
};

/** The button names what it sets, so a double press does not undo itself. */
async function setPing(call: Call, isOn: boolean): Promise<void> {
  const { bot, reply, player, interaction } = call;
  const serverId = serverOf(call);
  const schedule = await findSchedule(bot.db, serverId);
  const roleId = schedule?.joinable ? schedule.roleId : null;
  if (!roleId || !isHarmless(interaction.guild, roleId)) {
    throw new Refusal("This server has no ping role that I may hand out. Ask an admin.");
  }
  try {
    await setRole(bot, { serverId, userId: player.id, roleId }, isOn);
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    throw new Refusal(`I cannot change that role. Tell an admin that ${NEEDS_MANAGE_ROLES}`);
  }
  const [content, label] = isOn
    ? ["🔔 You are pinged with each day's post.", "Stop pinging me"]
    : ["🔕 You are no longer pinged.", "Ping me"];
  await reply.send({
    content,
    components: [row([button(customId("set-ping", isOn ? "off" : "on"), label)])],
  });
}

export const REMIND_ACTIONS: Actions = {
  "remind-off": { answer: "update", run: stopReminders },
  ping: { answer: "private", run: (call) => setPing(call, true) },
  "set-ping": { answer: "update", run: (call, [value]) => setPing(call, value === "on") },
};
