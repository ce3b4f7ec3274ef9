import { type Migration, sql } from "kysely";

// Plain SQL that SQLite and PostgreSQL both take.
const STATEMENTS = `
alter table players add column launch text;

alter table games add column paused_at bigint;
alter table games add column paused_ms bigint not null default 0;
alter table games add column timed integer not null default 1;
alter table games add column race_id text;
create index games_by_race on games (race_id) where race_id is not null`;

export const club: Migration = {
  async up(db) {
    for (const statement of STATEMENTS.split(";")) await sql.raw(statement).execute(db);
  },
};
