import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { messageOf, OperatorError } from "./errors.ts";
import { type Environment, readDatabaseSetting } from "./settings.ts";
import { copyRows } from "./storage/copy.ts";
import { type DatabaseLocation, databaseLocation, describeLocation } from "./storage/location.ts";
import { connect, databaseFailure, openDatabase, using } from "./storage/open.ts";

function existingDatabase(env: Environment): DatabaseLocation {
  const location = readDatabaseSetting(env);
  if (location.engine === "postgres" || existsSync(location.path)) return location;
  throw new OperatorError(
    `There is no database at ${location.path}: check DATABASE_URL, or name the bot's settings file with --settings.`,
  );
}

async function copy(source: DatabaseLocation, target: DatabaseLocation): Promise<number> {
  return using(await openDatabase(source), async (from) =>
    using(await openDatabase(target), (to) => copyRows(from, to)),
  );
}

/** `file` appears whole or not at all, and only its owner can read it. */
async function writeAtomically(file: string, write: (draft: string) => Promise<unknown>) {
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, "", { mode: 0o600 });
    await write(draft);
    renameSync(draft, file);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot back up to ${file}: ${messageOf(error)}`);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  }
}

/** A page of rows at a time, so that a running bot goes on answering. */
export function backUpByRows(source: DatabaseLocation, file: string): Promise<void> {
  return writeAtomically(file, (path) => copy(source, { engine: "sqlite", path }));
}

/** Writes the database, of either engine, to a new SQLite file. The bot may be running. */
export async function backUpDatabase(env: Environment, file: string): Promise<string> {
  const source = existingDatabase(env);
  if (existsSync(file)) throw new OperatorError(`${file} already exists: choose a new name.`);
  // Without migrating, so that a backup made before an upgrade suits the older release.
  const vacuum = (path: string) =>
    using(connect(source), (db) => sql`vacuum into ${path}`.execute(db));
  await (source.engine === "sqlite" ? writeAtomically(file, vacuum) : backUpByRows(source, file));
  return `Backed up ${describeLocation(source)} to ${file}.`;
}

/** Copies the database into the empty one at `url`. */
export async function copyDatabase(env: Environment, url: string): Promise<string> {
  const target = databaseLocation(url);
  const rows = await copy(existingDatabase(env), target).catch((error) => {
    throw databaseFailure(target, "copy to", error);
  });
  return `Copied ${rows} rows to ${describeLocation(target)}. Set DATABASE_URL to it, and start the bot.`;
}
