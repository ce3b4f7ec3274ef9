import { deleteResult } from "./results.ts";
import type { Database, Tables } from "./schema.ts";

export interface Preferences {
  readonly automaticCrosses: boolean;
  readonly errorMarks: boolean;
  readonly picture: boolean;
  /** Play opens the Activity, where there is one. */
  readonly activity: boolean;
}

export interface Player {
  readonly id: string;
  /** Kept because phones show a mention of someone they have not loaded as a bare number. */
  readonly name: string;
}

const DEFAULT_PREFERENCES: Preferences = {
  automaticCrosses: true,
  errorMarks: true,
  picture: false,
  activity: true,
};

export async function rememberPlayer(db: Database, { id, name }: Player): Promise<void> {
  await db
    .insertInto("players")
    .values({ id, name, preferences: "{}" })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }))
    .execute();
}

export async function preferencesOf(db: Database, userId: string): Promise<Preferences> {
  const query = db.selectFrom("players").select("preferences").where("id", "=", userId);
  const row = await query.executeTakeFirst();
  return { ...DEFAULT_PREFERENCES, ...JSON.parse(row?.preferences ?? "{}") };
}

export async function savePreferences(
  db: Database,
  userId: string,
  preferences: Preferences,
): Promise<void> {
  const update = db.updateTable("players").set({ preferences: JSON.stringify(preferences) });
  await update.where("id", "=", userId).execute();
}

const PERSONAL_TABLES = [
  "games",
  "results",
  "standings",
  "removedResults",
  "announcements",
  "streaks",
  "reminders",
  "sightings",
  "shares",
  "racers",
  "champions",
  "pastes",
] as const;

/** An export must not give away the board of a race that is still being run. */
function withoutAnswer(game: Tables["games"]): Tables["games"] {
  if (game.board === null || game.solvedAt !== null) return game;
  return { ...game, board: JSON.stringify({ ...JSON.parse(game.board), solution: undefined }) };
}

/** All that is kept of a player. */
export async function playerData(db: Database, userId: string) {
  const player = db.selectFrom("players").selectAll().where("id", "=", userId);
  const data: Record<string, unknown> = { player: (await player.executeTakeFirst()) ?? null };
  for (const table of PERSONAL_TABLES) {
    data[table] = await db.selectFrom(table).selectAll().where("userId", "=", userId).execute();
  }
  const games = (data.games as Tables["games"][]).map(withoutAnswer);
  const schedules = db.selectFrom("schedules").select("serverId").where("adminId", "=", userId);
  return { ...data, games, serversSetUp: await schedules.execute() };
}

/** On boards from day `liveFrom` on, other players move up. Points from earlier days stand. */
export async function forgetPlayer(
  db: Database,
  userId: string,
  liveFrom = Infinity,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const results = tx.selectFrom("results").select(["serverId", "kind", "number", "userId"]);
    for (const result of await results.where("userId", "=", userId).orderBy("serverId").execute()) {
      if (result.number >= liveFrom) await deleteResult(tx, result);
    }
    for (const table of PERSONAL_TABLES) {
      await tx.deleteFrom(table).where("userId", "=", userId).execute();
    }
    await tx
      .updateTable("schedules")
      .set({ adminId: null })
      .where("adminId", "=", userId)
      .execute();
    await tx.deleteFrom("players").where("id", "=", userId).execute();
  });
}
