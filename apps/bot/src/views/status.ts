import { listOf } from "@gridwright/core/internal";
import { OFFERS } from "@gridwright/generator";
import { channelMention, messageLink, roleMention } from "discord.js";
import { nextDayStart, numberAt } from "../daily/calendar.ts";
import { boardName } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import type { Message } from "../discord/message.ts";
import {
  missingPermissions,
  POSTING_PERMISSIONS,
  THREAD_PERMISSIONS,
} from "../discord/permissions.ts";
import { lastSentPost, type Post, postsOfDay } from "../storage/posts.ts";
import type { Schedule } from "../storage/schedules.ts";
import { COLOURS, fullTime, lines } from "./text.ts";

export function postLink(post: Post): string {
  const { channelId, messageId, serverId } = post;
  if (!channelId || !messageId) return boardName(post);
  return `[${boardName(post)}](${messageLink(channelId, messageId, serverId)})`;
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

async function nextPost({ bot }: Call, schedule: Schedule): Promise<string> {
  const { serverId, kinds, nextPostAt } = schedule;
  if (nextPostAt === null) return "Paused";
  const time = Math.max(nextPostAt, bot.now());
  const posts = await postsOfDay(bot.db, serverId, numberAt(schedule, time));
  const isSent = (kind: string) =>
    posts.some((post) => post.kind === kind && post.state === "sent");
  return fullTime(kinds.every(isSent) ? nextDayStart(schedule, time) : time);
}

export async function statusMessage(call: Call, schedule: Schedule): Promise<Message> {
  const { serverId, channelId, postTime, zone, kinds, roleId, thread, failedAt, failure } =
    schedule;
  const last = await lastSentPost(call.bot.db, serverId);
  const warning = permissionWarning(call, schedule);
  const isPaused = schedule.nextPostAt === null;
  const titles = listOf(kinds.map((kind) => OFFERS[kind].title));
  const embed = {
    title: isPaused ? "⏸️ The daily post is paused" : "🗓️ The daily post is on",
    color: warning || isPaused ? COLOURS.unsure : COLOURS.good,
    description: lines(
      `**${titles}** in ${channelMention(channelId)} at **${postTime}**, \`${zone}\` time.`,
      roleId && `It pings ${roleMention(roleId)}.`,
      thread && "Each post gets a thread.",
      warning,
    ),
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
