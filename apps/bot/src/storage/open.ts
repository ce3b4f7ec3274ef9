import { CamelCasePlugin, Kysely, type LogEvent, sql } from "kysely";
import { messageOf, OperatorError } from "../errors.ts";
import { type DatabaseLocation, describeLocation } from "./location.ts";
import { migrate, refuseNewerSchema } from "./migrate.ts";
import { postgresDialect } from "./postgres.ts";
import type { Database, Tables } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

interface ConnectOptions {
  /** How long to wait for SQLite's lock or for PostgreSQL's answer. */
  readonly timeoutMs?: number;
  /** Hears of every query that fails. */
  readonly onError?: (error: unknown) => void;
}

/** Connects, and changes nothing. */
export function connect(location: DatabaseLocation, options: ConnectOptions = {}): Database {
  const { timeoutMs, onError } = options;
  const dialect =
    location.engine === "sqlite"
      ? sqliteDialect(location.path, timeoutMs)
      : postgresDialect(location.url, timeoutMs);
  const log = (event: LogEvent) => (event.level === "error" ? onError?.(event.error) : undefined);
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()], ...(onError && { log }) });
}

export async function using<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export function databaseFailure(location: DatabaseLocation, verb: string, error: unknown) {
  if (error instanceof OperatorError) return error;
  const name = describeLocation(location);
  return new OperatorError(`Cannot ${verb} the database ${name}: ${messageOf(error)}`);
}

/** Brings the tables up to this release, with no limit on how long that takes, and connects. */
export async function openDatabase(
  location: DatabaseLocation,
  options?: ConnectOptions,
): Promise<Database> {
  try {
    await using(connect(location), async (db) => {
      await refuseNewerSchema(db);
      if (location.engine === "sqlite") await sql`pragma journal_mode = wal`.execute(db);
      await migrate(db);
    });
    const db = connect(location, options);
    if (location.engine === "sqlite") await sql`pragma synchronous = normal`.execute(db);
    return db;
  } catch (error) {
    throw databaseFailure(location, "open", error);
  }
}
