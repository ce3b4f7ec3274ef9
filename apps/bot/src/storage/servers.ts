import { isPostgres } from "./postgres.ts";
import { releaseWarning, stopPosts } from "./posts.ts";
import { deleteRows, findRows, insertNew, updateRows } from "./rows.ts";
import type { Database } from "./schema.ts";

const RANKING_TABLES = [
  "results",
  "standings",
  "solvedDays",
  "announcements",
  "races",
  "racers",
] as const;
const SCHEDULE_TABLES = [
  "schedules",
  "posts",
  "excusedDays",
  "removedResults",
  "champions",
  "reminders",
] as const;
const EXPORTED_TABLES = [
  "posts",
  "excusedDays",
  "removedResults",
  "announcements",
  "champions",
  "racers",
] as const;

export async function registerServer(db: Database, id: string): Promise<void> {
  await insertNew(db, "servers", { id });
}

/** Until the transaction ends, nobody else changes this server's results. */
export async function lockServer(tx: Database, id: string): Promise<void> {
  await registerServer(tx, id);
  // SQLite has one writer anyway.
  if (!isPostgres(tx)) return;
  await tx.selectFrom("servers").select("id").where("id", "=", id).forUpdate().execute();
}

export async function markRemoved(db: Database, id: string, now: number): Promise<void> {
  await updateRows(db, "servers", { id, removedAt: null }, { removedAt: now });
  await stopPosts(db, id);
}

export async function resetRankings(db: Database, serverId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await lockServer(tx, serverId);
    for (const table of RANKING_TABLES) await deleteRows(tx, table, { serverId });
  });
}

/** Deletes all that is kept of the servers that removed the bot before `time`, and counts them. */
export async function forgetServersRemovedBefore(db: Database, time: number): Promise<number> {
  const gone = await db.selectFrom("servers").select("id").where("removedAt", "<=", time).execute();
  for (const { id } of gone) {
    await db.transaction().execute(async (tx) => {
      for (const table of [...RANKING_TABLES, ...SCHEDULE_TABLES]) {
        await tx.deleteFrom(table).where("serverId", "=", id).execute();
      }
      await tx.deleteFrom("shares").where("placeId", "=", id).execute();
      await releaseWarning(tx, id);
      await tx.deleteFrom("servers").where("id", "=", id).execute();
    });
  }
  return gone.length;
}

/** All that is kept of a server, apart from its schedule and results. The rest is derived from those. */
export async function serverRecords(db: Database, serverId: string) {
  const data: Record<string, unknown[]> = {};
  for (const table of EXPORTED_TABLES) data[table] = await findRows(db, table, { serverId });
  // The board of a race that is still open must stay unknown.
  const races = db
    .selectFrom("races")
    .select(["id", "channelId", "messageId", "createdAt", "startsAt", "endedAt"]);
  return {
    ...data,
    races: await races.where("serverId", "=", serverId).execute(),
    shares: await findRows(db, "shares", { placeId: serverId }),
  };
}
