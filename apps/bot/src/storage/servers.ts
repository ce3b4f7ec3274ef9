import { isPostgres } from "./postgres.ts";
import { releaseWarning, stopPosts } from "./posts.ts";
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
  const insert = db.insertInto("servers").values({ id, removedAt: null });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** Until the transaction ends, nobody else changes this server's results. */
export async function lockServer(tx: Database, id: string): Promise<void> {
  await registerServer(tx, id);
  // SQLite has one writer anyway.
  if (!isPostgres(tx)) return;
  await tx.selectFrom("servers").select("id").where("id", "=", id).forUpdate().execute();
}

export function allServers(db: Database) {
  return db.selectFrom("servers").selectAll().execute();
}

export async function markRemoved(db: Database, id: string, now: number): Promise<void> {
  const update = db.updateTable("servers").set({ removedAt: now }).where("id", "=", id);
  await update.where("removedAt", "is", null).execute();
  await stopPosts(db, id);
}

export async function markPresent(db: Database, id: string): Promise<void> {
  await db.updateTable("servers").set({ removedAt: null }).where("id", "=", id).execute();
}

export async function resetRankings(db: Database, serverId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await lockServer(tx, serverId);
    for (const table of RANKING_TABLES) {
      await tx.deleteFrom(table).where("serverId", "=", serverId).execute();
    }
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
export async function serverData(db: Database, serverId: string) {
  const data: Record<string, unknown[]> = {};
  for (const table of EXPORTED_TABLES) {
    data[table] = await db.selectFrom(table).selectAll().where("serverId", "=", serverId).execute();
  }
  // The board of a race that is still open must stay unknown.
  const races = db
    .selectFrom("races")
    .select(["id", "channelId", "messageId", "createdAt", "startsAt", "endedAt"]);
  const shares = db.selectFrom("shares").selectAll().where("placeId", "=", serverId);
  return {
    ...data,
    races: await races.where("serverId", "=", serverId).execute(),
    shares: await shares.execute(),
  };
}
