import type { Difficulty } from "@gridwright/core";
import type { Series } from "../daily/kinds.ts";
import { hasTime } from "../daily/points.ts";
import { elapsedMs } from "../play/clock.ts";
import type { Database } from "./schema.ts";

/** A daily that was solved on its day. */
export interface Solve {
  readonly kind: Series;
  readonly number: number;
  readonly difficulty: Difficulty;
  readonly hints: number;
  readonly helped: 0 | 1;
  /** `null` if it has no time. */
  readonly timeMs: number | null;
}

/** A player's solves everywhere, oldest first. */
export async function ownSolves(db: Database, userId: string): Promise<Solve[]> {
  const games = await db
    .selectFrom("games")
    .innerJoin("boards", (join) =>
      join.onRef("boards.kind", "=", "games.kind").onRef("boards.number", "=", "games.number"),
    )
    .select(["boards.kind", "boards.number", "difficulty", "hints", "helped", "timed"])
    .select(["startedAt", "solvedAt", "pausedAt", "pausedMs"])
    .where((row) => row.and({ userId, ranked: 1 }))
    .orderBy("boards.number")
    .execute();
  return games.map((game) => ({
    ...game,
    timeMs: hasTime(game) ? elapsedMs(game, game.startedAt) : null,
  }));
}

/** A member's solves in one server, oldest first. */
export async function solvesIn(db: Database, serverId: string, userId: string): Promise<Solve[]> {
  const results = await db
    .selectFrom("results")
    .innerJoin("boards", (join) =>
      join.onRef("boards.kind", "=", "results.kind").onRef("boards.number", "=", "results.number"),
    )
    .selectAll("results")
    .select("difficulty")
    .where((row) => row.and({ serverId, userId }))
    .orderBy("boards.number")
    .execute();
  return results.map((result) => ({
    ...result,
    timeMs: hasTime(result) ? result.elapsedMs : null,
  }));
}
