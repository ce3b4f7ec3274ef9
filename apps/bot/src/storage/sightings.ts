import type { DailyId } from "./boards.ts";
import { findDailyGame } from "./games.ts";
import type { Database } from "./schema.ts";

/** Notes that a player was shown this daily's board. The first time stands. */
export async function noteSighting(
  db: Database,
  userId: string,
  { kind, number }: DailyId,
  seenAt: number,
): Promise<void> {
  const insert = db.insertInto("sightings").values({ userId, kind, number, seenAt });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function firstSighting(
  db: Database,
  userId: string,
  { kind, number }: DailyId,
): Promise<number | null> {
  const query = db
    .selectFrom("sightings")
    .select("seenAt")
    .where((row) => row.and({ userId, kind, number }));
  return (await query.executeTakeFirst())?.seenAt ?? null;
}

/** While a player's clock is stopped, the board must be shown to them nowhere. */
export async function isPaused(db: Database, userId: string, daily: DailyId): Promise<boolean> {
  return Boolean((await findDailyGame(db, userId, daily))?.pausedAt);
}
