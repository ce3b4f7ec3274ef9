import type { Database } from "./schema.ts";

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

/** All that is kept of a player. */
export async function playerData(db: Database, userId: string) {
  const rowsOf = (table: "games" | "results" | "standings" | "pastes") =>
    db.selectFrom(table).selectAll().where("userId", "=", userId).execute();
  const player = db.selectFrom("players").selectAll().where("id", "=", userId);
  return {
    player: (await player.executeTakeFirst()) ?? null,
    games: await rowsOf("games"),
    results: await rowsOf("results"),
    standings: await rowsOf("standings"),
    pastes: await rowsOf("pastes"),
  };
}

export async function forgetPlayer(db: Database, userId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    for (const table of ["games", "results", "standings", "pastes"] as const) {
      await tx.deleteFrom(table).where("userId", "=", userId).execute();
    }
    await tx.deleteFrom("players").where("id", "=", userId).execute();
  });
}
