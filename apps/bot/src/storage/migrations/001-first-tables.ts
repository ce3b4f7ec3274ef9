import { type Migration, sql } from "kysely";

// Plain SQL that SQLite and PostgreSQL both take.
const STATEMENTS = `
create table meta (key text not null primary key, value text not null);

create table boards (
  kind text not null, number integer not null,
  puzzle text not null, solution text not null, difficulty text not null, generator integer not null,
  primary key (kind, number));

create table outages (started_at bigint not null primary key, ended_at bigint not null);

create table servers (id text not null primary key, removed_at bigint);

create table schedules (
  server_id text not null primary key, channel_id text not null,
  post_time text not null, zone text not null, least_number integer not null,
  kinds text not null, role_id text, thread integer not null,
  next_post_at bigint, failed_at bigint, failure text);
create index schedules_by_time on schedules (next_post_at);

create table posts (
  server_id text not null, kind text not null, number integer not null,
  state text not null, due_at bigint not null, claim text, attempts integer not null,
  tried_at bigint, channel_id text, message_id text, sent_at bigint,
  primary key (server_id, kind, number));
create index posts_by_time on posts (state, due_at);

create table excused_days (
  server_id text not null, number integer not null, primary key (server_id, number));

create table players (id text not null primary key, name text not null, preferences text not null);

create table games (
  id text not null primary key, user_id text not null, kind text not null, number integer,
  board text, play text not null, revision integer not null,
  started_at bigint not null, updated_at bigint not null, solved_at bigint,
  hints integer not null, helped integer not null, ranked integer not null);
create unique index games_by_player on games (user_id, kind, number);
create index practice_by_time on games (updated_at) where number is null;

create table results (
  server_id text not null, kind text not null, number integer not null, user_id text not null,
  elapsed_ms bigint not null, hints integer not null, helped integer not null,
  solved_at bigint not null,
  primary key (server_id, kind, number, user_id));
create index results_by_rank on results (server_id, kind, number, helped, hints, elapsed_ms, user_id);
create index results_by_player on results (user_id);

create table standings (
  server_id text not null, kind text not null, period text not null, user_id text not null,
  solved integer not null, unaided integer not null, total_ms bigint not null,
  primary key (server_id, kind, period, user_id));
create index standings_by_rank
  on standings (server_id, kind, period, unaided desc, solved desc, total_ms, user_id);
create index standings_by_player on standings (user_id);

create table solved_days (
  server_id text not null, kind text not null, number integer not null,
  primary key (server_id, kind, number));

create table pastes (
  id text not null primary key, user_id text not null, content text not null,
  created_at bigint not null)`;

export const firstTables: Migration = {
  async up(db) {
    for (const statement of STATEMENTS.split(";")) await sql.raw(statement).execute(db);
  },
};
