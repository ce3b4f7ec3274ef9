import { type RawBuilder, sql } from "kysely";
import { type Period, periodKey } from "../daily/periods.ts";
import type { DailyId } from "./boards.ts";
import type { Named, Result } from "./results.ts";
import type { Database, Tables } from "./schema.ts";
import type { Standing } from "./standings.ts";

export type Placed<Row> = Named<Row> & { readonly place: number };

export interface Ranking<Row> {
  /** Best first, after the first `skipped`. */
  top(limit: number, skipped?: number): Promise<Placed<Row>[]>;
  size(): Promise<number>;
  placeOf(userId: string): Promise<Placed<Row> | null>;
}

type Sql = RawBuilder<unknown>;

interface RankingQuery<Row> {
  /** A table, with the condition that picks the source. */
  readonly source: Sql;
  readonly order: Sql;
  /** The condition for being ranked above this row. */
  ahead(row: Row): Sql;
}

const NAME = sql`(select name from players where id = user_id) as name`;

async function countOf(db: Database, rows: Sql): Promise<number> {
  const query = sql<{ count: number }>`select count(*) as count from ${rows}`;
  return (await query.execute(db)).rows[0].count;
}

function ranking<Row>(db: Database, { source, order, ahead }: RankingQuery<Row>): Ranking<Row> {
  const rows = async (ending: Sql) => {
    const query = sql<Named<Row>>`
      select chosen.*, ${NAME}
      from (select * from ${source} ${ending}) as chosen order by ${order}`;
    return (await query.execute(db)).rows;
  };
  return {
    async top(limit, skipped = 0) {
      const found = await rows(sql`order by ${order} limit ${limit} offset ${skipped}`);
      return found.map((row, index) => ({ ...row, place: skipped + index + 1 }));
    },
    size: () => countOf(db, source),
    async placeOf(userId) {
      const [own] = await rows(sql`and user_id = ${userId}`);
      return own
        ? { ...own, place: 1 + (await countOf(db, sql`${source} and ${ahead(own)}`)) }
        : null;
    },
  };
}

interface Turnout {
  readonly solvers: number;
  readonly unaided: number;
  readonly timedSolvers: number;
}

/** One daily: those with a time, by fewest hints and then time; then the untimed; then the helped. */
export function dayRanking(db: Database, serverId: string, { kind, number }: DailyId) {
  const source = sql`results where server_id = ${serverId} and kind = ${kind} and number = ${number}`;
  const query: RankingQuery<Result> = {
    source,
    order: sql`helped, timed desc, hints, elapsed_ms, user_id`,
    ahead: (own) => sql`
      (helped, -timed, hints, elapsed_ms, user_id)
      < (${own.helped}, ${-own.timed}, ${own.hints}, ${own.elapsedMs}, ${own.userId})`,
  };
  const counts = sql<Turnout>`
    select count(*) as solvers, count(*) filter (where helped = 0 and hints = 0) as unaided,
      count(*) filter (where helped = 0 and timed = 1) as timed_solvers
    from ${source}`;
  return {
    ...ranking(db, query),
    turnout: async () => (await counts.execute(db)).rows[0],
    /** `top` and `turnout` in one query, since every scheduled post needs them. */
    async summary(limit: number) {
      const { rows } = await sql<Named<Result> & Turnout>`
        select chosen.*, ${NAME}, turnout.*
        from (select * from ${source} order by ${query.order} limit ${limit}) as chosen
        cross join (${counts}) as turnout order by ${query.order}`.execute(db);
      const { solvers = 0, unaided = 0 } = rows.at(0) ?? {};
      return { solvers, unaided, top: rows.map((row, index) => ({ place: index + 1, ...row })) };
    },
    slowerThan: ({ elapsedMs }: Result) =>
      countOf(db, sql`${source} and helped = 0 and timed = 1 and elapsed_ms > ${elapsedMs}`),
  };
}

/** Puts those without a median after those with one. */
const NO_MEDIAN = Number.MAX_SAFE_INTEGER;

/** The period that holds day `number`: most points, then most wins, then least median time. */
export function periodRanking(
  db: Database,
  serverId: string,
  { kind, period, number }: { kind: Standing["kind"]; period: Period; number: number },
): Ranking<Standing> {
  const key = periodKey(period, number);
  const median = sql`coalesce(median_ms, ${sql.lit(NO_MEDIAN)})`;
  return ranking<Standing>(db, {
    source: sql`standings where server_id = ${serverId} and kind = ${kind} and period = ${key}`,
    order: sql`points desc, wins desc, ${median}, user_id`,
    ahead: (own) => sql`
      (-points, -wins, ${median}, user_id)
      < (${-own.points}, ${-own.wins}, ${own.medianMs ?? NO_MEDIAN}, ${own.userId})`,
  });
}

/** A server's running streaks. One with `n` freezes runs if its last solve is from `cutoffs[n]` on. */
export function streakRanking(db: Database, serverId: string, cutoffs: readonly number[]) {
  const isRunning = cutoffs.map(
    (day, freezes) => sql`freezes = ${freezes} and last_number >= ${day}`,
  );
  return ranking<Tables["streaks"]>(db, {
    source: sql`streaks where (${sql.join(isRunning, sql` or `)}) and user_id in (
      select user_id from standings where server_id = ${serverId} and kind = 'all' and period = 'all')`,
    order: sql`days desc, best desc, user_id`,
    ahead: (own) => sql`(-days, -best, user_id) < (${-own.days}, ${-own.best}, ${own.userId})`,
  });
}
