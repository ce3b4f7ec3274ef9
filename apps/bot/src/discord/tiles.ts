import { emojiTiles } from "@gridwright/render";
import {
  type APIEmoji,
  type Client,
  DiscordAPIError,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { HOUR, MINUTE } from "../time.ts";
import { isLeader } from "./client.ts";

const hasTiles = ({ tiles }: Bot) => Object.keys(tiles).length > 0;

async function syncTiles(bot: Bot, client: Client<true>): Promise<void> {
  const { api } = bot;
  const route = Routes.applicationEmojis(client.application.id);
  await api.turn();
  const { items } = (await client.rest.get(route)) as RESTGetAPIApplicationEmojisResult;
  const tiles: Record<string, string> = {};
  for (const [name, scene] of emojiTiles()) {
    let emoji: APIEmoji | undefined = items.find((item) => item.name === name);
    if (!emoji) {
      if (!isLeader(client) || bot.background.stopping) return;
      const png = await bot.workers.slow.run("scenePng", [scene]);
      const image = `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
      await api.turn();
      emoji = (await client.rest.post(route, { body: { name, image } })) as APIEmoji;
    }
    tiles[name] = `<:${name}:${emoji.id}>`;
  }
  if (!hasTiles(bot))
    bot.log.info({ count: Object.keys(tiles).length }, "application emoji are ready");
  Object.assign(bot.tiles, tiles);
}

/** Uploads the tiles that the application lacks or loses. Meanwhile boards are drawn in Unicode. */
export function keepTilesLoaded(bot: Bot, client: Client<true>): void {
  let checkedAt = 0;
  bot.background.repeat("loading emoji", MINUTE, async () => {
    if (hasTiles(bot) && performance.now() - checkedAt < HOUR) return "again";
    try {
      await syncTiles(bot, client);
      checkedAt = performance.now();
    } catch (err) {
      bot.log.warn({ err }, "application emoji are not available, so boards use Unicode");
      if (err instanceof DiscordAPIError && [403, 404].includes(err.status)) return "done";
    }
    return "again";
  });
}
