import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { startStandIn } from "@gridwright/stand-in";
import { type Cleanups, type Engine, temporaryFolder } from "./database.ts";
import { SHARDS, startShards } from "./shards.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Shard processes on an empty database, each serving the Activity on a port of its own. */
export async function startWithActivity(engine: Engine, servers: number, cleanups: Cleanups) {
  const folder = temporaryFolder(cleanups);
  const discord = await startStandIn({ shards: SHARDS, schema: false });
  cleanups.push(() => discord.close());
  const guilds = Array.from({ length: servers }, () => discord.addGuild());
  const url = await engine(folder, cleanups);
  const ports = await Promise.all(Array.from({ length: SHARDS }, freePort));
  const origins = ports.map((port) => `http://127.0.0.1:${port}`);
  const settingsOf = (id: number) => ({
    PUBLIC_URL: origins[id],
    DISCORD_CLIENT_SECRET: discord.world.activities.clientSecret,
  });
  const shards = await startShards(discord, { folder, url, settingsOf }, cleanups);
  // The pages are built on first use, which must not happen during a measurement.
  for (const origin of origins) await (await fetch(origin)).text();
  return { discord, guilds, url, ports, origins, shards };
}
