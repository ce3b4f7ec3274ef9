import { type RawBuilder, sql } from "kysely";
import type { DailyId } from "./boards.ts";
import { type Named, type Period, periodKey, type Result, type Standing } from "./results.ts";
import type { Database } from "./schema.ts";

export interface Ranking<Row> {
  /** Best first. */
  top(limit: number): Promise<Named<Row>[]>;
  size(): Promise<number>;
  placeOf(userId: string): Promise<(Named<Row> & { readonly place: number }) | null>;
}

interface Contest<Row> {
  readonly table: "results" | "standings";
  readonly entrants: RawBuilder<unknown>;
  /** It follows the table's `by_rank` index. */
  readonly order: RawBuilder<unknown>;
  ahead(row: Row): RawBuilder<unknown>;
}

function ranking<Row>(db: Database, contest: Contest<Row>): Ranking<Row> {
  const { entrants, order, ahead } = contest;
  const table = sql.table(contest.table);
  const rows = async (ending: RawBuilder<unknown>) => {
    const query = sql<Named<Row>>`
      select ${table}.*, (select name from players where id = user_id) as name
      from ${table} where ${entrants} ${ending}`;
    return (await query.execute(db)).rows;
  };
  const count = async (condition: RawBuilder<unknown>) => {
    const query = sql<{ count: number }>`select count(*) as count from ${table} where ${condition}`;
    return (await query.execute(db)).rows[0].count;
  };
  return {
    top: (limit) => rows(sql`order by ${order} limit ${limit}`),
    size: () => count(entrants),
    async placeOf(userId) {
      const [own] = await rows(sql`and user_id = ${userId}`);
      return own ? { ...own, place: 1 + (await count(sql`${entrants} and ${ahead(own)}`)) } : null;
    },
  };
}

interface Turnout {
  readonly solvers: number;
  readonly unaided: number;
}

/** One daily: the unaided by time, then by fewest hints, and last those who saw the answer. */
export function dayRanking(
  db: Database,
  serverId: string,
  { kind, number }: DailyId,
): Ranking<Result> & { turnout(): Promise<Turnout> } {
  const entrants = sql`server_id = ${serverId} and kind = ${kind} and number = ${number}`;
  const order = sql`helped, hints, elapsed_ms, user_id`;
  const contest: Contest<Result> = {
    table: "results",
    entrants,
    order,
    ahead: (own) =>
      sql`(${order}) < (${own.helped}, ${own.hints}, ${own.elapsedMs}, ${own.userId})`,
  };
  const counts = sql<Turnout>`
    select count(*) as solvers, count(*) filter (where helped = 0 and hints = 0) as unaided
    from results where ${entrants}`;
  return { ...ranking(db, contest), turnout: async () => (await counts.execute(db)).rows[0] };
}

/** The period that holds day `number`: most unaided solves, then most solves, then least time. */
export function periodRanking(
  db: Database,
  serverId: string,
  { kind, period, number }: { kind: Standing["kind"]; period: Period; number: number },
): Ranking<Standing> {
  const key = periodKey(period, number);
  return ranking<Standing>(db, {
    table: "standings",
    entrants: sql`server_id = ${serverId} and kind = ${kind} and period = ${key}`,
    order: sql`unaided desc, solved desc, total_ms, user_id`,
    ahead: (own) => sql`
      (-unaided, -solved, total_ms, user_id)
      < (${-own.unaided}, ${-own.solved}, ${own.totalMs}, ${own.userId})`,
  });
}
