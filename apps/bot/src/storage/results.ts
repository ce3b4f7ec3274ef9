import { sql } from "kysely";
import type { Series } from "../daily/kinds.ts";
import { PLACE_POINTS, pointsFor } from "../daily/points.ts";
import { markOutdated } from "./posts.ts";
import { dayRanking } from "./rankings.ts";
import type { Database, Tables } from "./schema.ts";
import { lockServer } from "./servers.ts";
import { recountStandings, shiftStandings } from "./standings.ts";

export type Result = Readonly<Tables["results"]>;
export type ResultId = Pick<Result, "serverId" | "kind" | "number" | "userId">;
export type Named<Row> = Row & { readonly name: string | null };

export function isUnaided({ hints, helped }: Pick<Result, "hints" | "helped">): boolean {
  return hints === 0 && helped === 0;
}

function keyOf({ serverId, kind, number, userId }: ResultId): ResultId {
  return { serverId, kind, number, userId };
}

/** Brings points, standings and posts up to date after one result has come or gone. */
async function rescore(tx: Database, changed: ResultId): Promise<void> {
  // One more than the places that score, for the player who has just been pushed out of them.
  const top = await dayRanking(tx, changed.serverId, changed).top(PLACE_POINTS.length + 1);
  for (const [index, result] of top.entries()) {
    const points = pointsFor(result, index + 1);
    if (points === result.points) continue;
    await tx
      .updateTable("results")
      .set({ points })
      .where((row) => row.and(keyOf(result)))
      .execute();
    await shiftStandings(tx, result, points);
  }
  await recountStandings(tx, changed);
  await markOutdated(tx, changed.serverId, changed);
}

type NewResult = Omit<Result, "points" | "timed" | "posted"> & Partial<Result>;

/** Call it within a transaction. False if the player has, or has had, a result for this daily. */
export async function recordResult(tx: Database, given: NewResult): Promise<boolean> {
  const result = { timed: 1, posted: 1, ...given } as const;
  const { serverId, kind, number } = result;
  await lockServer(tx, serverId);
  const removed = tx
    .selectFrom("removedResults")
    .selectAll()
    .where((row) => row.and(keyOf(result)));
  if (await removed.executeTakeFirst()) return false;
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto("results")
    .values({ ...result, points: pointsFor(result, Infinity) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) return false;
  const day = tx.insertInto("solvedDays").values({ serverId, kind, number });
  await day.onConflict((conflict) => conflict.doNothing()).execute();
  await rescore(tx, result);
  return true;
}

/** Call it within a transaction. Those below move up. */
export async function deleteResult(tx: Database, id: ResultId): Promise<void> {
  await lockServer(tx, id.serverId);
  for (const table of ["results", "announcements"] as const) {
    await tx
      .deleteFrom(table)
      .where((row) => row.and(keyOf(id)))
      .execute();
  }
  await rescore(tx, id);
}

/** An admin's removal, which lasts. */
export async function removeResult(db: Database, id: ResultId): Promise<void> {
  const { serverId, kind, number } = id;
  await db.transaction().execute(async (tx) => {
    await deleteResult(tx, id);
    const mark = tx.insertInto("removedResults").values(keyOf(id));
    await mark.onConflict((conflict) => conflict.doNothing()).execute();
    if ((await dayRanking(tx, serverId, id).size()) > 0) return;
    await tx
      .deleteFrom("solvedDays")
      .where((row) => row.and({ serverId, kind, number }))
      .execute();
  });
}

/** All that a group streak rests on. It is one query, since every scheduled post needs it. */
export async function serverDays(db: Database, serverId: string, last: number) {
  const { rows } = await sql<{ source: string; first: number; second: number }>`
    select distinct 'solved' as source, number as first, 0 as second from solved_days
    where server_id = ${serverId} and number <= ${last}
    union all select 'excused', number, 0 from excused_days where server_id = ${serverId}
    union all select 'outage', started_at, ended_at from outages`.execute(db);
  const from = (wanted: string) => rows.filter(({ source }) => source === wanted);
  return {
    solved: from("solved").map(({ first }) => first),
    excused: from("excused").map(({ first }) => first),
    outages: from("outage").map(({ first, second }) => ({ startedAt: first, endedAt: second })),
  };
}

/** The boards that anyone in the server solved on a day. */
export async function boardsSolved(
  db: Database,
  serverId: string,
  number: number,
): Promise<Series[]> {
  const query = db
    .selectFrom("solvedDays")
    .select("kind")
    .where((row) => row.and({ serverId, number }));
  return (await query.execute()).map(({ kind }) => kind);
}

export async function firstSolvedDay(db: Database, serverId: string): Promise<number | null> {
  const query = db.selectFrom("solvedDays").select("number").where("serverId", "=", serverId);
  return (await query.orderBy("number").limit(1).executeTakeFirst())?.number ?? null;
}

/** A server's results in the order of their key, a page at a time. */
export async function* resultPages(db: Database, serverId: string): AsyncIterable<Named<Result>[]> {
  const ordered = db
    .selectFrom("results")
    .leftJoin("players", "players.id", "results.userId")
    .selectAll("results")
    .select("name")
    .where("serverId", "=", serverId)
    .orderBy(sql`kind, number, user_id`)
    .limit(1000);
  let rows = await ordered.execute();
  while (rows.length > 0) {
    yield rows;
    const { kind, number, userId } = rows[rows.length - 1];
    const later = sql<boolean>`(kind, number, user_id) > (${kind}, ${number}, ${userId})`;
    rows = await ordered.where(later).execute();
  }
}
