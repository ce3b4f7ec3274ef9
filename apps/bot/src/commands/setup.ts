import { DIFFICULTIES } from "@gridwright/core";
import { ChannelType, PermissionFlagsBits, roleMention } from "discord.js";
import { canManageRoles, isHarmless, passChampionRole } from "../club/roles.ts";
import { nextDayStart, numberAt, numbersFrom, UTC_CALENDAR } from "../daily/calendar.ts";
import { gradeNamed } from "../daily/kinds.ts";
import { postKinds, unposted } from "../daily/line-up.ts";
import type { Command, CommandCall } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import {
  DEFAULT_SCHEDULE,
  findSchedule,
  type Schedule,
  saveSchedule,
} from "../storage/schedules.ts";
import { isPaused, noteSighting } from "../storage/sightings.ts";
import { postMessage } from "../views/post.ts";
import { statusMessage } from "../views/status.ts";
import { lines, small } from "../views/text.ts";
import { adminCommand, managedServerOf } from "./builders.ts";
import { readKinds, readTime, readZone, suggestKinds, suggestZones } from "./setup-options.ts";

const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const DIFFICULTY_CHOICES = [
  { name: "Rising from Monday to Sunday", value: "rising" },
  ...DIFFICULTIES.map((value) => ({ name: `Always ${value}`, value })),
];

const ANNOUNCE_CHOICES: { name: string; value: Schedule["announce"] }[] = [
  { name: "New leaders, personal bests and streak milestones", value: "highlights" },
  { name: "Every finish", value: "finishes" },
  { name: "Nothing", value: "off" },
];

function chooseChannel({ interaction }: CommandCall, before: Schedule | null): string {
  const { options, guild, channel, channelId } = interaction;
  const named = options.getChannel("channel");
  if (!named && before && guild?.channels.cache.has(before.channelId)) return before.channelId;
  // A thread that is not cached arrives with no channel, and every text channel is cached.
  const type = (named ?? channel)?.type;
  if (POSTABLE.some((postable) => postable === type) || (!guild && !type))
    return named?.id ?? channelId;
  throw new Refusal("I cannot post there every day. Name a text channel in the `channel` option.");
}

function chooseRole({ interaction: { options, guildId } }: CommandCall, before: Schedule | null) {
  if (options.getBoolean("ping") === false) return null;
  const roleId = options.getRole("role")?.id ?? before?.roleId ?? null;
  if (roleId !== guildId) return roleId;
  throw new Refusal("I never ping everyone. Choose a role that people can opt into.");
}

/** Why the bot must not hand out this role on this admin's word, if so. */
function objectionTo({ interaction }: CommandCall, roleId: string): string | null {
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageRoles)) {
    return "To have me hand out a role, you need the Manage Roles permission.";
  }
  if (isHarmless(interaction.guild, roleId)) return null;
  return `I will not hand out ${roleMention(roleId)}. Choose a role that gives no extra permissions or channels.`;
}

/** A newly named role can be joined by default, where that is safe and the bot is able. */
function chooseJoinable(
  call: CommandCall,
  roleId: string | null,
  before: Schedule | null,
): boolean {
  const wanted = call.interaction.options.getBoolean("joinable");
  if (wanted === false) return false;
  if (wanted === null && roleId === before?.roleId) return before.joinable;
  const objection = roleId
    ? objectionTo(call, roleId)
    : "Name the role to join in the `role` option.";
  if (wanted && objection) throw new Refusal(objection);
  return wanted ?? (!objection && canManageRoles(call.interaction.guild));
}

function chooseChampionRole(call: CommandCall, before: Schedule | null): string | null {
  const { options } = call.interaction;
  if (options.getBoolean("crown") === false) return null;
  const roleId = options.getRole("champion")?.id;
  const objection = roleId && objectionTo(call, roleId);
  if (objection) throw new Refusal(objection);
  return roleId ?? before?.championRoleId ?? null;
}

/** An option that is left out keeps its earlier value. */
function chosenSchedule(call: CommandCall, serverId: string, before: Schedule | null): Schedule {
  const { options } = call.interaction;
  const kept = before ?? DEFAULT_SCHEDULE;
  const [kinds, grade] = [options.getString("kinds"), options.getString("difficulty")];
  const announce = ANNOUNCE_CHOICES.find(
    ({ value }) => value === options.getString("announce"),
  )?.value;
  const roleId = chooseRole(call, before);
  const championRoleId = chooseChampionRole(call, before);
  if (roleId && roleId === championRoleId)
    throw new Refusal("The champion needs another role than the ping role.");
  return {
    serverId,
    channelId: chooseChannel(call, before),
    postTime: readTime(options.getString("time") ?? kept.postTime),
    zone: readZone(options.getString("zone") ?? kept.zone),
    kinds: kinds === null ? kept.kinds : readKinds(kinds),
    digest: options.getBoolean("digest") ?? kept.digest,
    rotation: options.getBoolean("rotation") ?? kept.rotation,
    difficulty: grade ? (gradeNamed(grade) ?? null) : kept.difficulty,
    sealed: options.getBoolean("sealed") ?? kept.sealed,
    // Announcements need a thread to go to.
    thread: options.getBoolean("thread") ?? (kept.thread || (announce ?? "off") !== "off"),
    announce: announce ?? kept.announce,
    roleId,
    joinable: chooseJoinable(call, roleId, before),
    championRoleId,
    adminId: call.player.id,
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

/** Today's first post as the new settings would make it, whatever has been posted already. */
async function preview({ bot, player }: CommandCall, schedule: Schedule) {
  const number = numberAt(schedule, bot.now());
  const [kind] = postKinds(schedule, number);
  const shown = unposted(schedule, [], number).slice(0, kind === "digest" ? undefined : 1);
  const boards = shown.map((series) => ({ kind: series, number }));
  const paused = await Promise.all(boards.map((board) => isPaused(bot.db, player.id, board)));
  const sealed = schedule.sealed || paused.includes(true);
  for (const board of sealed ? [] : boards) await noteSighting(bot.db, player.id, board, bot.now());
  return postMessage(bot, {
    schedule: { ...schedule, sealed },
    number,
    boards,
    isDigest: kind === "digest",
    isFirst: true,
    recapped: [],
    previous: number,
  });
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
    .addBooleanOption((option) =>
      option
        .setName("digest")
        .setDescription("One post for all of a day's boards; at first, from three boards up"),
    )
    .addBooleanOption((option) =>
      option
        .setName("rotation")
        .setDescription("Spread the kinds over the weekdays, in your order from Monday"),
    )
    .addStringOption((option) =>
      option
        .setName("difficulty")
        .setDescription("At first, rising through the week")
        .addChoices(DIFFICULTY_CHOICES),
    )
    .addBooleanOption((option) =>
      option.setName("sealed").setDescription("Hide each board until Play, so that times are fair"),
    )
    .addStringOption((option) =>
      option
        .setName("announce")
        .setDescription("What to announce in the post's thread")
        .addChoices(ANNOUNCE_CHOICES),
    )
    .addBooleanOption((option) =>
      option
        .setName("joinable")
        .setDescription("Let members join and leave the ping role from the post"),
    )
    .addRoleOption((option) =>
      option.setName("champion").setDescription("A role for each week's winner"),
    )
    .addBooleanOption((option) =>
      option.setName("crown").setDescription("False stops giving the champion role"),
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

    const [status, post] = [await statusMessage(call, schedule), await preview(call, schedule)];
    await reply.send({
      content: lines(small("Saved. This is a preview, which only you can see."), post.content),
      embeds: [...(post.embeds ?? []), ...(status.embeds ?? [])],
      components: status.components,
      files: post.files,
    });
    if (schedule.championRoleId || before?.championRoleId) await passChampionRole(bot, schedule);
  },
};
