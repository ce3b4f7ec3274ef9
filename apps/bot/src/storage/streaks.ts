import type { Database } from "./schema.ts";

/** The days up to `last` on which a player solved any daily in time. */
export async function daysSolvedBy(db: Database, userId: string, last: number): Promise<number[]> {
  const days = await db
    .selectFrom("games")
    .select("number")
    .distinct()
    .where((row) => row.and({ userId, ranked: 1 }))
    .where("number", "<=", last)
    .$narrowType<{ number: number }>()
    .execute();
  return days.map(({ number }) => number);
}

/** Players, in the order of their ids, whose solves all date from before streaks were stored. */
export async function playersWithoutStreak(db: Database, after: string, limit: number) {
  const players = await db
    .selectFrom("players")
    .leftJoin("streaks", "streaks.userId", "players.id")
    .select("id")
    .where("id", ">", after)
    .where("streaks.userId", "is", null)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("games")
          .select("ranked")
          .whereRef("games.userId", "=", "players.id")
          .where("ranked", "=", 1),
      ),
    )
    .orderBy("id")
    .limit(limit)
    .execute();
  return players.map(({ id }) => id);
}
