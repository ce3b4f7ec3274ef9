import type { DailyId } from "./boards.ts";
import { findDailyGame } from "./games.ts";
import { boardsOf } from "./posts.ts";
import { findRow, insertNew } from "./rows.ts";
import type { Database } from "./schema.ts";

/** Notes that a player, or given its id a whole server, was shown this board. The first time stands. */
export async function noteSighting(
  db: Database,
  userId: string,
  { kind, number }: DailyId,
  seenAt: number,
): Promise<void> {
  await insertNew(db, "sightings", { userId, kind, number, seenAt });
}

export async function firstSighting(db: Database, userId: string, { kind, number }: DailyId) {
  return (await findRow(db, "sightings", { userId, kind, number }))?.seenAt ?? null;
}

/**
 * When the player could first have seen this board without Play: in a message of their own, in a
 * public one in this server, or in an unsealed post here or in another of their servers.
 */
export async function firstOnView(
  db: Database,
  userId: string,
  serverId: string | null,
  daily: DailyId,
): Promise<number> {
  const ownServers = db.selectFrom("results").select("serverId").where("userId", "=", userId);
  const posts = await db
    .selectFrom("posts")
    .innerJoin("schedules", "schedules.serverId", "posts.serverId")
    .selectAll("posts")
    .where((row) => row("posts.serverId", "in", ownServers).or("posts.serverId", "=", serverId))
    .where((row) => row.and({ number: daily.number, sealed: 0 }))
    .execute();
  const times = [
    ...posts.filter((post) => boardsOf(post).includes(daily.kind)).map(({ sentAt }) => sentAt),
    await firstSighting(db, userId, daily),
    serverId === null ? null : await firstSighting(db, serverId, daily),
  ];
  return Math.min(...times.map((time) => time ?? Infinity));
}

/** While a player's clock is stopped, the board must be shown to them nowhere. */
export async function isPaused(db: Database, userId: string, daily: DailyId): Promise<boolean> {
  return Boolean((await findDailyGame(db, userId, daily))?.pausedAt);
}
