import { listOf } from "@gridwright/core";
import { channelMention, messageLink, roleMention } from "discord.js";
import { canManageRoles, isHarmless } from "../club/roles.ts";
import { dateOf, nextDayStart, numberAt, numbersFrom, WEEK, weekdayOf } from "../daily/calendar.ts";
import { boardName, type DailyKind, titleOf } from "../daily/kinds.ts";
import { isDigest, kindsOn, unposted } from "../daily/line-up.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import type { Message } from "../discord/message.ts";
import {
  missingPermissions,
  POSTING_PERMISSIONS,
  THREAD_PERMISSIONS,
} from "../discord/permissions.ts";
import { lastSentPost, type Post, sentPosts } from "../storage/posts.ts";
import type { Schedule } from "../storage/schedules.ts";
import { COLOURS, fullTime, lines } from "./text.ts";

export function postName({ kind, number }: Post): string {
  return kind === "digest" ? `Digest #${number}` : boardName({ kind, number });
}

export function postLink(post: Post): string {
  const { channelId, messageId, serverId } = post;
  if (!channelId || !messageId) return postName(post);
  return `[${postName(post)}](${messageLink(channelId, messageId, serverId)})`;
}

function permissionWarning({ interaction }: Call, { channelId, thread, roleId }: Schedule) {
  const { guild, appPermissions } = interaction;
  const channel = guild?.channels.cache.get(channelId);
  const me = guild?.members.me;
  const known = channel && me ? channel.permissionsFor(me) : null;
  // For the channel that the command came from, Discord has worked them out itself.
  const held = interaction.channelId === channelId ? appPermissions : known;
  if (!held) return `⚠️ I cannot see ${channelMention(channelId)}.`;
  const isRoleShut = roleId !== null && guild?.roles.cache.get(roleId)?.mentionable === false;
  const missing = missingPermissions(held, [
    ...POSTING_PERMISSIONS,
    ...(thread ? THREAD_PERMISSIONS : []),
  ]);
  return lines(
    missing.length > 0 && `⚠️ In ${channelMention(channelId)} I am missing **${listOf(missing)}**.`,
    isRoleShut &&
      !held.has("MentionEveryone") &&
      `⚠️ To let me ping ${roleMention(roleId)}, switch on **Allow anyone to mention this role**.`,
  );
}

function roleWarning(
  { interaction: { guild } }: Call,
  { roleId, joinable, championRoleId }: Schedule,
) {
  const handedOut = [joinable ? roleId : null, championRoleId].filter((id) => id !== null);
  const unsafe = handedOut.find((id) => guild && !isHarmless(guild, id));
  if (unsafe)
    return `⚠️ I will not hand out ${roleMention(unsafe)}, because it is deleted or gives extra permissions.`;
  if (handedOut.length === 0 || canManageRoles(guild)) return null;
  return `⚠️ To hand out ${listOf(handedOut.map(roleMention))}, I need **Manage Roles**.`;
}

async function nextPost({ bot }: Call, schedule: Schedule): Promise<string> {
  const { serverId, nextPostAt } = schedule;
  if (nextPostAt === null) return "Paused";
  const time = Math.max(nextPostAt, bot.now());
  const number = numberAt(schedule, time);
  const owed = unposted(schedule, await sentPosts(bot.db, serverId, number), number);
  return fullTime(owed.length > 0 ? time : nextDayStart(schedule, time));
}

const titlesOf = (kinds: readonly DailyKind[]) => listOf(kinds.map(titleOf));

const ANNOUNCED = {
  off: "",
  highlights: ", where I announce new leaders, personal bests and streak milestones",
  finishes: ", where I announce every finish",
};

function settingLines(schedule: Schedule): string {
  const { channelId, postTime, zone, roleId, rotation, difficulty, championRoleId } = schedule;
  const boards = rotation ? "A rotation" : titlesOf(kindsOn(schedule, 0));
  const week = numbersFrom(1, WEEK).map(
    (number) =>
      `- ${dateOf(number).toFormat("cccc")}: ${titlesOf(kindsOn(schedule, weekdayOf(number)))}`,
  );
  return lines(
    `**${boards}** in ${channelMention(channelId)} at **${postTime}**, \`${zone}\` time.`,
    ...(rotation ? week : []),
    isDigest(schedule) && "A day's boards share one post.",
    difficulty && `Every board is **${difficulty}**.`,
    schedule.sealed && "Boards are sealed until Play.",
    roleId &&
      `It pings ${roleMention(roleId)}${schedule.joinable ? ", which members can join from the post" : ""}.`,
    schedule.thread && `Each post gets a thread${ANNOUNCED[schedule.announce]}.`,
    championRoleId && `Each week's champion gets ${roleMention(championRoleId)}.`,
  );
}

export async function statusMessage(call: Call, schedule: Schedule): Promise<Message> {
  const { serverId, failedAt, failure } = schedule;
  const last = await lastSentPost(call.bot.db, serverId);
  const warning = lines(permissionWarning(call, schedule), roleWarning(call, schedule));
  const isPaused = schedule.nextPostAt === null;
  const embed = {
    title: isPaused ? "⏸️ The daily post is paused" : "🗓️ The daily post is on",
    color: warning || isPaused ? COLOURS.unsure : COLOURS.good,
    description: lines(settingLines(schedule), warning),
    fields: [
      { name: "Next post", value: await nextPost(call, schedule) },
      {
        name: "Last post",
        value: last?.sentAt ? `${postLink(last)}, ${fullTime(last.sentAt)}` : "None yet",
      },
      { name: "Last failure", value: failedAt ? lines(fullTime(failedAt), failure) : "None" },
    ],
  };
  const buttons = [
    button(customId("schedule", "post-now"), "Post now", { style: "Primary" }),
    isPaused
      ? button(customId("schedule", "resume"), "Resume")
      : button(customId("schedule", "pause"), "Pause"),
  ];
  return { embeds: [embed], components: [row(buttons)] };
}
