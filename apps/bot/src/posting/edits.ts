import { counted } from "@gridwright/core";
import { DiscordAPIError, MessageFlags, RateLimitError, Routes } from "discord.js";
import type { Bot } from "../bot.ts";
import { passChampionRole } from "../club/roles.ts";
import { numberAt } from "../daily/calendar.ts";
import { toRequest } from "../discord/message.ts";
import { claimEdits, type Post, takeAnnouncements, updatePost } from "../storage/posts.ts";
import { insertNew } from "../storage/rows.ts";
import { findSchedule } from "../storage/schedules.ts";
import { MINUTE, SECOND } from "../time.ts";
import { planPost, postEmbeds } from "../views/post.ts";
import { lines } from "../views/text.ts";
import { wasRejected } from "./failures.ts";
import { REQUEST_TIMEOUT } from "./paced-api.ts";

// A finish only counts a change on its post's row. However many finishes there are, each post is
// then edited at most once in `EDIT_GAP`, and all edits together take at most half of the rate.

/** It outlasts a request, so two edits of one post never overtake each other. */
export const EDIT_GAP = REQUEST_TIMEOUT + 5 * SECOND;

/** Discord bans a host for too many refused requests, so a post that cannot be edited is left a while. */
const REFUSED_GAP = 10 * MINUTE;

const BATCH_MS = 500;
const LINES_ANNOUNCED = 10;

/**
 * All that is waiting goes to the thread as one message, which notifies nobody. The lines are deleted
 * first, so a send of unknown outcome may lose them but never repeats them.
 */
async function announce({ db, api, log }: Bot, post: Post, threadId: string): Promise<void> {
  const waiting = await takeAnnouncements(db, post);
  if (waiting.length === 0) return;
  const more = waiting.length - LINES_ANNOUNCED;
  const content = lines(
    ...waiting.slice(0, LINES_ANNOUNCED).map(({ line }) => line),
    more > 0 && `And ${counted(more, "more solve")}.`,
  );
  const { body } = toRequest({ content }, MessageFlags.SuppressNotifications);
  try {
    await api.send("post", Routes.channelMessages(threadId), { body });
  } catch (err) {
    if (err instanceof RateLimitError) await insertNew(db, "announcements", ...waiting);
    if (err instanceof RateLimitError || !wasRejected(err)) throw err;
    log.warn({ err, serverId: post.serverId }, "a thread refused an announcement");
    await updatePost(db, post, { threaded: 0 });
  }
}

async function bringUpToDate(bot: Bot, post: Post): Promise<void> {
  const { channelId, messageId, serverId, number } = post;
  const schedule = await findSchedule(bot.db, serverId);
  if (!schedule || !channelId || !messageId) return;
  const embeds = await postEmbeds(bot, await planPost(bot, schedule, post), post.pictured === 1);
  // Without `attachments`, Discord keeps the picture, so nothing is uploaded again.
  const body = { embeds, allowed_mentions: { parse: [] } };
  await bot.api.send("patch", Routes.channelMessage(channelId, messageId), { body });
  if (post.threaded) await announce(bot, post, messageId);
  if (number === numberAt(schedule, bot.now())) await passChampionRole(bot, schedule);
}

async function edit(bot: Bot, post: Post): Promise<void> {
  const { db, log, now } = bot;
  try {
    await bringUpToDate(bot, post);
    await updatePost(db, post, { shown: post.changes });
  } catch (err) {
    if (err instanceof RateLimitError) {
      const waitMs = Math.min(Math.ceil(err.retryAfter), REFUSED_GAP);
      return updatePost(db, post, { editAt: now() + Math.max(waitMs, EDIT_GAP) });
    }
    log.warn({ err, serverId: post.serverId }, "a post was not edited");
    // Any other failure is tried again when the claim runs out.
    if (!(err instanceof DiscordAPIError)) return;
    await updatePost(db, post, { shown: post.changes, editAt: now() + REFUSED_GAP });
  }
}

/** Edits the posts that are out of date, longest waiting first. */
export async function editPosts(bot: Bot): Promise<void> {
  const { api, background, now } = bot;
  const batch = Math.ceil(BATCH_MS / api.spacingMs / 2);
  while (!background.stopping && api.backlogMs < BATCH_MS) {
    const times = { now: now(), editAt: now() + EDIT_GAP, latest: now() + REFUSED_GAP + MINUTE };
    const posts = await claimEdits(bot.db, times, batch);
    for (const post of posts) background.start("an edit", () => edit(bot, post));
    if (posts.length < batch) return;
    await background.rest(BATCH_MS);
  }
}
