import type { DailyId } from "./boards.ts";
import type { Player } from "./players.ts";
import { findRow, updateRows } from "./rows.ts";
import type { Database, Tables } from "./schema.ts";

export type GameRow = Readonly<Tables["games"]>;

const IDS_IN_A_QUERY = 200;

export function findGame(db: Database, id: string): Promise<GameRow | null> {
  return findRow(db, "games", { id });
}

export function findDailyGame(db: Database, userId: string, { kind, number }: DailyId) {
  return findRow(db, "games", { userId, kind, number });
}

export function ownerOf(db: Database, gameId: string): Promise<Player | undefined> {
  return db
    .selectFrom("games")
    .innerJoin("players", "players.id", "games.userId")
    .select(["players.id", "players.name"])
    .where("games.id", "=", gameId)
    .executeTakeFirst();
}

/** False if the game has changed since the revision that `game` was made from. */
export function replaceGame(db: Database, game: GameRow): Promise<boolean> {
  const { id, revision, userId, kind, number, board, startedAt, raceId, ...changes } = game;
  return updateRows(db, "games", { id, revision }, { ...changes, revision: revision + 1 });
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
