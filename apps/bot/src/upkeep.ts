import type { Bot } from "./bot.ts";
import { numbersPossiblyLive } from "./daily/calendar.ts";
import { EXCUSING_DOWNTIME } from "./daily/streaks.ts";
import { isConnected } from "./discord/client.ts";
import { forgetMarksBefore } from "./storage/deletion-marks.ts";
import { forgetLobbiesBefore } from "./storage/races.ts";
import { findRow, insertNew, upsert } from "./storage/rows.ts";
import { forgetServersRemovedBefore } from "./storage/servers.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

/** docs/privacy.md promises these. A note about a daily outlasts that daily in every zone. */
const KEPT_FOR = { removedServer: 30 * DAY, idlePractice: 30 * DAY, paste: 7 * DAY, note: 4 * DAY };

async function forgetOldData({ db, log, now, clock }: Bot): Promise<void> {
  // A clock that has jumped ahead would make everything look old.
  if (await clock.isWrong()) return;
  const ago = (what: keyof typeof KEPT_FOR) => now() - KEPT_FOR[what];
  const deletions = [
    db.deleteFrom("pastes").where("createdAt", "<", ago("paste")),
    db.deleteFrom("games").where("number", "is", null).where("updatedAt", "<", ago("idlePractice")),
    db.deleteFrom("sightings").where("seenAt", "<", ago("note")),
    db.deleteFrom("shares").where("sharedAt", "<", ago("note")),
    db.deleteFrom("announcements").where("createdAt", "<", ago("note")),
    db.deleteFrom("removedResults").where("number", "<", numbersPossiblyLive(now())[0] - 1),
  ];
  for (const deletion of deletions) await deletion.execute();
  await forgetMarksBefore(db, ago("note"));
  await forgetLobbiesBefore(db, ago("note"));
  const servers = await forgetServersRemovedBefore(db, ago("removedServer"));
  if (servers > 0) log.info({ servers }, "deleted the data of servers that removed the bot");
}

/** Notes that players are being served, and any long gap since any process last served them. */
function heartbeat({ db, client, now }: Bot): () => Promise<void> {
  const key = "heartbeat";
  let unbroken = false;
  return async () => {
    const resuming = !unbroken;
    unbroken = false;
    if (!isConnected(client)) return;
    const last = resuming && (await findRow(db, "meta", { key }));
    if (last && now() - Number(last.value) >= EXCUSING_DOWNTIME) {
      await insertNew(db, "outages", { startedAt: Number(last.value), endedAt: now() });
    }
    // An outage cannot include a moment at which the bot is serving. A wrong clock recorded it.
    const soon = now() + MINUTE;
    await db
      .deleteFrom("outages")
      .where("startedAt", "<", soon)
      .where("endedAt", ">", soon)
      .execute();
    await upsert(db, "meta", { key, value: String(now()) });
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
