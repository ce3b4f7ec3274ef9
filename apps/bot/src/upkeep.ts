import type { Bot } from "./bot.ts";
import { EXCUSING_DOWNTIME } from "./daily/streaks.ts";
import { isConnected } from "./discord/client.ts";
import { forgetPracticeBefore } from "./storage/games.ts";
import {
  forgetOutagesAround,
  lastHeartbeat,
  recordHeartbeat,
  recordOutage,
} from "./storage/outages.ts";
import { forgetPastesBefore } from "./storage/pastes.ts";
import { forgetServersRemovedBefore } from "./storage/servers.ts";
import { forgetSpentBefore } from "./storage/spent.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

/** docs/privacy.md promises these. */
const KEPT_FOR = {
  removedServer: 30 * DAY,
  idlePractice: 30 * DAY,
  paste: 7 * DAY,
  spent: 4 * DAY,
};

async function forgetOldData({ db, log, now, clock }: Bot): Promise<void> {
  // A clock that has jumped ahead would make everything look old.
  if (await clock.isWrong()) return;
  await forgetPastesBefore(db, now() - KEPT_FOR.paste);
  await forgetSpentBefore(db, now() - KEPT_FOR.spent);
  await forgetPracticeBefore(db, now() - KEPT_FOR.idlePractice);
  const servers = await forgetServersRemovedBefore(db, now() - KEPT_FOR.removedServer);
  if (servers > 0) log.info({ servers }, "deleted the data of servers that removed the bot");
}

/** Notes that players are being served, and any long gap since they last were. */
function heartbeat({ db, client, now }: Bot): () => Promise<void> {
  let unbroken = false;
  return async () => {
    const resuming = !unbroken;
    unbroken = false;
    if (!isConnected(client)) return;
    const startedAt = resuming ? await lastHeartbeat(db) : null;
    if (startedAt !== null && now() - startedAt >= EXCUSING_DOWNTIME) {
      await recordOutage(db, { startedAt, endedAt: now() });
    }
    await forgetOutagesAround(db, now() + MINUTE);
    await recordHeartbeat(db, now());
    unbroken = true;
  };
}

export async function startUpkeep(bot: Bot): Promise<void> {
  const { background, clock, log } = bot;
  const beat = heartbeat(bot);
  // Before any post, whose group streak must already allow for the outage that has just ended.
  await beat();
  background.repeat("the heartbeat", MINUTE, beat);
  background.repeat("comparing clocks", MINUTE, async () => {
    if (!(await clock.isWrong())) return;
    log.warn({ aheadByMs: await clock.error() }, "this machine's clock differs from Discord's");
  });
  background.repeat("deleting old data", HOUR, () => forgetOldData(bot));
}
