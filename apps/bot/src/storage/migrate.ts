import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import { firstTables } from "./migrations/001-first-tables.ts";
import { club } from "./migrations/002-club.ts";
import type { Database } from "./schema.ts";

/** A released migration is never changed: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-first-tables": firstTables,
  "002-club": club,
};

async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** Only reads, so that the database stays as the newer release left it. */
export async function refuseNewerSchema(db: Database): Promise<void> {
  const unknown = (await appliedMigrations(db)).find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown === undefined) return;
  throw new OperatorError(
    `The database comes from a newer release of Gridwright (migration ${unknown}) and was left untouched: upgrade, or restore a backup.`,
  );
}

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error) throw error;
}
