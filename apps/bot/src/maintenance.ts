import { existsSync, renameSync, rmSync } from "node:fs";
import { sql } from "kysely";
import { messageOf, OperatorError } from "./errors.ts";
import { type Environment, readDatabaseSetting } from "./settings.ts";
import { copyRows } from "./storage/copy.ts";
import { type DatabaseLocation, databaseLocation, describeLocation } from "./storage/location.ts";
import { connect, openDatabase } from "./storage/open.ts";
import type { Database } from "./storage/schema.ts";

async function using<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

function existingDatabase(env: Environment): DatabaseLocation {
  const location = readDatabaseSetting(env);
  if (location.engine === "postgres" || existsSync(location.path)) return location;
  throw new OperatorError(`There is no database at ${location.path}: check DATABASE_URL.`);
}

async function writeBackup(source: DatabaseLocation, path: string): Promise<void> {
  if (source.engine === "sqlite") {
    // Without migrating, so that a backup made before an upgrade suits the older release.
    await using(connect(source), (db) => sql`vacuum into ${path}`.execute(db));
    return;
  }
  await using(await openDatabase(source), async (db) =>
    using(await openDatabase({ engine: "sqlite", path }), (file) => copyRows(db, file)),
  );
}

/** Writes the database, of either engine, to a new SQLite file. The bot may be running. */
export async function backUpDatabase(env: Environment, file: string): Promise<string> {
  const source = existingDatabase(env);
  if (existsSync(file)) throw new OperatorError(`${file} already exists: choose a new name.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    await writeBackup(source, draft);
    renameSync(draft, file);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot back up to ${file}: ${messageOf(error)}`);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  }
  return `Backed up ${describeLocation(source)} to ${file}.`;
}

/** Copies the database into the empty one at `url`. */
export async function copyDatabase(env: Environment, url: string): Promise<string> {
  const source = existingDatabase(env);
  const target = databaseLocation(url);
  const rows = await using(await openDatabase(source), async (from) =>
    using(await openDatabase(target), (to) => copyRows(from, to)),
  );
  return `Copied ${rows} rows to ${describeLocation(target)}. Set DATABASE_URL to it, and start the bot.`;
}
