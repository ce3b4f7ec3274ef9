import { setImmediate as yieldToTaps } from "node:timers/promises";
import type { Bot } from "../bot.ts";
import { dayStart, numberAt } from "../daily/calendar.ts";
import { DAILY_KINDS } from "../daily/kinds.ts";
import { postKinds } from "../daily/line-up.ts";
import { claimPosts, type Post, queuePosts } from "../storage/posts.ts";
import { dueSchedules } from "../storage/schedules.ts";
import type { Database } from "../storage/schema.ts";
import { SECOND } from "../time.ts";
import { repairAfterClockJump } from "./clock-repair.ts";
import { deliver, LEASE } from "./deliver.ts";
import { editPosts } from "./edits.ts";

// Both loops work in batches: in a busy process, every trip to the database waits behind the taps.

const POLL_MS = 400;
const CLOCK_CHECK_MS = 2000;
const SERVERS_AT_ONCE = 25;
/** Many, so that channels which never answer cannot use up the places. */
const MAX_IN_FLIGHT = 500;
/** How much sending time one claim takes on. */
const BATCH_MS = 400;

/** Queues today's posts for some servers whose time has come. Days that were missed stay missed. */
async function planSome(tx: Database, now: number): Promise<number> {
  const schedules = await dueSchedules(tx, now, SERVERS_AT_ONCE);
  if (schedules.length === 0) return 0;
  const byNextPost = new Map<number, string[]>();
  const orders = schedules.map((schedule) => {
    const { serverId, nextPostAt } = schedule;
    const number = numberAt(schedule, now);
    const tomorrow = dayStart(schedule, number + 1);
    byNextPost.set(tomorrow, [...(byNextPost.get(tomorrow) ?? []), serverId]);
    return { serverId, kinds: postKinds(schedule, number), number, dueAt: nextPostAt ?? now };
  });
  await queuePosts(tx, orders);
  for (const [nextPostAt, ids] of byNextPost) {
    await tx.updateTable("schedules").set({ nextPostAt }).where("serverId", "in", ids).execute();
  }
  return orders.length;
}

async function plan({ db, now, background }: Bot): Promise<void> {
  while (!background.stopping) {
    const planned = await db.transaction().execute((tx) => planSome(tx, now()));
    if (planned < SERVERS_AT_ONCE) return;
    await yieldToTaps();
  }
}

function byKind(first: Post, second: Post): number {
  const kinds: readonly string[] = DAILY_KINDS;
  return kinds.indexOf(first.kind) - kinds.indexOf(second.kind);
}

/** Claims posts only as fast as they can go, which leaves the rest for other processes. */
function sender(bot: Bot): () => Promise<void> {
  const { api, background } = bot;
  const batch = Math.ceil(BATCH_MS / api.spacingMs);
  let inFlight = 0;
  const dispatch = (post: Post) => {
    inFlight++;
    background.start("a post", async () => {
      try {
        await bot.queues.run(`posts/${post.serverId}`, () => deliver(bot, post));
      } catch (error) {
        bot.monitor.notePost(post, "failed");
        throw error;
      } finally {
        inFlight--;
      }
    });
  };
  return async () => {
    while (!background.stopping) {
      if (inFlight < MAX_IN_FLIGHT && api.backlogMs < BATCH_MS) {
        const posts = await claimPosts(bot.db, bot.now(), bot.now() + LEASE, batch);
        if (posts.length === 0) return;
        posts.sort(byKind).forEach(dispatch);
        if (posts.length < batch) return;
      }
      await background.rest(BATCH_MS / 4);
    }
  };
}

/** Any number of processes may do this over one database. */
export function startPosting(bot: Bot): void {
  const { background } = bot;
  background.repeat("checking the clock", CLOCK_CHECK_MS, () => repairAfterClockJump(bot));
  background.repeat("planning posts", POLL_MS, () => plan(bot));
  background.repeat("sending posts", POLL_MS, sender(bot));
  background.repeat("editing posts", SECOND, () => editPosts(bot));
}
