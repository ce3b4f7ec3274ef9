import { MINUTE } from "../time.ts";
import { findRow } from "./rows.ts";
import type { Database, Tables } from "./schema.ts";

type Share = Tables["shares"];
type ShareId = Pick<Share, "userId" | "placeId" | "subject">;

/** A share that has not been posted by then was lost in a crash. */
const CLAIM_LIFE = MINUTE;

/** Stores the share's new text. `isNews` is true for only one of those who give the same text. */
export async function claimShare(db: Database, id: ShareId, content: string, sharedAt: number) {
  const claimed = await db
    .insertInto("shares")
    .values({ ...id, content, sharedAt })
    .onConflict((conflict) =>
      conflict
        .columns(["userId", "placeId", "subject"])
        .doUpdateSet({ content, sharedAt })
        .where(({ eb, or }) =>
          or([
            eb("shares.content", "!=", content),
            eb("shares.channelId", "is", null).and("shares.sharedAt", "<", sharedAt - CLAIM_LIFE),
          ]),
        ),
    )
    .returningAll()
    .executeTakeFirst();
  return { isNews: claimed !== undefined, share: claimed ?? (await findRow(db, "shares", id)) };
}
