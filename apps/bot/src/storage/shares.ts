import type { Database, Tables } from "./schema.ts";

type Share = Tables["shares"];
export type ShareId = Pick<Share, "userId" | "placeId" | "subject">;

/** Stores the share's new text. `isNews` is true for only one of those who give the same text. */
export async function claimShare(db: Database, id: ShareId, content: string, sharedAt: number) {
  const claimed = await db
    .insertInto("shares")
    .values({ ...id, content, sharedAt })
    .onConflict((conflict) =>
      conflict
        .columns(["userId", "placeId", "subject"])
        .doUpdateSet({ content, sharedAt })
        .where("shares.content", "!=", content),
    )
    .returningAll()
    .executeTakeFirst();
  const stored = db
    .selectFrom("shares")
    .selectAll()
    .where((row) => row.and(id));
  return { isNews: claimed !== undefined, share: claimed ?? (await stored.executeTakeFirst()) };
}

export async function updateShare(db: Database, id: ShareId, changes: Partial<Share>) {
  await db
    .updateTable("shares")
    .set(changes)
    .where((row) => row.and(id))
    .execute();
}
