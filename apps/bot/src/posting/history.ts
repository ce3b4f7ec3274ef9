import { type APIMessage, DiscordAPIError, Routes, SnowflakeUtil } from "discord.js";
import type { Bot } from "../bot.ts";
import type { Post } from "../storage/posts.ts";
import { MINUTE } from "../time.ts";
import { isPost } from "../views/buttons.ts";
import type { PacedApi } from "./paced-api.ts";

const PAGE = 100;
const MAX_PAGES = 20;

/** A post that was sent, or may have been. */
export type TriedPost = Post & { readonly triedAt: number; readonly channelId: string };

async function readPage(api: PacedApi, channelId: string, from: Record<string, string> = {}) {
  const query = new URLSearchParams({ limit: String(PAGE), ...from });
  try {
    const page = await api.send("get", Routes.channelMessages(channelId), { query });
    return Array.isArray(page) ? (page as APIMessage[]) : [];
  } catch (error) {
    // A channel that cannot be read will not become readable by asking again.
    if (error instanceof DiscordAPIError) return [];
    throw error;
  }
}

/** Looks for the post among the newest messages, and then onwards from the time of the attempt. */
export async function findInHistory(
  { api, client }: Bot,
  post: TriedPost,
): Promise<APIMessage | undefined> {
  const isThePost = (message: APIMessage) =>
    message.author.id === client.user?.id && isPost(message, post);
  let page = await readPage(api, post.channelId);
  let after = String(SnowflakeUtil.generate({ timestamp: Math.floor(post.triedAt - MINUTE) }));
  for (let read = 1; read < MAX_PAGES && page.length === PAGE && !page.some(isThePost); read++) {
    page = await readPage(api, post.channelId, { after });
    // Discord lists the newest first.
    after = page[0]?.id;
  }
  return page.find(isThePost);
}
