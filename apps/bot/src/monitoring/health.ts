import type { RequestListener } from "node:http";
import { collectDefaultMetrics, Gauge } from "prom-client";
import type { Bot } from "../bot.ts";
import { isConnected } from "../discord/client.ts";
import { probeWrite } from "../storage/meta.ts";
import { MINUTE, SECOND, within } from "../time.ts";
import { sendJson } from "../web/listen.ts";

/** Longer than the posts of the busiest minute take to go out. */
const OVERDUE_AFTER = 15 * MINUTE;
const CHECK_TIMEOUT = 3 * SECOND;

/** Posts that nothing has queued or taken up. One that waits for Discord is due in the future. */
async function hasOverduePosts({ db, now }: Bot): Promise<boolean> {
  const longAgo = now() - OVERDUE_AFTER;
  const unplanned = db
    .selectFrom("schedules")
    .innerJoin("servers", "servers.id", "schedules.serverId")
    .select("serverId")
    .where("removedAt", "is", null)
    .where("nextPostAt", "<", longAgo);
  const unclaimed = db
    .selectFrom("posts")
    .select("serverId")
    .where("state", "=", "due")
    // "Post now" jumps the queue with a time of zero or less.
    .where("dueAt", ">", 0)
    .where("dueAt", "<", longAgo);
  return (await unplanned.unionAll(unclaimed).limit(1).execute()).length > 0;
}

/** A check that fails or hangs gives `otherwise`. */
function settled(check: Promise<boolean>, otherwise: boolean): Promise<boolean> {
  return within(CHECK_TIMEOUT, check, otherwise).catch(() => otherwise);
}

async function runChecks(bot: Bot) {
  const { client, db, monitor, clock } = bot;
  const written = probeWrite(db).then(() => true);
  const [canWrite, isOverdue, isClockWrong] = await Promise.all([
    settled(written, false),
    settled(hasOverduePosts(bot), true),
    settled(clock.isWrong(), false),
  ]);
  return {
    gateway: isConnected(client),
    database: canWrite && monitor.recentQueryFailure === undefined,
    posts: !isOverdue && !monitor.hasFailingPosts,
    clock: !isClockWrong,
  };
}

function addGauges(bot: Bot): void {
  const { monitor, client, workers, clock } = bot;
  const gauge = (name: string, help: string, read: () => number | Promise<number>) =>
    new Gauge({
      ...monitor.describe(name, help),
      async collect() {
        this.set(await read());
      },
    });
  gauge("servers", "Servers on this process's shards.", () => client.guilds.cache.size);
  gauge("quick_tasks", "Hints, boards and pictures in hand.", () => workers.quick.pending);
  gauge("paste_tasks", "Tasks for pasted puzzles in hand.", () => workers.pasteTasks);
  const clockError = async () => ((await clock.error()) ?? 0) / SECOND;
  gauge("clock_error_seconds", "How far the clock is ahead of Discord's.", clockError);
  new Gauge({
    ...monitor.describe("healthy", "1 for each check of /health that passes, and otherwise 0."),
    labelNames: ["check"],
    async collect() {
      for (const [check, passes] of Object.entries(await runChecks(bot))) {
        this.set({ check }, Number(passes));
      }
    },
  });
  collectDefaultMetrics({ register: monitor.registry });
}

/** `/metrics` for Prometheus. Any other path answers 200 if every check passes, or else 503. */
export function healthAndMetrics(bot: Bot): RequestListener {
  const { monitor, workers } = bot;
  addGauges(bot);
  return async (request, response) => {
    if (request.url?.startsWith("/metrics")) {
      const text = await monitor.registry.metrics();
      response.writeHead(200, { "content-type": monitor.registry.contentType }).end(text);
      return;
    }
    const checks = await runChecks(bot);
    const healthy = Object.values(checks).every(Boolean);
    const queued = workers.quick.pending + workers.pasteTasks;
    sendJson(response, healthy ? 200 : 503, { healthy, ...checks, queued });
  };
}
