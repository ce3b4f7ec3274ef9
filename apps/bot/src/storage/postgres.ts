import { type Dialect, PostgresAdapter, PostgresDialect } from "kysely";
import pg from "pg";
import { SECOND } from "../time.ts";
import type { Database } from "./schema.ts";

export function postgresDialect(connectionString: string): Dialect {
  // Times and counts are far below 2^53, so they need not come back as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10 * SECOND });
  // A lost connection fails the query that needs it, and the pool replaces it. Unheard, the
  // same news as an event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
