import type { Database, Tables } from "./schema.ts";

export type Reminder = Readonly<Tables["reminders"]>;

export async function findReminder(db: Database, userId: string): Promise<Reminder | undefined> {
  return db.selectFrom("reminders").selectAll().where("userId", "=", userId).executeTakeFirst();
}

export async function saveReminder(db: Database, reminder: Reminder): Promise<void> {
  const insert = db.insertInto("reminders").values(reminder);
  await insert.onConflict((conflict) => conflict.column("userId").doUpdateSet(reminder)).execute();
}

export async function deleteReminder(db: Database, userId: string): Promise<void> {
  await db.deleteFrom("reminders").where("userId", "=", userId).execute();
}

/** Those that are due, and those that a wrong clock put beyond `latest`. */
export function dueReminders(db: Database, now: number, latest: number, limit: number) {
  return db
    .selectFrom("reminders")
    .selectAll()
    .where((row) => row("dueAt", "<=", now).or("dueAt", ">", latest))
    .limit(limit)
    .execute();
}

/** True for only one of the processes that move it from the same time. */
export async function moveReminder(db: Database, { userId, dueAt }: Reminder, to: number) {
  const update = db
    .updateTable("reminders")
    .set({ dueAt: to })
    .where((row) => row.and({ userId, dueAt }));
  return (await update.executeTakeFirst()).numUpdatedRows > 0;
}
