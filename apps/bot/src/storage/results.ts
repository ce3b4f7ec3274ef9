import { sql } from "kysely";
import { PLACE_POINTS, pointsFor } from "../daily/points.ts";
import { markOutdated } from "./posts.ts";
import { dayRanking } from "./rankings.ts";
import { deleteRows, findRow, findRows, insertNew, updateRows } from "./rows.ts";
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
    await updateRows(tx, "results", keyOf(result), { points });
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
  if (await findRow(tx, "removedResults", keyOf(result))) return false;
  const points = pointsFor(result, Infinity);
  if (!(await insertNew(tx, "results", { ...result, points }))) return false;
  await insertNew(tx, "solvedDays", { serverId, kind, number });
  await rescore(tx, result);
  return true;
}

/** Call it within a transaction. Those below move up. */
export async function deleteResult(tx: Database, id: ResultId): Promise<void> {
  await lockServer(tx, id.serverId);
  await deleteRows(tx, "results", keyOf(id));
  await deleteRows(tx, "announcements", keyOf(id));
  await rescore(tx, id);
}

/** An admin's removal, which lasts. */
export async function removeResult(db: Database, id: ResultId): Promise<void> {
  const { serverId, kind, number } = id;
  await db.transaction().execute(async (tx) => {
    await deleteResult(tx, id);
    await insertNew(tx, "removedResults", keyOf(id));
    const isLast = (await dayRanking(tx, serverId, id).size()) === 0;
    if (isLast) await deleteRows(tx, "solvedDays", { serverId, kind, number });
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
export async function boardsSolved(db: Database, serverId: string, number: number) {
  return (await findRows(db, "solvedDays", { serverId, number })).map(({ kind }) => kind);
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
