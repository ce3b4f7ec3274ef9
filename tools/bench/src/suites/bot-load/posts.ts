import { setTimeout as sleep } from "node:timers/promises";
import { buttonsOf, type Guild, type StandIn } from "@gridwright/stand-in";

const WATCH_MS = 100;

function sends(discord: StandIn, status: number): string[] {
  return discord.requests
    .filter((each) => each.status === status && each.request.startsWith("POST /channels/"))
    .map(({ request }) => request);
}

/** Returns once every server has been sent something, or at the limit. */
export async function untilPosted(
  discord: StandIn,
  servers: number,
  limitMs: number,
): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (new Set(sends(discord, 200)).size < servers && performance.now() < deadline) {
    await sleep(WATCH_MS);
  }
}

/** What the channels hold, by the stand-in's account and not the bot's. `dueAt` is a date. */
export function countPosts(discord: StandIn, guilds: readonly Guild[], dueAt: number) {
  const channels = guilds.map(({ channelId }) =>
    discord
      .messagesIn(channelId)
      .filter((message) => buttonsOf(message).some(({ label }) => label === "Play")),
  );
  const times = channels.flat().map(({ timestamp }) => Date.parse(timestamp) - dueAt);
  return {
    lastAfterMs: Math.max(0, ...times),
    missed: channels.filter((posts) => posts.length === 0).length,
    duplicated: channels.filter((posts) => posts.length > 1).length,
    rateLimited: sends(discord, 429).length,
  };
}
