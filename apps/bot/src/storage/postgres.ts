import { type Dialect, PostgresAdapter, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { SECOND } from "../time.ts";
import type { Database } from "./schema.ts";

/** For every connection to PostgreSQL, pooled or not. */
export function connectionOptions(connectionString: string): pg.ClientConfig {
  // Times and counts are far below 2^53, so they need not come back as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString,
    types,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
}

/** Statements with lists of values come in endless forms, so only this many are prepared. */
const MOST_PREPARED = 300;
/** PostgreSQL's code for a prepared statement whose table a migration has since changed. */
const STALE_PLAN = "0A000";

/** A pool that gives up on connections that have gone silent, as they do in a failover. */
class WatchedPool {
  readonly #pool: pg.Pool;
  readonly #timeoutMs: number | undefined;
  readonly #open = new Set<pg.PoolClient>();
  readonly #lent = new Set<pg.PoolClient>();
  /** Those that reach the server itself. Behind a pooler, a prepared statement could get lost. */
  readonly #direct = new WeakSet<pg.PoolClient>();
  /** The names of prepared statements, by their text. */
  readonly #names = new Map<string, string>();

  constructor(url: string, timeoutMs?: number) {
    this.#timeoutMs = timeoutMs;
    this.#pool = new pg.Pool(connectionOptions(url));
    // A lost connection fails the query that needs it, and the pool replaces it. The same error
    // also comes as an event, which would end the process if nothing listened.
    this.#pool.on("error", () => {});
    this.#pool.on("connect", (client) => client.on("error", () => {}));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#pool.connect();
    const isNew = !this.#open.has(client);
    if (isNew) this.#open.add(client.on("end", () => this.#open.delete(client)));
    this.#lent.add(client);
    const query = (text: string, values?: unknown[]) => this.#query(client, text, values);
    const release = () => {
      this.#lent.delete(client);
      client.release(client.connection.stream.destroyed);
    };
    if (isNew) {
      await this.#setUp(client).catch((error) => {
        release();
        throw error;
      });
    }
    // Cursors are left out, since nothing streams rows.
    return { query: query as unknown as PostgresPoolClient["query"], release };
  }

  async end(): Promise<void> {
    // A polite goodbye on a silent connection would wait for ever.
    const force = () => this.#destroy(this.#open, new Error("The database was closed."));
    setTimeout(force, SECOND).unref();
    await this.#pool.end();
  }

  async #setUp(client: pg.PoolClient): Promise<void> {
    // A pooler greets its clients with a process id of its own making.
    const { rows } = await this.#query(client, "select pg_backend_pid() as pid");
    if (rows[0].pid === Object(client).processID) this.#direct.add(client);
    if (!this.#timeoutMs) return;
    // The server must let go too, or a silent transaction would keep its locks.
    const limits = ["statement_timeout", "idle_in_transaction_session_timeout"];
    await this.#query(client, limits.map((name) => `set ${name} = ${this.#timeoutMs};`).join(""));
  }

  #nameOf(text: string): string | undefined {
    const names = this.#names;
    if (!names.has(text) && names.size < MOST_PREPARED) names.set(text, `s${names.size}`);
    return names.get(text);
  }

  async #query(client: pg.PoolClient, text: string, values?: unknown[]) {
    const giveUp = () => {
      // When one is silent, the idle ones probably are too.
      const idle = [...this.#open].filter((each) => !this.#lent.has(each));
      this.#destroy([client, ...idle], new Error("PostgreSQL did not answer in time."));
    };
    const timer = this.#timeoutMs && setTimeout(giveUp, this.#timeoutMs * 1.2);
    try {
      const name = this.#direct.has(client) && values?.length ? this.#nameOf(text) : undefined;
      return await client.query({ name, text, values });
    } catch (error) {
      if (Object(error).code === STALE_PLAN) this.#destroy([client], error as Error);
      // The server rolls back when the connection ends, and this failure would hide the cause.
      if (text === "rollback" && client.connection.stream.destroyed) return { rows: [] };
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #destroy(clients: Iterable<pg.PoolClient>, reason: Error): void {
    for (const client of clients) client.connection.stream.destroy(reason);
  }
}

export function postgresDialect(url: string, timeoutMs?: number): Dialect {
  return new PostgresDialect({ pool: new WatchedPool(url, timeoutMs) });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
