import type { DailyId } from "./boards.ts";
import type { Player } from "./players.ts";
import type { Database, Tables } from "./schema.ts";

export type GameRow = Readonly<Tables["games"]>;

const IDS_IN_A_QUERY = 200;

export async function findGame(db: Database, id: string): Promise<GameRow | null> {
  return (await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst()) ?? null;
}

export async function findDailyGame(
  db: Database,
  userId: string,
  { kind, number }: DailyId,
): Promise<GameRow | null> {
  const game = await db
    .selectFrom("games")
    .selectAll()
    .where("userId", "=", userId)
    .where("kind", "=", kind)
    .where("number", "=", number)
    .executeTakeFirst();
  return game ?? null;
}

export function ownerOf(db: Database, gameId: string): Promise<Player | undefined> {
  return db
    .selectFrom("games")
    .innerJoin("players", "players.id", "games.userId")
    .select(["players.id", "players.name"])
    .where("games.id", "=", gameId)
    .executeTakeFirst();
}

/** Does nothing if the player already has this daily. */
export async function addGame(db: Database, game: GameRow): Promise<void> {
  const insert = db.insertInto("games").values(game);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** False if the game has changed since the revision that `game` was made from. */
export async function replaceGame(db: Database, game: GameRow): Promise<boolean> {
  const { play, revision, updatedAt, solvedAt, pausedAt, pausedMs } = game;
  const { hints, helped, ranked, timed } = game;
  const { numUpdatedRows } = await db
    .updateTable("games")
    .set({ play, revision: revision + 1, hints, helped, ranked })
    .set({ updatedAt, solvedAt, pausedAt, pausedMs, timed })
    .where("id", "=", game.id)
    .where("revision", "=", revision)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** A game that is no longer kept has no entry. */
export async function revisionsOf(db: Database, ids: readonly string[]) {
  const revisions = new Map<string, number>();
  for (let start = 0; start < ids.length; start += IDS_IN_A_QUERY) {
    const some = ids.slice(start, start + IDS_IN_A_QUERY);
    const query = db.selectFrom("games").select(["id", "revision"]).where("id", "in", some);
    for (const { id, revision } of await query.execute()) revisions.set(id, revision);
  }
  return revisions;
}

export async function forgetPracticeBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom("games").where("number", "is", null).where("updatedAt", "<", time).execute();
}
