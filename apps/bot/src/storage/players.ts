import { deleteResult } from "./results.ts";
import { deleteRows, findRow, findRows, updateRows, upsert } from "./rows.ts";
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
  await upsert(db, "players", { id, name, preferences: "{}" }, { name });
}

export async function preferencesOf(db: Database, userId: string): Promise<Preferences> {
  const query = db.selectFrom("players").select("preferences").where("id", "=", userId);
  const row = await query.executeTakeFirst();
  return { ...DEFAULT_PREFERENCES, ...JSON.parse(row?.preferences ?? "{}") };
}

export async function savePreferences(db: Database, id: string, preferences: Preferences) {
  await updateRows(db, "players", { id }, { preferences: JSON.stringify(preferences) });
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
  const data: Record<string, unknown> = { player: await findRow(db, "players", { id: userId }) };
  for (const table of PERSONAL_TABLES) data[table] = await findRows(db, table, { userId });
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
    for (const table of PERSONAL_TABLES) await deleteRows(tx, table, { userId });
    await updateRows(tx, "schedules", { adminId: userId }, { adminId: null });
    await deleteRows(tx, "players", { id: userId });
  });
}
