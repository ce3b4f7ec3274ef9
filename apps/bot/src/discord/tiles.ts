import { emojiTiles } from "@gridwright/render/internal";
import {
  type APIEmoji,
  type Client,
  DiscordAPIError,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from "discord.js";
import type { Background } from "../background.ts";
import type { Bot } from "../bot.ts";
import type { PacedApi } from "../posting/paced-api.ts";
import { isLeader } from "./client.ts";

async function syncTiles(bot: Bot, client: Client<true>, api: PacedApi, background: Background) {
  const route = Routes.applicationEmojis(client.application.id);
  await api.turn();
  const { items } = (await client.rest.get(route)) as RESTGetAPIApplicationEmojisResult;
  const tiles: Record<string, string> = {};
  for (const [name, scene] of emojiTiles()) {
    let emoji: APIEmoji | undefined = items.find((item) => item.name === name);
    if (!emoji) {
      if (!isLeader(client) || background.stopping) return "again";
      const png = await bot.workers.slow.run("scenePng", [scene]);
      const image = `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
      await api.turn();
      emoji = (await client.rest.post(route, { body: { name, image } })) as APIEmoji;
    }
    tiles[name] = `<:${name}:${emoji.id}>`;
  }
  Object.assign(bot.tiles, tiles);
  bot.log.info({ count: Object.keys(tiles).length }, "application emoji are ready");
  return "done";
}

/** Uploads the tiles that the application lacks. Until all exist, boards are drawn in Unicode. */
export async function loadTiles(
  bot: Bot,
  client: Client<true>,
  api: PacedApi,
  background: Background,
): Promise<"done" | "again"> {
  try {
    return await syncTiles(bot, client, api, background);
  } catch (err) {
    bot.log.warn({ err }, "application emoji are not available, so boards use Unicode");
    return err instanceof DiscordAPIError && [403, 404].includes(err.status) ? "done" : "again";
  }
}
