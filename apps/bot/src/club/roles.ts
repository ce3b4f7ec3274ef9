import {
  DiscordAPIError,
  type Guild,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  roleMention,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { numberAt } from "../daily/calendar.ts";
import { periodDays } from "../daily/periods.ts";
import { periodRanking } from "../storage/rankings.ts";
import { findRow, findRows, upsert } from "../storage/rows.ts";
import { type Schedule, updateSchedule } from "../storage/schedules.ts";
import type { Tables } from "../storage/schema.ts";

type Champion = Tables["champions"];

export const NEEDS_MANAGE_ROLES = "I need Manage Roles, and my own role must be above it.";

/** Whether a role allows nothing that everyone cannot do already, so that anyone may be given it. */
export function isHarmless(guild: Guild | null | undefined, roleId: string): boolean {
  const role = guild?.roles.cache.get(roleId);
  if (!guild || !role || role.managed || role.id === guild.id) return false;
  const opensChannel = guild.channels.cache.some(
    (channel) =>
      !channel.isThread() &&
      Boolean(channel.permissionOverwrites.cache.get(roleId)?.allow.bitfield),
  );
  return !opensChannel && guild.roles.everyone.permissions.has(role.permissions, false);
}

export function canManageRoles(guild: Guild | null): boolean {
  return guild?.members.me?.permissions.has(PermissionFlagsBits.ManageRoles) ?? false;
}

const GONE: readonly unknown[] = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownRole];

/** A member who has left, or a role that was deleted, needs nothing done. */
export async function setRole(
  { api }: Bot,
  { serverId, userId, roleId }: Omit<Champion, "failedOn">,
  isHeld: boolean,
) {
  if (!userId || !roleId) return;
  try {
    await api.send(isHeld ? "put" : "delete", Routes.guildMemberRole(serverId, userId, roleId));
  } catch (error) {
    if (!GONE.includes(Object(error).code)) throw error;
  }
}

async function lastWeeksWinner({ db }: Bot, serverId: string, today: number) {
  const number = periodDays("week", today).first - 1;
  const [winner] = await periodRanking(db, serverId, { kind: "all", period: "week", number }).top(
    1,
  );
  return winner?.userId ?? null;
}

/** The cache has only the servers of this process's shards, and any process may pass a role on. */
async function guildOf({ client, api }: Bot, serverId: string): Promise<Guild> {
  const cached = client.guilds.cache.get(serverId);
  if (cached) return cached;
  await api.turn();
  const guild = await client.guilds.fetch({ guild: serverId, cache: false, withCounts: false });
  await api.turn();
  for (const [id, channel] of await guild.channels.fetch(undefined, { cache: false })) {
    if (channel) guild.channels.cache.set(id, channel);
  }
  return guild;
}

/** Moves the champion role to last week's winner, if they do not have it yet. */
export async function passChampionRole(bot: Bot, schedule: Schedule): Promise<void> {
  const { serverId, championRoleId: roleId } = schedule;
  const today = numberAt(schedule, bot.now());
  const vacant = { serverId, roleId, userId: null, failedOn: null };
  let holder = (await findRow(bot.db, "champions", { serverId })) ?? vacant;
  const userId = roleId && (await lastWeeksWinner(bot, serverId, today));
  const isRight = holder.userId === userId && (holder.roleId === roleId || userId === null);
  if (isRight || holder.failedOn === today) return;
  try {
    const isSafe = !roleId || isHarmless(await guildOf(bot, serverId), roleId);
    await setRole(bot, holder, false);
    holder = { serverId, roleId, userId: isSafe ? userId : null, failedOn: null };
    await setRole(bot, holder, true);
    await upsert(bot.db, "champions", holder);
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    await upsert(bot.db, "champions", {
      ...holder,
      ...(holder.userId === userId && { userId: null }),
      failedOn: today,
    });
    const failure = `I could not pass on ${roleMention(holder.roleId ?? "")}. ${NEEDS_MANAGE_ROLES}`;
    await updateSchedule(bot.db, serverId, { failedAt: bot.now(), failure });
  }
}

/** Takes away the champion roles of a player whose data is about to be deleted. */
export async function retireChampion(bot: Bot, userId: string): Promise<void> {
  for (const held of await findRows(bot.db, "champions", { userId })) {
    await setRole(bot, held, false).catch((err) =>
      bot.log.warn({ err }, "a champion kept the role"),
    );
  }
}
