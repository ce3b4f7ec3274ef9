import type { ExpressionBuilder, Insertable, Kysely } from "kysely";
import { type Database, PRIMARY_KEYS, type Tables } from "./schema.ts";

// The statements that most tables need. Kysely cannot type them for a table that is a parameter,
// so the signatures do.

export type AnyTables = Kysely<Record<string, Record<string, unknown>>>;
type Table = keyof Tables;
type Fields<T extends Table> = Partial<Tables[T]>;

export const untyped = (db: Database) => db as unknown as AnyTables;

const matching = (fields: object) => (row: ExpressionBuilder<Record<string, object>, string>) =>
  row.and(fields);

/** The rows that have these values. */
export async function findRows<T extends Table>(db: Database, table: T, fields: Fields<T>) {
  const rows = await untyped(db)
    .selectFrom(String(table))
    .selectAll()
    .where(matching(fields))
    .execute();
  return rows as Tables[T][];
}

export async function findRow<T extends Table>(db: Database, table: T, key: Fields<T>) {
  return (await findRows(db, table, key)).at(0) ?? null;
}

/** Leaves out the rows whose keys are taken. False if that was all of them. */
export async function insertNew<T extends Table>(
  db: Database,
  table: T,
  ...rows: Insertable<Tables[T]>[]
): Promise<boolean> {
  if (rows.length === 0) return false;
  const insert = untyped(db).insertInto(String(table)).values(rows);
  const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  return Boolean(result.numInsertedOrUpdatedRows);
}

/** Inserts the row, or else makes `changes` to the row that has its key. */
export async function upsert<T extends Table>(
  db: Database,
  table: T,
  row: Tables[T],
  changes: Fields<T> = row,
): Promise<void> {
  const insert = untyped(db).insertInto(String(table)).values(row);
  const key: readonly string[] = PRIMARY_KEYS[table];
  await insert.onConflict((conflict) => conflict.columns(key).doUpdateSet(changes)).execute();
}

/** False if no row has these values. Only one of two processes that change the same value wins. */
export async function updateRows<T extends Table>(
  db: Database,
  table: T,
  fields: Fields<T>,
  changes: Fields<T>,
): Promise<boolean> {
  const update = untyped(db).updateTable(String(table)).set(changes).where(matching(fields));
  return (await update.executeTakeFirst()).numUpdatedRows > 0;
}

export async function deleteRows<T extends Table>(db: Database, table: T, fields: Fields<T>) {
  await untyped(db).deleteFrom(String(table)).where(matching(fields)).execute();
}
