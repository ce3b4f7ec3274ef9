import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { dailyKindOf, type Series } from "../daily/kinds.ts";
import type { DailyId } from "./boards.ts";
import { isPostgres } from "./postgres.ts";
import { deleteRows, updateRows } from "./rows.ts";
import { type Database, flag, type Tables } from "./schema.ts";

/** The one row for a server, kind and day. Whoever holds its claim may send it. */
export type Post = Readonly<Tables["posts"]>;

const keyOf = ({ serverId, kind, number }: Post) => ({ serverId, kind, number });

/** One server's posts for one day. */
interface Order {
  readonly serverId: string;
  readonly kinds: readonly Post["kind"][];
  readonly number: number;
  readonly dueAt: number;
}

const UNSENT = { pictured: 0, threaded: 0, changes: 0, shown: 0, editAt: 0 } as const;

/** Makes posts due, apart from those that are sent or on their way already. */
export async function queuePosts(db: Database, orders: readonly Order[]): Promise<void> {
  const due = { state: "due", claim: null, attempts: 0 } as const;
  // A millisecond apart, so that every server's first kind goes before any server's second.
  const rows = orders.flatMap(({ serverId, kinds, number, dueAt }) =>
    kinds.map((kind, place) => ({
      ...due,
      ...UNSENT,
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
export function updateClaimed(db: Database, post: Post, changes: Partial<Post>): Promise<boolean> {
  return updateRows(db, "posts", { ...keyOf(post), claim: post.claim, state: "due" }, changes);
}

interface Sent {
  readonly channelId: string;
  readonly messageId: string;
  readonly sentAt: number;
  readonly boards?: readonly Series[];
  readonly pictured?: boolean;
}

/** It needs no claim, since the message exists whoever sent it. */
export async function markSent(db: Database, post: Post, sent: Sent): Promise<void> {
  const { boards = [], pictured = true, ...message } = sent;
  const contents = { boards: boards.join(","), pictured: flag(pictured), shown: post.changes };
  await updatePost(db, post, { ...message, ...contents, state: "sent", claim: null });
}

export async function updatePost(db: Database, post: Post, changes: Partial<Post>): Promise<void> {
  await updateRows(db, "posts", keyOf(post), changes);
}

export function boardsOf({ boards }: Post): Series[] {
  return boards ? (boards.split(",") as Series[]) : [];
}

/** Notes that the posts which show this daily's results are out of date: its own, and the next day's. */
export async function markOutdated(db: Database, serverId: string, { kind, number }: DailyId) {
  await db
    .updateTable("posts")
    .set({ changes: sql`changes + 1` })
    .where("serverId", "=", serverId)
    .where((row) => row.between("number", number, number + 1))
    .where((row) => row("number", ">", number).or("kind", "in", [dailyKindOf(kind), "digest"]))
    .execute();
}

/** Marks every post from day `number` on. */
export async function markOutdatedFrom(db: Database, serverId: string, number: number) {
  const update = db.updateTable("posts").set({ changes: sql`changes + 1` });
  await update.where("serverId", "=", serverId).where("number", ">=", number).execute();
}

/**
 * Takes the posts that have waited longest for an edit, unless a new post is waiting to be sent.
 * They can be taken again at `editAt`. A wait beyond `latest` was set by a wrong clock.
 */
export async function claimEdits(
  db: Database,
  { now, editAt, latest }: { now: number; editAt: number; latest: number },
  limit: number,
): Promise<Post[]> {
  const waiting = db.selectFrom("posts").select("number").where("state", "=", "due");
  const oldest = db
    .selectFrom("posts")
    .select(["serverId", "kind", "number"])
    .whereRef("changes", ">", "shown")
    .where("messageId", "is not", null)
    .where((row) => row("editAt", "<=", now).or("editAt", ">", latest))
    .where(({ not, exists }) => not(exists(waiting.where("dueAt", "<=", now))))
    .orderBy("editAt")
    .limit(limit);
  // Looking first spares SQLite's write lock, as there is mostly nothing to do.
  if (!(await oldest.executeTakeFirst())) return [];
  return db
    .with("oldest", () => oldest.$if(isPostgres(db), (query) => query.forUpdate().skipLocked()))
    .updateTable("posts")
    .set({ editAt })
    .where(sql<boolean>`(server_id, kind, number) in (select * from oldest)`)
    .returningAll()
    .execute();
}

/** The posts that were sent on days `first` to `last`, oldest first. */
export async function sentPosts(db: Database, serverId: string, first: number, last = first) {
  const posts = await db
    .selectFrom("posts")
    .selectAll()
    .where("serverId", "=", serverId)
    .where("number", ">=", first)
    .where("number", "<=", last)
    .orderBy("sentAt")
    .execute();
  return posts.filter(({ state }) => state === "sent");
}

export async function stopPosts(db: Database, serverId: string): Promise<void> {
  await updateRows(db, "posts", { serverId, state: "due" }, { state: "stopped" });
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

export function deletePost(db: Database, post: Post): Promise<void> {
  return deleteRows(db, "posts", keyOf(post));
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

/** Deletes and returns the lines that wait for this post's thread, oldest first. */
export async function takeAnnouncements(db: Database, post: Post) {
  const { serverId, number } = post;
  const taken = await db
    .deleteFrom("announcements")
    .where((row) => row.and({ serverId, number }))
    .where("kind", "in", boardsOf(post))
    .returningAll()
    .execute();
  return taken.sort((a, b) => a.createdAt - b.createdAt);
}
