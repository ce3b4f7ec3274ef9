import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { isPostgres } from "./postgres.ts";
import type { Schedule } from "./schedules.ts";
import type { Database, Tables } from "./schema.ts";

/** The one row for a server, kind and day. Whoever holds its claim may send it. */
export type Post = Readonly<Tables["posts"]>;

function updating(db: Database, { serverId, kind, number }: Post) {
  return db
    .updateTable("posts")
    .where("serverId", "=", serverId)
    .where("kind", "=", kind)
    .where("number", "=", number);
}

/** One server's posts for one day. */
interface Order extends Pick<Schedule, "serverId" | "kinds"> {
  readonly number: number;
  readonly dueAt: number;
}

/** Makes posts due, apart from those that are sent or on their way already. */
export async function queuePosts(db: Database, orders: readonly Order[]): Promise<void> {
  const due = { state: "due", claim: null, attempts: 0 } as const;
  // A millisecond apart, so that every server's first kind goes before any server's second.
  const rows = orders.flatMap(({ serverId, kinds, number, dueAt }) =>
    kinds.map((kind, place) => ({
      ...due,
      serverId,
      kind,
      number,
      dueAt: dueAt - kinds.length + place,
    })),
  );
  await db
    .insertInto("posts")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["serverId", "kind", "number"])
        .doUpdateSet((row) => ({ ...due, dueAt: row.ref("excluded.dueAt") }))
        .where("posts.state", "=", "stopped"),
    )
    .execute();
}

/** Takes the posts that have waited longest. If the taker dies, they are due again at `leaseEnd`. */
export function claimPosts(
  db: Database,
  now: number,
  leaseEnd: number,
  limit: number,
): Promise<Post[]> {
  const oldest = db
    .selectFrom("posts")
    .select(["serverId", "kind", "number"])
    .where("state", "=", "due")
    .where("dueAt", "<=", now)
    .orderBy("dueAt")
    .limit(limit)
    .$if(isPostgres(db), (query) => query.forUpdate().skipLocked());
  return db
    .with("oldest", () => oldest)
    .updateTable("posts")
    .set({ claim: randomUUID(), dueAt: leaseEnd })
    .where(sql<boolean>`(server_id, kind, number) in (select * from oldest)`)
    .returningAll()
    .execute();
}

/** False if the claim has been lost, or the post stopped, in the meantime. */
export async function updateClaimed(
  db: Database,
  post: Post,
  changes: Partial<Post>,
): Promise<boolean> {
  const { numUpdatedRows } = await updating(db, post)
    .set(changes)
    .where("claim", "=", post.claim)
    .where("state", "=", "due")
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Needs no claim: a message that exists is a fact, whoever learns of it. */
export async function markSent(
  db: Database,
  post: Post,
  sent: { channelId: string; messageId: string; sentAt: number },
): Promise<void> {
  await updating(db, post)
    .set({ ...sent, state: "sent", claim: null })
    .execute();
}

export async function stopPosts(db: Database, serverId: string): Promise<void> {
  await db
    .updateTable("posts")
    .set({ state: "stopped" })
    .where("serverId", "=", serverId)
    .where("state", "=", "due")
    .execute();
}

export function postsOfDay(db: Database, serverId: string, number: number): Promise<Post[]> {
  const query = db.selectFrom("posts").selectAll().where("serverId", "=", serverId);
  return query.where("number", "=", number).execute();
}

export async function lastSentPost(db: Database, serverId: string): Promise<Post | null> {
  const post = await db
    .selectFrom("posts")
    .selectAll()
    .where("serverId", "=", serverId)
    .where("state", "=", "sent")
    .orderBy("sentAt", "desc")
    .limit(1)
    .executeTakeFirst();
  return post ?? null;
}

export function postsAfter(db: Database, serverId: string, number: number): Promise<Post[]> {
  const query = db.selectFrom("posts").selectAll().where("serverId", "=", serverId);
  return query.where("number", ">", number).execute();
}

export async function hasPostsUpTo(db: Database, serverId: string, number: number) {
  const query = db.selectFrom("posts").select("number").where("serverId", "=", serverId);
  return (await query.where("number", "<=", number).limit(1).execute()).length > 0;
}

export async function deletePost(db: Database, { serverId, kind, number }: Post): Promise<void> {
  await db
    .deleteFrom("posts")
    .where((row) => row.and({ serverId, kind, number }))
    .execute();
}

export async function retryPostsDueAfter(db: Database, time: number, now: number): Promise<void> {
  const update = db.updateTable("posts").set({ dueAt: now }).where("state", "=", "due");
  await update.where("dueAt", ">", time).execute();
}

const warningKey = (serverId: string) => `warned/${serverId}`;

/** True for the first caller only, until the server has a different last post. */
export async function claimWarning(db: Database, serverId: string, lastMessageId: string) {
  const claimed = await db
    .insertInto("meta")
    .values({ key: warningKey(serverId), value: lastMessageId })
    .onConflict((conflict) =>
      conflict
        .column("key")
        .doUpdateSet({ value: lastMessageId })
        .where("meta.value", "!=", lastMessageId),
    )
    .returning("key")
    .execute();
  return claimed.length > 0;
}

export async function releaseWarning(db: Database, serverId: string): Promise<void> {
  await db.deleteFrom("meta").where("key", "=", warningKey(serverId)).execute();
}
