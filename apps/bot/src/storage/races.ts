import { sql } from "kysely";
import { updateRows } from "./rows.ts";
import type { Database, Tables } from "./schema.ts";

export type Race = Readonly<Tables["races"]>;

/** The races that were opened in a server since `time`, newest first. */
export function racesSince(db: Database, serverId: string, time: number): Promise<Race[]> {
  const query = db.selectFrom("races").selectAll().where("serverId", "=", serverId);
  return query.where("createdAt", ">", time).orderBy("createdAt", "desc").execute();
}

/** Those whose message is due for a look, and those that a wrong clock put beyond `latest`. */
export function dueRaces(db: Database, now: number, latest: number, limit: number) {
  return db
    .selectFrom("races")
    .selectAll()
    .where("editAt", "is not", null)
    .where((row) => row("editAt", "<=", now).or("editAt", ">", latest))
    .orderBy("editAt")
    .limit(limit)
    .execute();
}

/** True for only one of the processes that move it from the same time. */
export function moveEdit(db: Database, { id, editAt }: Race, to: number | null) {
  return updateRows(db, "races", { id, editAt }, { editAt: to });
}

/** In the order in which they joined, each with the id of their game once they have opened it. */
export function racersIn(db: Database, raceId: string) {
  return db
    .selectFrom("racers")
    .leftJoin("players", "players.id", "racers.userId")
    .leftJoin("games", (join) =>
      join.onRef("games.raceId", "=", "racers.raceId").onRef("games.userId", "=", "racers.userId"),
    )
    .selectAll("racers")
    .select(["name", "games.id as gameId"])
    .where("racers.raceId", "=", raceId)
    .orderBy("joinedAt")
    .orderBy("racers.userId")
    .execute();
}

/** How often each of two members finished ahead of the other, in the races that both ran. */
export async function headToHead(db: Database, serverId: string, first: string, second: string) {
  const ahead = (one: string, other: string) =>
    sql`count(*) filter (where ${sql.ref(one)} < coalesce(${sql.ref(other)}, ${sql.ref(one)} + 1))`;
  const { rows } = await sql<{ won: number; lost: number }>`
    select ${ahead("own.place", "rival.place")} as won, ${ahead("rival.place", "own.place")} as lost
    from racers as own join racers as rival using (race_id)
    where own.user_id = ${first} and own.server_id = ${serverId} and rival.user_id = ${second}
  `.execute(db);
  return rows[0];
}

/** How many of a server's races a member ran, and won. */
export async function raceRecord(db: Database, serverId: string, userId: string) {
  const { rows } = await sql<{ run: number; won: number }>`
    select count(*) as run, count(*) filter (where place = 1) as won
    from racers join races on races.id = race_id
    where user_id = ${userId} and racers.server_id = ${serverId} and ended_at is not null
  `.execute(db);
  return rows[0];
}

/** Deletes the races opened before `time` that never started. */
export async function forgetLobbiesBefore(db: Database, time: number): Promise<void> {
  const old = db
    .selectFrom("races")
    .select("id")
    .where("startsAt", "is", null)
    .where("createdAt", "<", time);
  await db.deleteFrom("racers").where("raceId", "in", old).execute();
  await db.deleteFrom("races").where("id", "in", old).execute();
}
