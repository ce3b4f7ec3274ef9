import { createHash } from "node:crypto";
import type { DailyId } from "./boards.ts";
import type { Database } from "./schema.ts";

// All that outlives a player's deletion, for a few days: that they knew a live daily's board or its
// answer. Without it, deleting one's data would restart the clock and forget every hint.

const PREFIX = "spent/";

type Known = "board" | "answer";

function keyOf(userId: string, { kind, number }: DailyId, known: Known): string {
  const subject = `${userId}/${kind}/${number}${known === "board" ? "/board" : ""}`;
  return PREFIX + createHash("sha256").update(subject).digest("base64url");
}

/** As text that sorts by time. */
const stamp = (time: number) => new Date(time).toISOString();

/** Notes each of these dailies that the player has been shown, has solved or has had help with. */
export async function markSpent(db: Database, userId: string, numbers: number[], now: number) {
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
  const answered = games.filter(
    ({ solvedAt, hints, helped }) => solvedAt !== null || hints > 0 || helped,
  );
  const keys = new Set([
    ...[...games, ...sightings].map((daily) => keyOf(userId, daily, "board")),
    ...answered.map((daily) => keyOf(userId, daily, "answer")),
  ]);
  if (keys.size === 0) return;
  const insert = db.insertInto("meta").values([...keys].map((key) => ({ key, value: stamp(now) })));
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** What the player knew of this daily when they deleted their data. */
export async function knownBefore(db: Database, userId: string, daily: DailyId) {
  const [board, answer] = [keyOf(userId, daily, "board"), keyOf(userId, daily, "answer")];
  const query = db.selectFrom("meta").select("key").where("key", "in", [board, answer]);
  const keys = (await query.execute()).map(({ key }) => key);
  return { board: keys.includes(board), answer: keys.includes(answer) };
}

export async function forgetSpentBefore(db: Database, time: number): Promise<void> {
  const marks = db.deleteFrom("meta").where("key", "like", `${PREFIX}%`);
  await marks.where("value", "<", stamp(time)).execute();
}
