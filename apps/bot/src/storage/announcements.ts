import { boardsOf, type Post } from "./posts.ts";
import type { Database, Tables } from "./schema.ts";

type Announcement = Tables["announcements"];

export async function addAnnouncements(db: Database, announcements: readonly Announcement[]) {
  const insert = db.insertInto("announcements").values(announcements);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** Deletes and returns those that wait for this post's thread, oldest first. */
export async function takeAnnouncements(db: Database, post: Post): Promise<Announcement[]> {
  const { serverId, number } = post;
  const taken = await db
    .deleteFrom("announcements")
    .where((row) => row.and({ serverId, number }))
    .where("kind", "in", boardsOf(post))
    .returningAll()
    .execute();
  return taken.sort((a, b) => a.createdAt - b.createdAt);
}
