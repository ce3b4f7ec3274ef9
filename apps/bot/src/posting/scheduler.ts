import { setImmediate as yieldToTaps } from "node:timers/promises";
import type { Background } from "../background.ts";
import type { Bot } from "../bot.ts";
import { nextDayStart, numberAt } from "../daily/calendar.ts";
import { claimPost, queuePosts } from "../storage/posts.ts";
import { advanceSchedule, dueSchedules } from "../storage/schedules.ts";
import { deliver, LEASE } from "./deliver.ts";
import type { PacedApi } from "./paced-api.ts";

const POLL_MS = 400;
const SERVERS_AT_ONCE = 200;
/** Many, so that channels which never answer cannot use up the places. */
const MAX_IN_FLIGHT = 500;
const MAX_BACKLOG_MS = 200;

/** Queues today's posts for the servers whose time has come. Days that were missed stay missed. */
async function plan({ db, now }: Bot): Promise<void> {
  for (const schedule of await dueSchedules(db, now(), SERVERS_AT_ONCE)) {
    const time = now();
    await db.transaction().execute(async (tx) => {
      if (await advanceSchedule(tx, schedule, nextDayStart(schedule, time))) {
        await queuePosts(tx, schedule, numberAt(schedule, time), schedule.nextPostAt ?? time);
      }
    });
    await yieldToTaps();
  }
}

/** Claims posts only as fast as they can go, which leaves the rest for other processes. */
function sender(bot: Bot, api: PacedApi, background: Background): () => Promise<void> {
  let inFlight = 0;
  return async () => {
    while (!background.stopping) {
      if (inFlight < MAX_IN_FLIGHT && api.backlogMs < MAX_BACKLOG_MS) {
        const post = await claimPost(bot.db, bot.now(), bot.now() + LEASE);
        if (!post) return;
        inFlight++;
        background.start("a post", () => deliver(bot, api, post).finally(() => inFlight--));
      }
      await background.rest(api.spacingMs / 4);
    }
  };
}

/** Any number of processes may do this over one database. */
export function startPosting(bot: Bot, api: PacedApi, background: Background): void {
  background.repeat("planning posts", POLL_MS, () => plan(bot));
  background.repeat("sending posts", POLL_MS, sender(bot, api, background));
}
