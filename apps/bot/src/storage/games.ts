import type { DailyId } from "./boards.ts";
import type { Database, Tables } from "./schema.ts";

export type GameRow = Readonly<Tables["games"]>;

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

/** Does nothing if the player already has this daily. */
export async function addGame(db: Database, game: GameRow): Promise<void> {
  const insert = db.insertInto("games").values(game);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** False if the game has changed since the revision that `game` was made from. */
export async function replaceGame(db: Database, game: GameRow): Promise<boolean> {
  const { play, revision, updatedAt, solvedAt, hints, helped, ranked } = game;
  const { numUpdatedRows } = await db
    .updateTable("games")
    .set({ play, revision: revision + 1, updatedAt, solvedAt, hints, helped, ranked })
    .where("id", "=", game.id)
    .where("revision", "=", revision)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** The dailies that a player solved on their day. */
export function rankedGames(db: Database, userId: string) {
  return db
    .selectFrom("games")
    .select(["kind", "number", "startedAt", "solvedAt", "hints", "helped"])
    .where("userId", "=", userId)
    .where("ranked", "=", 1)
    .$narrowType<{ number: number; solvedAt: number }>()
    .execute();
}

export async function forgetPracticeBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom("games").where("number", "is", null).where("updatedAt", "<", time).execute();
}
