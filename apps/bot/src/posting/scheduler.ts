import { setImmediate as yieldToTaps } from "node:timers/promises";
import type { Bot } from "../bot.ts";
import { startClub } from "../club/jobs.ts";
import { dayStart, numberAt } from "../daily/calendar.ts";
import { DAILY_KINDS } from "../daily/kinds.ts";
import { postKinds } from "../daily/line-up.ts";
import { claimPosts, type Post, queuePosts } from "../storage/posts.ts";
import { dueSchedules, setNextPost } from "../storage/schedules.ts";
import type { Database } from "../storage/schema.ts";
import { repairAfterClockJump } from "./clock-repair.ts";
import { deliver, LEASE } from "./deliver.ts";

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
  const orders = schedules.map((schedule) => {
    const number = numberAt(schedule, now);
    const dueAt = schedule.nextPostAt ?? now;
    const kinds = postKinds(schedule, number);
    return {
      serverId: schedule.serverId,
      kinds,
      number,
      dueAt,
      tomorrow: dayStart(schedule, number + 1),
    };
  });
  await queuePosts(tx, orders);
  for (const time of new Set(orders.map(({ tomorrow }) => tomorrow))) {
    const together = orders.filter(({ tomorrow }) => tomorrow === time);
    await setNextPost(
      tx,
      together.map(({ serverId }) => serverId),
      time,
    );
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
  startClub(bot);
}
