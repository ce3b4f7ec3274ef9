import {
  type APIMessage,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { dayStart, numberAt } from "../daily/calendar.ts";
import { boardName } from "../daily/kinds.ts";
import { postKinds } from "../daily/line-up.ts";
import { type Message, toRequest, withoutFiles } from "../discord/message.ts";
import { markSent, type Post, updateClaimed, updatePost } from "../storage/posts.ts";
import { findSchedule, type Schedule, updateSchedule } from "../storage/schedules.ts";
import { HOUR, MINUTE, SECOND } from "../time.ts";
import { playButtonsIn } from "../views/buttons.ts";
import { dayName } from "../views/daily.ts";
import { type PostPlan, planPost, postMessage } from "../views/post.ts";
import { failureOf, threadFailureOf, wasRejected } from "./failures.ts";
import { findInHistory, type TriedPost } from "./history.ts";
import { nonceOf, REQUEST_TIMEOUT } from "./paced-api.ts";
import { warnAdmin } from "./warn-admin.ts";

// Three things prevent a second post. The claim keeps other processes off it. The nonce makes
// Discord ignore a repeat for a few minutes. For longer gaps, every attempt is recorded before it
// is made, and the channel is searched first if an attempt has no outcome or the post is late.

/** A claim outlasts the request that it covers. */
export const LEASE = REQUEST_TIMEOUT + 5 * SECOND;

/** Well within the "few minutes" for which Discord remembers a nonce. */
const NONCE_LIFE = MINUTE;

/** Longer than the busiest minute's posts take to go out. */
const LATE_AFTER = 10 * MINUTE;

const THREAD_LIFE_MINUTES = 1440;

interface Delivery {
  readonly bot: Bot;
  readonly post: Post;
  readonly schedule: Schedule;
  readonly plan: PostPlan;
}

/** A late post may have gone out already, if the database has since been restored from a backup. */
function earlierAttempt({ bot, post, schedule }: Delivery): TriedPost | null {
  const { triedAt, channelId } = post;
  if (triedAt !== null && channelId !== null) return { ...post, triedAt, channelId };
  const start = dayStart(schedule, post.number);
  const isLate = start < bot.startedAt || bot.now() - start > LATE_AFTER;
  return isLate ? { ...post, triedAt: start, channelId: schedule.channelId } : null;
}

/** `null` if the claim was lost. `triedAt` is the time of the oldest attempt still in doubt. */
async function sendOnce(delivery: Delivery, message: Message, triedAt: number | null) {
  const { bot, post, schedule } = delivery;
  const { db, api, now } = bot;
  const { channelId } = schedule;
  const { body, files } = toRequest(message);
  await api.turn();
  const attempt = { triedAt: triedAt ?? now(), channelId, dueAt: now() + LEASE };
  if (!(await updateClaimed(db, post, attempt))) return null;
  try {
    const once = { ...body, ...nonceOf(post.serverId, post.kind, post.number) };
    const route = Routes.channelMessages(channelId);
    return (await api.request("post", route, { body: once, files })) as APIMessage;
  } catch (error) {
    if (wasRejected(error)) {
      await updateClaimed(db, post, { triedAt: post.triedAt, channelId: post.channelId });
    }
    throw error;
  }
}

async function send(delivery: Delivery, triedAt: number | null) {
  const message = await postMessage(delivery.bot, delivery.plan);
  return sendOnce(delivery, message, triedAt).catch((error) => {
    if (Object(error).code !== RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild)
      throw error;
    return sendOnce(delivery, withoutFiles(message), triedAt);
  });
}

async function findOrSend(delivery: Delivery): Promise<APIMessage | null> {
  const { bot } = delivery;
  const post = earlierAttempt(delivery);
  if (!post) return send(delivery, null);
  let earlier: APIMessage | undefined;
  try {
    earlier = await findInHistory(bot, post);
  } catch (error) {
    if (bot.now() - post.triedAt > NONCE_LIFE) throw error;
    return send(delivery, post.triedAt);
  }
  return earlier ?? send(delivery, null);
}

async function recordFailure({ bot, post, schedule }: Delivery, err: unknown): Promise<void> {
  const { db, log, now } = bot;
  const { serverId, kind, number, attempts } = post;
  const { reason, retryInMs, pauses, needsAdmin } = failureOf(err, schedule.channelId, attempts);
  const isDiscords = [DiscordAPIError, HTTPError, RateLimitError].some(
    (type) => err instanceof type,
  );
  bot.monitor.notePost(post, isDiscords ? "refused" : "failed");
  if (reason) {
    log.warn({ err, serverId, kind, number, retryInMs }, "a post failed");
    const failure = { failedAt: now(), failure: reason };
    await updateSchedule(db, serverId, { ...failure, ...(pauses && { nextPostAt: null }) });
  }
  const next = retryInMs === null ? { state: "stopped" as const } : { dueAt: now() + retryInMs };
  await updateClaimed(db, post, { ...next, claim: null, attempts: attempts + (reason ? 1 : 0) });
  if (reason && needsAdmin) await warnAdmin(bot, schedule, reason);
}

/** A thread is an extra: its failure is reported, and the post stands. */
async function openThread({ bot, post, plan }: Delivery, channelId: string, messageId: string) {
  const { boards, number } = plan;
  const name = boards.length === 1 ? boardName(boards[0]) : `#${number} · ${dayName(number)}`;
  const body = { name, auto_archive_duration: THREAD_LIFE_MINUTES };
  try {
    await bot.api.turn();
    await bot.client.rest.post(Routes.threads(channelId, messageId), { body });
  } catch (err) {
    if (Object(err).code !== RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage) {
      bot.log.warn({ err, serverId: post.serverId }, "a thread was not opened");
      const failure = threadFailureOf(err);
      return updateSchedule(bot.db, post.serverId, { failedAt: bot.now(), failure });
    }
  }
  await updatePost(bot.db, post, { threaded: 1 });
}

/** The hour allows for another process whose clock is a little ahead. */
function isCurrent(schedule: Schedule, number: number, now: number): boolean {
  return number >= numberAt(schedule, now) && number <= numberAt(schedule, now + HOUR);
}

/** `null` if the post is no longer wanted: its day is over, or `/setup` has changed the schedule. */
async function deliveryOf(bot: Bot, post: Post): Promise<Delivery | null> {
  const { serverId, kind, number } = post;
  const schedule = await findSchedule(bot.db, serverId);
  if (!schedule || !isCurrent(schedule, number, bot.now())) return null;
  if (!postKinds(schedule, number).includes(kind)) return null;
  const plan = await planPost(bot, schedule, post);
  return plan.boards.length > 0 ? { bot, post, schedule, plan } : null;
}

/** Sends a claimed post, or notes why not and when to try again. */
export async function deliver(bot: Bot, post: Post): Promise<void> {
  const { db, log, now } = bot;
  const { serverId, kind, number } = post;
  const delivery = await deliveryOf(bot, post);
  if (!delivery) {
    await updateClaimed(db, post, { state: "stopped", claim: null });
    return;
  }
  const { schedule, plan } = delivery;
  const message = await findOrSend(delivery).catch((error) => recordFailure(delivery, error));
  if (!message) return;
  const channelId = message.channel_id ?? schedule.channelId;
  // Read from the message, which may be one that an earlier attempt sent.
  const boards = playButtonsIn(message).map((daily) => daily.kind);
  const pictured = message.embeds.some(({ image }) => image);
  await markSent(db, post, { channelId, messageId: message.id, sentAt: now(), boards, pictured });
  bot.monitor.notePost(post, "sent");
  log.info({ serverId, kind, number }, "posted");
  if (schedule.thread) await openThread(delivery, channelId, message.id);
  // An edit also passes the role on. It waits for the other posts, and is retried if it fails.
  if (plan.isFirst && schedule.championRoleId)
    await updatePost(db, post, { shown: post.changes - 1 });
}
