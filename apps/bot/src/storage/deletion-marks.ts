import { createHash } from "node:crypto";
import type { DailyId } from "./boards.ts";
import { findRow, insertNew } from "./rows.ts";
import type { Database } from "./schema.ts";

// All that outlives a player's deletion, for a few days: that they knew a live daily's board or its
// answer, or a race's board. Without it, deleting one's data would restart the clock and forget
// every hint.

const PREFIX = "spent/";

function keyOf(...parts: readonly (string | number)[]): string {
  return PREFIX + createHash("sha256").update(parts.join("/")).digest("base64url");
}

const answerKey = (userId: string, { kind, number }: DailyId) => keyOf(userId, kind, number);
const boardKey = (userId: string, { kind, number }: DailyId) =>
  keyOf(userId, kind, number, "board");

/** As text that sorts by time. */
const stamp = (time: number) => new Date(time).toISOString();

/** Notes what the player knows of the dailies with these numbers, and of races that have not ended. */
export async function markKnownBoards(
  db: Database,
  userId: string,
  numbers: number[],
  now: number,
) {
  const games = await db
    .selectFrom("games")
    .select(["kind", "number", "solvedAt", "hints", "helped"])
    .where("userId", "=", userId)
    .where("number", "in", numbers)
    .$narrowType<{ number: number }>()
    .execute();
  const sightings = await db
    .selectFrom("sightings")
    .select(["kind", "number"])
    .where("userId", "=", userId)
    .where("number", "in", numbers)
    .execute();
  const races = await db
    .selectFrom("games")
    .innerJoin("races", "races.id", "games.raceId")
    .select("races.id as raceId")
    .where((row) => row.and({ userId, endedAt: null }))
    .execute();
  const answered = games.filter(
    ({ solvedAt, hints, helped }) => solvedAt !== null || hints > 0 || helped,
  );
  const keys = new Set([
    ...[...games, ...sightings].map((daily) => boardKey(userId, daily)),
    ...answered.map((daily) => answerKey(userId, daily)),
    ...races.map(({ raceId }) => keyOf(userId, "race", raceId)),
  ]);
  await insertNew(db, "meta", ...[...keys].map((key) => ({ key, value: stamp(now) })));
}

async function isMarked(db: Database, key: string): Promise<boolean> {
  return (await findRow(db, "meta", { key })) !== null;
}

/** What the player knew of this daily when they deleted their data. */
export async function knownBefore(db: Database, userId: string, daily: DailyId) {
  return {
    board: await isMarked(db, boardKey(userId, daily)),
    answer: await isMarked(db, answerKey(userId, daily)),
  };
}

/** Whether the player had seen this race's board when they deleted their data. */
export function racedBefore(db: Database, userId: string, raceId: string): Promise<boolean> {
  return isMarked(db, keyOf(userId, "race", raceId));
}

export async function forgetMarksBefore(db: Database, time: number): Promise<void> {
  const marks = db.deleteFrom("meta").where("key", "like", `${PREFIX}%`);
  await marks.where("value", "<", stamp(time)).execute();
}
