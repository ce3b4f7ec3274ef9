import type { RecipeName } from "@gridwright/generator";
import { sql } from "kysely";
import { dateOf } from "../daily/calendar.ts";
import { type Database, flag, type Tables } from "./schema.ts";
import { registerServer } from "./servers.ts";

export type Result = Readonly<Tables["results"]>;
export type Standing = Readonly<Tables["standings"]>;
export type Named<Row> = Row & { readonly name: string | null };

const PERIODS = ["week", "month", "all-time"] as const;
export type Period = (typeof PERIODS)[number];

const PERIOD_FORMATS: Record<Period, string> = {
  week: "kkkk-'W'WW",
  month: "yyyy-MM",
  "all-time": "'all'",
};

export function periodKey(period: Period, number: number): string {
  return dateOf(number).toFormat(PERIOD_FORMATS[period]);
}

export function isUnaided({ hints, helped }: Pick<Result, "hints" | "helped">): boolean {
  return hints === 0 && helped === 0;
}

function standingsFrom(result: Result): Standing[] {
  const { serverId, userId, number, elapsedMs: totalMs } = result;
  const totals = { serverId, userId, solved: 1, unaided: flag(isUnaided(result)), totalMs };
  return PERIODS.map((period) => periodKey(period, number)).flatMap((period) => [
    { ...totals, period, kind: "all" },
    { ...totals, period, kind: result.kind },
  ]);
}

/** Call it within a transaction. A second result for the same daily changes nothing. */
export async function recordResult(tx: Database, result: Result): Promise<void> {
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto("results")
    .values(result)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) return;

  const { serverId, kind, number } = result;
  await registerServer(tx, serverId);
  const day = tx.insertInto("solvedDays").values({ serverId, kind, number });
  await day.onConflict((conflict) => conflict.doNothing()).execute();
  // Copying out an answer must be no way up the longer tables.
  if (result.helped) return;
  await tx
    .insertInto("standings")
    .values(standingsFrom(result))
    .onConflict((conflict) =>
      conflict.columns(["serverId", "kind", "period", "userId"]).doUpdateSet({
        solved: sql`standings.solved + excluded.solved`,
        unaided: sql`standings.unaided + excluded.unaided`,
        totalMs: sql`standings.total_ms + excluded.total_ms`,
      }),
    )
    .execute();
}

/** What a group streak rests on. It is one query, since every scheduled post needs it. */
export async function serverDays(
  db: Database,
  serverId: string,
  kind: RecipeName | "all",
): Promise<{ solved: number[]; excused: number[] }> {
  const ofKind = kind === "all" ? sql`` : sql`and kind = ${kind}`;
  const { rows } = await sql<{ number: number; isSolved: number }>`
    select number, 1 as is_solved from solved_days where server_id = ${serverId} ${ofKind}
    union all select number, 0 from excused_days where server_id = ${serverId}`.execute(db);
  const numbers = (isSolved: number) =>
    rows.filter((row) => row.isSolved === isSolved).map(({ number }) => number);
  return { solved: numbers(1), excused: numbers(0) };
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
