import { ChannelType } from "discord.js";
import { nextDayStart, numberAt, numbersFrom, UTC_CALENDAR } from "../daily/calendar.ts";
import { KIND_NAMES } from "../daily/kinds.ts";
import type { Command, CommandCall } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { findSchedule, type Schedule, saveSchedule } from "../storage/schedules.ts";
import { postMessage } from "../views/daily.ts";
import { statusMessage } from "../views/status.ts";
import { lines, small } from "../views/text.ts";
import { adminCommand, managedServerOf } from "./builders.ts";
import { readKinds, readTime, readZone, suggestKinds, suggestZones } from "./setup-options.ts";

const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

function chooseChannel({ interaction }: CommandCall, before: Schedule | null): string {
  const { options, guild, channel, channelId } = interaction;
  const kept = before && guild?.channels.cache.has(before.channelId) ? before.channelId : null;
  const chosen = options.getChannel("channel")?.id ?? kept;
  if (chosen) return chosen;
  if (!channel || POSTABLE.some((type) => type === channel.type)) return channelId;
  throw new Refusal("I cannot post here every day. Name a text channel in the `channel` option.");
}

function chooseRole({ interaction: { options, guildId } }: CommandCall, before: Schedule | null) {
  if (options.getBoolean("ping") === false) return null;
  const roleId = options.getRole("role")?.id ?? before?.roleId ?? null;
  if (roleId !== guildId) return roleId;
  throw new Refusal("I never ping everyone. Choose a role that people can opt into.");
}

/** An option that is left out keeps its earlier value. */
function chosenSchedule(call: CommandCall, serverId: string, before: Schedule | null): Schedule {
  const { options } = call.interaction;
  return {
    serverId,
    channelId: chooseChannel(call, before),
    postTime: readTime(options.getString("time") ?? before?.postTime ?? "09:00"),
    zone: readZone(options.getString("zone") ?? before?.zone ?? "UTC"),
    kinds: readKinds(options.getString("kinds") ?? before?.kinds.join() ?? KIND_NAMES[0]),
    roleId: chooseRole(call, before),
    thread: options.getBoolean("thread") ?? before?.thread ?? false,
    leastNumber: numberAt(before ?? UTC_CALENDAR, call.bot.now()),
    nextPostAt: null,
    failedAt: null,
    failure: null,
  };
}

/** The days that a new time or zone cuts short or skips, which must break nobody's streak. */
function daysDisturbed(before: Schedule | null, after: Schedule, now: number): number[] {
  const endsEarlier = nextDayStart(after, now) < nextDayStart(before ?? UTC_CALENDAR, now);
  const today = numberAt(after, now);
  // A day that the change itself brings in has lost its beginning, and may be all but over.
  return endsEarlier || today > after.leastNumber ? numbersFrom(after.leastNumber, today) : [];
}

/** A server that was already posting gets today's at once, if the day has moved or a post is late. */
function firstPostTime(before: Schedule | null, after: Schedule, now: number): number {
  const isLate = before && (before.failure !== null || (before.nextPostAt ?? Infinity) <= now);
  const hasMoved = before && numberAt(after, now) > after.leastNumber;
  // Without `leastNumber`, since today's may not have been posted yet.
  return isLate || hasMoved ? now : nextDayStart({ ...after, leastNumber: 1 }, now);
}

export const setup: Command = {
  data: adminCommand("setup", "Post a puzzle here every day. Options left out stay as they are")
    .addChannelOption((option) =>
      option
        .setName("channel")
        .setDescription("Where to post; at first, here")
        .addChannelTypes(...POSTABLE),
    )
    .addStringOption((option) =>
      option.setName("time").setDescription("Local time, like 09:00 or 6:30 pm; at first, 09:00"),
    )
    .addStringOption((option) =>
      option
        .setName("zone")
        .setDescription("Time zone: type a city; at first, UTC")
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName("kinds")
        .setDescription("Which puzzles, with commas, or all")
        .setAutocomplete(true),
    )
    .addRoleOption((option) => option.setName("role").setDescription("A role to ping once a day"))
    .addBooleanOption((option) =>
      option.setName("ping").setDescription("False stops pinging the role"),
    )
    .addBooleanOption((option) =>
      option.setName("thread").setDescription("Open a thread under each post"),
    )
    .toJSON(),

  suggest({ options }) {
    const { name, value } = options.getFocused(true);
    return name === "zone" ? suggestZones(value) : suggestKinds(value);
  },

  async run(call) {
    const { bot, reply } = call;
    const serverId = managedServerOf(call);
    const now = bot.now();
    const before = await findSchedule(bot.db, serverId);
    const chosen = chosenSchedule(call, serverId, before);
    const schedule = { ...chosen, nextPostAt: firstPostTime(before, chosen, now) };
    await saveSchedule(bot.db, schedule, daysDisturbed(before, schedule, now));

    const today = { kind: schedule.kinds[0], number: numberAt(schedule, now) };
    const [status, post] = [
      await statusMessage(call, schedule),
      await postMessage(bot, schedule, today),
    ];
    await reply.send({
      content: lines(small("Saved. This is a preview, which only you can see."), post.content),
      embeds: [...(post.embeds ?? []), ...(status.embeds ?? [])],
      components: status.components,
      files: post.files,
    });
  },
};
