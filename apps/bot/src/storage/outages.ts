import type { Database, Tables } from "./schema.ts";

export type Outage = Tables["outages"];

const HEARTBEAT = "heartbeat";

/** When any process was last known to be serving. */
export async function lastHeartbeat(db: Database): Promise<number | null> {
  const query = db.selectFrom("meta").select("value").where("key", "=", HEARTBEAT);
  const row = await query.executeTakeFirst();
  return row ? Number(row.value) : null;
}

export async function recordHeartbeat(db: Database, now: number): Promise<void> {
  const value = String(now);
  await db
    .insertInto("meta")
    .values({ key: HEARTBEAT, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}

export async function recordOutage(db: Database, outage: Outage): Promise<void> {
  const insert = db.insertInto("outages").values(outage);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** An outage cannot include a moment at which the bot is serving. A wrong clock recorded it. */
export async function forgetOutagesAround(db: Database, time: number): Promise<void> {
  await db
    .deleteFrom("outages")
    .where("startedAt", "<", time)
    .where("endedAt", ">", time)
    .execute();
}

export function allOutages(db: Database): Promise<Outage[]> {
  return db.selectFrom("outages").selectAll().execute();
}
