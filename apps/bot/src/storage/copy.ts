import { setImmediate as yieldToOthers } from "node:timers/promises";
import { sql } from "kysely";
import { OperatorError } from "../errors.ts";
import { type AnyTables, untyped } from "./rows.ts";
import { type Database, PRIMARY_KEYS } from "./schema.ts";

const ROWS_AT_ONCE = 1000;

async function* pagesOf(db: AnyTables, table: string, key: readonly string[]) {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const ordered = db.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
  let rows = await ordered.execute();
  while (rows.length > 0) {
    yield rows;
    const last = rows[rows.length - 1];
    const lastKey = sql.join(key.map((column) => last[column]));
    rows = await ordered.where(sql<boolean>`(${columns}) > (${lastKey})`).execute();
  }
}

async function copyTables(source: AnyTables, target: AnyTables): Promise<number> {
  let copied = 0;
  for (const [table, key] of Object.entries(PRIMARY_KEYS)) {
    if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      throw new OperatorError("The target database already holds data, so nothing was copied.");
    }
    for await (const rows of pagesOf(source, table, key)) {
      await target.insertInto(table).values(rows).execute();
      copied += rows.length;
      await yieldToOthers();
    }
  }
  return copied;
}

/** Copies one moment of `source` into the empty `target`, wholly or not at all. Counts the rows. */
export function copyRows(source: Database, target: Database): Promise<number> {
  return untyped(source)
    .transaction()
    .setAccessMode("read only")
    .setIsolationLevel("repeatable read")
    .execute((snapshot) =>
      untyped(target)
        .transaction()
        .execute((writing) => copyTables(snapshot, writing)),
    );
}
