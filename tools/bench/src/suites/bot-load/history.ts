import {
  type Database,
  databaseLocation,
  isPostgres,
  numberAt,
  openDatabase,
  PERIODS,
  periodKey,
  saveSchedule,
} from "@gridwright/bot/internal";
import type { Guild } from "@gridwright/stand-in";
import { sql } from "kysely";
import type { Cleanups } from "./database.ts";

const DAYS = 25;
const SMALL_SERVER_PLAYERS = 9;
/** At two kinds a day, the large server then has half of the results. */
const LARGE_SERVER_PLAYERS_PER_SERVER = 4;
const FIRST_PLAYER_ID = 10 ** 15;

function series(name: string, first: number, last: number) {
  return sql.raw(`(
    with recursive series(n) as (select ${first} union all select n + 1 from series where n < ${last})
    select n from series) as ${name}`);
}

/** A zone in which it is about noon, so that no run meets the change of date. */
function noonZone(): string {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}

async function addSchedules(db: Database, guilds: readonly Guild[], zone: string): Promise<number> {
  const calendar = { postTime: "00:00", zone, leastNumber: 1 };
  for (const { id: serverId, channelId } of guilds) {
    await saveSchedule(db, { serverId, channelId, ...calendar, kinds: ["queens"] });
  }
  return numberAt(calendar, Date.now());
}

/** Player `n` is slower than those before, and takes no fewer hints, so their place is `n`. */
async function addResults(db: Database, largeId: string, players: number, today: number) {
  const large = sql.lit(largeId);
  const idFrom = (first: unknown) => sql`cast(${first} + player.n as text)`;
  const ownId = idFrom(sql.lit(FIRST_PLAYER_ID));
  const days = series("days", today - DAYS + 1, today);
  const points = sql`case when player.n = 1 then 10 when player.n = 2 then 8 when player.n < 8 then 9 - player.n else 1 end`;
  const outcome = sql`20000 + 30 * player.n + days.n % 29, 3 * player.n / ${sql.lit(players)}, 0, 0, ${points}`;
  const results = sql`results (server_id, kind, number, user_id, elapsed_ms, hints, helped, solved_at, points)`;
  await sql`
    insert into players (id, name, preferences)
    select ${ownId}, 'Player ' || player.n, '{}' from ${series("player", 1, players)}`.execute(db);
  await sql`
    insert into streaks
    select ${ownId}, ${sql.lit(DAYS)}, ${sql.lit(DAYS)}, 2, ${sql.lit(today)} from ${series("player", 1, players)}`.execute(
    db,
  );
  for (const kind of ["queens", "sudoku"]) {
    await sql`
      insert into ${results} select ${large}, ${sql.lit(kind)}, days.n, ${ownId}, ${outcome}
      from ${days} cross join ${series("player", 1, players)}`.execute(db);
  }
  await sql`
    insert into ${results}
    select id, 'queens', days.n, ${idFrom(sql`cast(id as bigint)`)}, ${outcome}
    from servers cross join ${days} cross join ${series("player", 1, SMALL_SERVER_PLAYERS)}
    where id <> ${large}`.execute(db);
}

/** The standings of the periods that hold today. These times are so even that the mean is the median. */
async function addTotals(db: Database, today: number): Promise<void> {
  const numbers = Array.from({ length: DAYS }, (_, ago) => today - ago);
  for (const period of PERIODS) {
    const key = periodKey(period, today);
    const first = Math.min(...numbers.filter((number) => periodKey(period, number) === key));
    await sql`
      insert into standings
      select server_id, kind, ${sql.lit(key)}, user_id,
        sum(points), count(*) filter (where points = 10), count(*), cast(avg(elapsed_ms) as bigint)
      from results where number >= ${first} group by server_id, kind, user_id`.execute(db);
  }
  await sql`
    insert into standings
    select server_id, 'all', period, user_id, sum(points), sum(wins), sum(solved), max(median_ms)
    from standings group by server_id, period, user_id`.execute(db);
  await sql`insert into solved_days select distinct server_id, kind, number from results`.execute(
    db,
  );
}

export interface History {
  readonly db: Database;
  readonly zone: string;
  readonly today: number;
  readonly results: number;
  readonly largeServerResults: number;
  /** The player whose place is slowest to find. */
  readonly last: { readonly id: string; readonly place: number };
}

/** Paused schedules and 25 days of results. The first server is the large one. */
export async function fill(
  url: string,
  guilds: readonly Guild[],
  cleanups: Cleanups,
): Promise<History> {
  const db = await openDatabase(databaseLocation(url));
  cleanups.push(() => db.destroy());
  const players = guilds.length * LARGE_SERVER_PLAYERS_PER_SERVER;
  const zone = noonZone();
  const today = await addSchedules(db, guilds, zone);
  await addResults(db, guilds[0].id, players, today);
  await addTotals(db, today);
  // Weeks of upkeep that the engine would otherwise catch up on during the measurement.
  const upkeep = isPostgres(db) ? sql`vacuum analyze` : sql`pragma wal_checkpoint(truncate)`;
  await upkeep.execute(db);

  const all = db.selectFrom("results").select(({ fn }) => fn.countAll<number>().as("count"));
  const large = all.where("serverId", "=", guilds[0].id);
  return {
    db,
    zone,
    today,
    results: (await all.executeTakeFirstOrThrow()).count,
    largeServerResults: (await large.executeTakeFirstOrThrow()).count,
    last: { id: String(FIRST_PLAYER_ID + players), place: players },
  };
}

/**
 * Makes every post due at `dueAt`. Its day is set to begin at the next whole minute, since a post
 * whose day began before the bot started would cost a second request.
 */
export async function makeAllDue({ db, zone, today }: History, dueAt: number): Promise<void> {
  const postTime = new Date(dueAt + 60_000).toLocaleTimeString("en-GB", {
    timeZone: zone,
    timeStyle: "short",
  });
  await db
    .updateTable("schedules")
    .set({ postTime, leastNumber: today, nextPostAt: dueAt })
    .execute();
}

/** Each tap that is applied raises its game's revision by one. */
export async function tapsStored({ db }: History): Promise<number> {
  const games = await db.selectFrom("games").select("revision").execute();
  return games.reduce((sum, { revision }) => sum + revision, 0);
}
