import { boardsOf, type Post } from "./posts.ts";
import type { Database, Tables } from "./schema.ts";

type Announcement = Tables["announcements"];

export async function addAnnouncement(db: Database, announcement: Announcement): Promise<void> {
  const insert = db.insertInto("announcements").values(announcement);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

/** Those that wait for this post's thread, oldest first. */
export async function announcementsFor(db: Database, post: Post): Promise<Announcement[]> {
  const { serverId, number } = post;
  const query = db
    .selectFrom("announcements")
    .selectAll()
    .where((row) => row.and({ serverId, number }));
  const all = await query.orderBy("createdAt").execute();
  return all.filter(({ kind }) => boardsOf(post).includes(kind));
}

export async function deleteAnnouncements(db: Database, sent: readonly Announcement[]) {
  await db.transaction().execute(async (tx) => {
    for (const { serverId, kind, number, userId } of sent) {
      await tx
        .deleteFrom("announcements")
        .where((row) => row.and({ serverId, kind, number, userId }))
        .execute();
    }
  });
}
