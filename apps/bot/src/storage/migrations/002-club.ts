import { CompiledQuery, type Kysely, type Migration, sql } from "kysely";
import { DateTime } from "luxon";

// Plain SQL that SQLite and PostgreSQL both take. It uses none of the bot's own code, which may
// change after this migration is released.
const TABLES = `
alter table players add column launch text;

alter table games add column paused_at bigint;
alter table games add column paused_ms bigint not null default 0;
alter table games add column timed integer not null default 1;
alter table games add column race_id text;
create index games_by_race on games (race_id) where race_id is not null;

alter table schedules add column admin_id text;
alter table schedules add column digest integer;
alter table schedules add column rotation integer not null default 0;
alter table schedules add column difficulty text;
alter table schedules add column sealed integer not null default 0;
alter table schedules add column announce text not null default 'off';
alter table schedules add column joinable integer not null default 0;
alter table schedules add column champion_role_id text;
update schedules set digest = 0;

alter table posts add column boards text;
alter table posts add column pictured integer not null default 1;
alter table posts add column threaded integer not null default 0;
alter table posts add column changes integer not null default 0;
alter table posts add column shown integer not null default 0;
alter table posts add column edit_at bigint not null default 0;
update posts set boards = kind,
  threaded = coalesce((select thread from schedules where server_id = posts.server_id), 0)
  where state = 'sent';
create index posts_by_day on posts (server_id, number);
create index posts_to_edit on posts (edit_at) where changes > shown;

drop index results_by_player;
alter table results add column timed integer not null default 1;
alter table results add column posted integer not null default 1;
alter table results add column points integer not null default 1;
create index solved_days_by_day on solved_days (server_id, number);

drop table standings;
create table standings (
  server_id text not null, kind text not null, period text not null, user_id text not null,
  points integer not null, wins integer not null, solved integer not null, median_ms bigint,
  primary key (server_id, kind, period, user_id));

create table removed_results (
  server_id text not null, kind text not null, number integer not null, user_id text not null,
  primary key (server_id, kind, number, user_id));

create table announcements (
  server_id text not null, kind text not null, number integer not null, user_id text not null,
  line text not null, created_at bigint not null,
  primary key (server_id, number, kind, user_id));

create table champions (
  server_id text not null primary key, role_id text, user_id text, failed_on integer);

create table streaks (
  user_id text not null primary key, days integer not null, best integer not null,
  freezes integer not null, last_number integer not null);

create table reminders (
  user_id text not null primary key, server_id text, local_time text not null, zone text not null,
  due_at bigint not null);
create index reminders_by_time on reminders (due_at);

create table sightings (
  user_id text not null, kind text not null, number integer not null, seen_at bigint not null,
  primary key (user_id, kind, number));

create table shares (
  user_id text not null, place_id text not null, subject text not null, content text not null,
  channel_id text, message_id text, shared_at bigint not null,
  primary key (user_id, place_id, subject));

create table races (
  id text not null primary key, server_id text not null, channel_id text not null,
  message_id text, board text not null, created_at bigint not null, starts_at bigint,
  ended_at bigint, rematch_id text, edit_at bigint, shown text);
create index races_by_server on races (server_id, created_at);
create index races_to_edit on races (edit_at) where edit_at is not null;

create table racers (
  race_id text not null, user_id text not null, server_id text not null, joined_at bigint not null,
  place integer, elapsed_ms bigint, hints integer not null, gave_up integer not null,
  progress integer not null,
  primary key (race_id, user_id));
create index racers_by_player on racers (user_id, server_id)`;

/** The old index on rank is in this order, so it goes only afterwards. */
const POINTS = `
create temporary table placed as
select server_id, kind, number, user_id, place from (
  select server_id, kind, number, user_id, row_number() over (
    partition by server_id, kind, number order by helped, hints, elapsed_ms, user_id) as place
  from results) as ordered
where place <= 7;
drop index results_by_rank;
update results set points = case place when 1 then 10 when 2 then 8 else 9 - place end
from placed
where results.server_id = placed.server_id and results.kind = placed.kind
  and results.number = placed.number and results.user_id = placed.user_id;
update results set points = 0 where helped = 1;
drop table placed`;

const INDEXES = `
create index results_by_rank
  on results (server_id, kind, number, helped, timed desc, hints, elapsed_ms, user_id);
create index results_by_player on results (user_id, server_id);
create index standings_by_rank
  on standings (server_id, kind, period, points desc, wins desc, median_ms, user_id);
create index standings_by_player on standings (user_id)`;

async function run(db: Kysely<unknown>, statements: string): Promise<void> {
  for (const statement of statements.split(";")) await sql.raw(statement).execute(db);
}

const ROWS_AT_ONCE = 100;

/** The week, the month and all time, as the standings name them. */
function periodsOf(number: number): string[] {
  const date = DateTime.utc(2024, 1, 1, { locale: "en-GB" }).plus({ days: number - 1 });
  return [date.toFormat("kkkk-'W'WW"), date.toFormat("yyyy-MM"), "all"];
}

type Solve = [kind: string, number: number, elapsedMs: number, points: number];

/** Points, wins, solves and the median time. */
function totalsOf(solves: readonly Solve[]): number[] {
  const times = solves.map(([, , elapsedMs]) => elapsedMs).sort((a, b) => a - b);
  const points = solves.map(([, , , each]) => each);
  const { length } = solves;
  return [
    points.reduce((sum, each) => sum + each),
    points.filter((each) => each === 10).length,
    length,
    Math.floor((times[(length - 1) >> 1] + times[length >> 1]) / 2),
  ];
}

function insertStandings(db: Kysely<unknown>, rows: readonly unknown[][]) {
  let count = 0;
  const tuples = rows.map((row) => `(${row.map(() => `$${++count}`)})`);
  return db.executeQuery(CompiledQuery.raw(`insert into standings values ${tuples}`, rows.flat()));
}

/** Neither engine has a quick median, so each member's solves come here as one list to be counted. */
async function countStandings(db: Kysely<unknown>): Promise<void> {
  const members = await sql<{ server_id: string; user_id: string; solves: string }>`
    select server_id, user_id,
      string_agg('["' || kind || '",' || number || ',' || elapsed_ms || ',' || points || ']', ',') as solves
    from results where helped = 0 group by server_id, user_id order by server_id, user_id`.execute(
    db,
  );
  const periods: string[][] = [];
  const rows: unknown[][] = [];
  for (const { server_id, user_id, solves } of members.rows) {
    const tables: Record<string, Solve[]> = {};
    for (const solve of JSON.parse(`[${solves}]`) as Solve[]) {
      const [kind, number] = solve;
      periods[number] ??= periodsOf(number);
      for (const period of periods[number]) {
        for (const table of [`${kind} ${period}`, `all ${period}`]) {
          tables[table] ??= [];
          tables[table].push(solve);
        }
      }
    }
    for (const [table, counted] of Object.entries(tables)) {
      rows.push([server_id, ...table.split(" "), user_id, ...totalsOf(counted)]);
      if (rows.length === ROWS_AT_ONCE) await insertStandings(db, rows.splice(0));
    }
  }
  if (rows.length > 0) await insertStandings(db, rows);
}

export const club: Migration = {
  async up(db) {
    await run(db, TABLES);
    await run(db, POINTS);
    await countStandings(db);
    await run(db, INDEXES);
  },
};
