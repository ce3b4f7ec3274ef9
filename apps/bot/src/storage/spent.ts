import { createHash } from "node:crypto";
import type { DailyId } from "./boards.ts";
import type { Database } from "./schema.ts";

// All that outlives a player's deletion, for a few days: that a live daily's answer was known to
// them. Without it, deleting one's data would turn a seen answer into a fast unaided solve.

const PREFIX = "spent/";

function keyOf(userId: string, { kind, number }: DailyId): string {
  return PREFIX + createHash("sha256").update(`${userId}/${kind}/${number}`).digest("base64url");
}

/** As text that sorts by time. */
const stamp = (time: number) => new Date(time).toISOString();

/** Notes each of these dailies that the player has solved or had any help with. */
export async function markSpent(db: Database, userId: string, numbers: number[], now: number) {
  const games = await db
    .selectFrom("games")
    .select(["kind", "number", "solvedAt", "hints", "helped"])
    .where("userId", "=", userId)
    .where("number", "in", numbers)
    .$narrowType<{ number: number }>()
    .execute();
  const marks = games
    .filter(({ solvedAt, hints, helped }) => solvedAt !== null || hints > 0 || helped)
    .map((game) => ({ key: keyOf(userId, game), value: stamp(now) }));
  if (marks.length === 0) return;
  const insert = db.insertInto("meta").values(marks);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function isSpent(db: Database, userId: string, daily: DailyId): Promise<boolean> {
  const query = db.selectFrom("meta").select("key").where("key", "=", keyOf(userId, daily));
  return (await query.executeTakeFirst()) !== undefined;
}

export async function forgetSpentBefore(db: Database, time: number): Promise<void> {
  const marks = db.deleteFrom("meta").where("key", "like", `${PREFIX}%`);
  await marks.where("value", "<", stamp(time)).execute();
}
