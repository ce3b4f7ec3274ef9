import { type Kysely, type Migration, sql } from "kysely";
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

drop index results_by_rank;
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
create index racers_by_player on racers (user_id, server_id);

create table periods (number integer not null, period text not null, primary key (number, period))`;

/** The standings of each kind, or with `'all'` those of all kinds together. */
const standingsOf = (kind: string) => `
insert into standings
select server_id, scope, period, user_id, sum(points), count(*) filter (where points = 10), count(*),
  cast(sum(elapsed_ms) filter (where 2 * place in (total, total + 1, total + 2)) as bigint)
    / count(*) filter (where 2 * place in (total, total + 1, total + 2))
from (
  select server_id, ${kind} as scope, period, user_id, points, elapsed_ms,
    row_number() over member as place,
    count(*) over (member rows between unbounded preceding and unbounded following) as total
  from results join periods using (number) where helped = 0
  window member as (partition by server_id, period, user_id, cast(${kind} as text) order by elapsed_ms)
) as ordered
group by server_id, scope, period, user_id`;

const SCORES = `
update results set points = 0 where helped = 1;
update results set points = case place when 1 then 10 when 2 then 8 else 9 - place end
from (
  select server_id, kind, number, user_id, row_number() over (
    partition by server_id, kind, number order by hints, elapsed_ms, user_id) as place
  from results where helped = 0) as placed
where place <= 7 and results.server_id = placed.server_id and results.kind = placed.kind
  and results.number = placed.number and results.user_id = placed.user_id;
${standingsOf("kind")};
${standingsOf("'all'")};
drop table periods;

create index results_by_rank
  on results (server_id, kind, number, helped, timed desc, hints, elapsed_ms, user_id);
create index results_by_player on results (user_id, server_id);
create index standings_by_rank
  on standings (server_id, kind, period, points desc, wins desc, median_ms, user_id);
create index standings_by_player on standings (user_id)`;

async function run(db: Kysely<unknown>, statements: string): Promise<void> {
  for (const statement of statements.split(";")) await sql.raw(statement).execute(db);
}

/** The two engines have no date functions in common. */
async function listPeriods(db: Kysely<unknown>): Promise<void> {
  const days = await sql<{ number: number }>`select distinct number from results`.execute(db);
  for (const { number } of days.rows) {
    const date = DateTime.utc(2024, 1, 1, { locale: "en-GB" }).plus({ days: number - 1 });
    for (const period of [date.toFormat("kkkk-'W'WW"), date.toFormat("yyyy-MM"), "all"]) {
      await sql`insert into periods values (${number}, ${period})`.execute(db);
    }
  }
}

export const club: Migration = {
  async up(db) {
    await run(db, TABLES);
    await listPeriods(db);
    await run(db, SCORES);
  },
};
