import { GatewayDispatchEvents as Dispatch, ShardClientUtil } from "discord.js";
import type { Bot } from "../bot.ts";
import { updateRows } from "../storage/rows.ts";
import { markRemoved } from "../storage/servers.ts";
import { SECOND } from "../time.ts";

/**
 * Keeps the database's record of which servers have the bot. It reads the gateway's own events,
 * because discord.js reports nothing of what changed between two sessions. Call it before logging
 * in, and call the result afterwards.
 */
export function trackMembership({ client, db, now, background }: Bot): () => Promise<void> {
  const serversByShard = new Map<number, Set<string>>();
  let changes = 0;
  let changesStored = 0;

  client.ws.on(Dispatch.Ready, ({ guilds }: { guilds: { id: string }[] }, shard) => {
    // A server in an outage is still listed, as unavailable.
    const present = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !present.has(id));
    serversByShard.set(shard, present);
    changes++;
  });
  client.ws.on(Dispatch.GuildCreate, ({ id }, shard) => {
    if (!serversByShard.get(shard)?.has(id)) changes++;
    serversByShard.get(shard)?.add(id);
  });
  client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }, shard) => {
    if (!unavailable && serversByShard.get(shard)?.delete(id)) changes++;
  });

  async function store(): Promise<void> {
    const seen = changes;
    if (seen === changesStored) return;
    const shardCount = client.options.shardCount ?? 1;
    for (const { id, removedAt } of await db.selectFrom("servers").selectAll().execute()) {
      const present = serversByShard.get(ShardClientUtil.shardIdForGuildId(id, shardCount));
      if (!present) continue;
      const isBack = present.has(id) && removedAt !== null;
      if (isBack) await updateRows(db, "servers", { id }, { removedAt: null });
      if (!present.has(id) && removedAt === null) await markRemoved(db, id, now());
    }
    changesStored = seen;
  }

  return async () => {
    await store();
    background.repeat("noting which servers have the bot", SECOND, store);
  };
}
