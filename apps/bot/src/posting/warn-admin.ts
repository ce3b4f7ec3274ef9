import { type APIChannel, type APIGuild, DiscordAPIError, Routes } from "discord.js";
import type { Bot } from "../bot.ts";
import { toRequest } from "../discord/message.ts";
import { claimWarning, lastSentPost, releaseWarning } from "../storage/posts.ts";
import type { Schedule } from "../storage/schedules.ts";
import { literal } from "../views/text.ts";
import { nonceOf } from "./paced-api.ts";

/** Tries direct messages first, then the channels that Discord itself uses for notices. */
async function tell({ client, api, now }: Bot, schedule: Schedule, reason: string) {
  // Nothing would try this again later, so it uses the client that waits and retries.
  const post = async (route: `/${string}`, body: object) => {
    await api.turn();
    return (await client.rest.post(route, { body })) as APIChannel;
  };
  await api.turn();
  const guild = (await client.rest.get(Routes.guild(schedule.serverId))) as APIGuild;
  const { body } = toRequest({
    content: `⚠️ I could not post today's puzzle in **${literal(guild.name)}**. ${reason}\nWhen that is put right, \`/schedule post-now\` sends it. I will not repeat this warning.`,
  });
  const inChannel = (id: string) =>
    post(Routes.channelMessages(id), { ...body, ...nonceOf(id, guild.id, now()) });
  const directly = async (id: string) =>
    inChannel((await post(Routes.userChannels(), { recipient_id: id })).id);
  const ways = [
    [schedule.adminId, directly],
    [guild.owner_id, directly],
    [guild.public_updates_channel_id, inChannel],
    [guild.system_channel_id, inChannel],
  ] as const;
  for (const [id, send] of ways) {
    try {
      if (id) return await send(id);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
    }
  }
  throw new Error("No direct message or channel was open.");
}

/** Tells an admin why posting has stopped. It does so once, until a post has gone out again. */
export async function warnAdmin(bot: Bot, schedule: Schedule, reason: string) {
  const { serverId } = schedule;
  const last = await lastSentPost(bot.db, serverId);
  if (!(await claimWarning(bot.db, serverId, last?.messageId ?? "none"))) return;
  try {
    await tell(bot, schedule, reason);
  } catch (err) {
    bot.log.warn({ err, serverId }, "an admin could not be warned");
    await releaseWarning(bot.db, serverId);
  }
}
