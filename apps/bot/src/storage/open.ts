import { CamelCasePlugin, Kysely, sql } from "kysely";
import { messageOf, OperatorError } from "../errors.ts";
import { type DatabaseLocation, describeLocation } from "./location.ts";
import { migrate, refuseNewerSchema } from "./migrate.ts";
import { postgresDialect } from "./postgres.ts";
import type { Database, Tables } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

/** Connects, and changes nothing. */
export function connect(location: DatabaseLocation): Database {
  const dialect =
    location.engine === "sqlite" ? sqliteDialect(location.path) : postgresDialect(location.url);
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

/** Connects, and brings the tables up to this release. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const db = connect(location);
  try {
    await refuseNewerSchema(db);
    if (location.engine === "sqlite") {
      await sql`pragma journal_mode = wal`.execute(db);
      await sql`pragma synchronous = normal`.execute(db);
    }
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy().catch(() => {});
    if (error instanceof OperatorError) throw error;
    const name = describeLocation(location);
    throw new OperatorError(`Cannot open the database ${name}: ${messageOf(error)}`);
  }
}
