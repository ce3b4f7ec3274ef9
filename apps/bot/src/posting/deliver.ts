import { createHash } from "node:crypto";
import { type APIMessage, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Bot } from "../bot.ts";
import { numberAt } from "../daily/calendar.ts";
import { boardName } from "../daily/kinds.ts";
import { toRequest } from "../discord/message.ts";
import { markSent, type Post, updateClaimed } from "../storage/posts.ts";
import { findSchedule, type Schedule, updateSchedule } from "../storage/schedules.ts";
import { MINUTE, SECOND } from "../time.ts";
import { postMessage } from "../views/daily.ts";
import { failureOf, wasTurnedAway } from "./failures.ts";
import { findInHistory, type TriedPost } from "./history.ts";
import { type PacedApi, REQUEST_TIMEOUT } from "./paced-api.ts";

// One post, never two, rests on three things. The claim keeps other processes off it. The nonce
// makes Discord ignore a repeat for a few minutes. For longer gaps, every attempt is written down
// before it is made, and whoever finds an attempt with no outcome looks in the channel first.

/** A claim outlasts the request that it covers. */
export const LEASE = REQUEST_TIMEOUT + 5 * SECOND;

/** Well within the "few minutes" for which Discord remembers a nonce. */
const NONCE_LIFE = MINUTE;

const THREAD_LIFE_MINUTES = 1440;

interface Delivery {
  readonly bot: Bot;
  readonly api: PacedApi;
  readonly post: Post;
  readonly schedule: Schedule;
}

function wasTried(post: Post): post is TriedPost {
  return post.triedAt !== null && post.channelId !== null;
}

function nonceOf({ serverId, kind, number }: Post): string {
  const hash = createHash("sha256").update(`${serverId}/${kind}/${number}`);
  return hash.digest("base64url").slice(0, 25);
}

/** `null` if the claim was lost. `triedAt` is the time of the oldest attempt still in doubt. */
async function send({ bot, api, post, schedule }: Delivery, triedAt: number | null) {
  const { db, now } = bot;
  const { channelId } = schedule;
  const { body, files } = toRequest(await postMessage(bot, schedule, post));
  await api.turn();
  const attempt = { triedAt: triedAt ?? now(), channelId, dueAt: now() + LEASE };
  if (!(await updateClaimed(db, post, attempt))) return null;
  try {
    const once = { ...body, nonce: nonceOf(post), enforce_nonce: true };
    const route = Routes.channelMessages(channelId);
    return (await api.request("post", route, { body: once, files })) as APIMessage;
  } catch (error) {
    if (wasTurnedAway(error)) {
      await updateClaimed(db, post, { triedAt: post.triedAt, channelId: post.channelId });
    }
    throw error;
  }
}

async function findOrSend(delivery: Delivery): Promise<APIMessage | null> {
  const { bot, api, post } = delivery;
  if (!wasTried(post)) return send(delivery, null);
  let earlier: APIMessage | undefined;
  try {
    earlier = await findInHistory(api, bot.client.user?.id, post);
  } catch (error) {
    if (bot.now() - post.triedAt > NONCE_LIFE) throw error;
    return send(delivery, post.triedAt);
  }
  return earlier ?? send(delivery, null);
}

async function recordFailure({ bot, post, schedule }: Delivery, err: unknown): Promise<void> {
  const { db, log, now } = bot;
  const { serverId, kind, number, attempts } = post;
  const { reason, retryInMs, pauses } = failureOf(err, schedule.channelId, attempts);
  if (reason) {
    log.warn({ err, serverId, kind, number, retryInMs }, "a post failed");
    const failure = { failedAt: now(), failure: reason };
    await updateSchedule(db, serverId, { ...failure, ...(pauses && { nextPostAt: null }) });
  }
  const next = retryInMs === null ? { state: "stopped" as const } : { dueAt: now() + retryInMs };
  await updateClaimed(db, post, { ...next, claim: null, attempts: attempts + (reason ? 1 : 0) });
}

/** A thread is an extra: its failure is reported, and the post stands. */
async function openThread({ bot, api, post }: Delivery, channelId: string, messageId: string) {
  const body = { name: boardName(post), auto_archive_duration: THREAD_LIFE_MINUTES };
  try {
    await api.turn();
    await bot.client.rest.post(Routes.threads(channelId, messageId), { body });
  } catch (err) {
    if (Object(err).code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage) return;
    bot.log.warn({ err, serverId: post.serverId }, "a thread was not opened");
    const failure = "The post went out without its thread, which needs Create Public Threads.";
    await updateSchedule(bot.db, post.serverId, { failedAt: bot.now(), failure });
  }
}

/** Sends a claimed post, or notes why not and when to try again. */
export async function deliver(bot: Bot, api: PacedApi, post: Post): Promise<void> {
  const { db, log, now } = bot;
  const { serverId, kind, number } = post;
  const schedule = await findSchedule(db, serverId);
  if (!schedule?.kinds.includes(kind) || number < numberAt(schedule, now())) {
    await updateClaimed(db, post, { state: "stopped", claim: null });
    return;
  }
  const delivery = { bot, api, post, schedule };
  const message = await findOrSend(delivery).catch((error) => recordFailure(delivery, error));
  if (!message) return;
  const channelId = message.channel_id ?? schedule.channelId;
  await markSent(db, post, { channelId, messageId: message.id, sentAt: now() });
  log.info({ serverId, kind, number }, "posted");
  if (schedule.thread) await openThread(delivery, channelId, message.id);
}
