import type { Bot } from "../bot.ts";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { editPosts } from "../posting/edits.ts";
import { followRaces } from "../race/follow.ts";
import { forgetLobbiesBefore } from "../storage/races.ts";
import { DAY, HOUR, SECOND } from "../time.ts";
import { sendReminders } from "./reminders.ts";
import { streakBackfill } from "./streaks.ts";

/** docs/privacy.md promises this. A daily is live somewhere for less than that. */
const NOTES_KEPT_FOR = 4 * DAY;

async function forgetOldNotes({ db, now, clock }: Bot): Promise<void> {
  if (await clock.isWrong()) return;
  const before = now() - NOTES_KEPT_FOR;
  await db.deleteFrom("sightings").where("seenAt", "<", before).execute();
  await db.deleteFrom("shares").where("sharedAt", "<", before).execute();
  await db.deleteFrom("announcements").where("createdAt", "<", before).execute();
  const oldestLive = Math.min(...numbersPossiblyLive(now()));
  await db
    .deleteFrom("removedResults")
    .where("number", "<", oldestLive - 1)
    .execute();
  await forgetLobbiesBefore(db, before);
}

/** Any number of processes may do this over one database. */
export function startClub(bot: Bot): void {
  const { background } = bot;
  background.repeat("editing posts", SECOND, () => editPosts(bot));
  background.repeat("following races", SECOND / 2, () => followRaces(bot));
  background.repeat("sending reminders", 20 * SECOND, () => sendReminders(bot));
  background.repeat("counting older streaks", SECOND / 4, streakBackfill(bot));
  background.repeat("deleting old notes", HOUR, () => forgetOldNotes(bot));
}
