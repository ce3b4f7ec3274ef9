import { type Client, Events, ShardClientUtil } from "discord.js";
import type { Background } from "../background.ts";
import type { Bot } from "../bot.ts";
import { allServers, markPresent, markRemoved } from "../storage/servers.ts";
import { shardsOf } from "./client.ts";

/** Finds the servers that removed the bot, or brought it back, while it was not listening. */
async function catchUp({ db, now }: Bot, client: Client<true>): Promise<void> {
  const { ids, count } = shardsOf(client);
  for (const { id, removedAt } of await allServers(db)) {
    if (!ids.includes(ShardClientUtil.shardIdForGuildId(id, count))) continue;
    // A server in an outage is still listed, as unavailable.
    const isPresent = client.guilds.cache.has(id);
    if (isPresent && removedAt !== null) await markPresent(db, id);
    if (!isPresent && removedAt === null) await markRemoved(db, id, now());
  }
}

export function trackMembership(bot: Bot, client: Client<true>, background: Background) {
  // discord.js reports an outage as another event, `GuildUnavailable`.
  client.on(Events.GuildDelete, ({ id }) =>
    background.start("noting a removal", () => markRemoved(bot.db, id, bot.now())),
  );
  client.on(Events.GuildCreate, ({ id }) =>
    background.start("noting an invitation", () => markPresent(bot.db, id)),
  );
  return catchUp(bot, client);
}
