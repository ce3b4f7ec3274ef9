import { sql } from "kysely";
import pg from "pg";
import { SECOND } from "../time.ts";
import { connectionOptions } from "./postgres.ts";
import type { Database } from "./schema.ts";

const CHANNEL = "gridwright";
const TIMEOUT = 10 * SECOND;

/** PostgreSQL's LISTEN and NOTIFY, by which processes that share a database hear each other. */
export class Notifications {
  readonly #db: Database;
  readonly #connectionString: string;
  #listener: pg.Client | null = null;

  constructor(db: Database, connectionString: string) {
    this.#db = db;
    this.#connectionString = connectionString;
  }

  /** `payload` must be under 8,000 bytes. */
  async send(payload: string): Promise<void> {
    await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(this.#db);
  }

  /** Call it regularly: it tests the connection, and the next call replaces one that has failed. */
  async listen(hear: (payload: string) => void): Promise<void> {
    try {
      if (!this.#listener) {
        this.#listener = new pg.Client({
          ...connectionOptions(this.#connectionString),
          query_timeout: TIMEOUT,
        });
        this.#listener.on("error", () => {});
        this.#listener.on("notification", ({ payload }) => payload && hear(payload));
        await this.#listener.connect();
      }
      await this.#listener.query(`listen ${CHANNEL}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** A silent server would never answer a polite goodbye. */
  close(): void {
    this.#listener?.connection.stream.destroy();
    this.#listener = null;
  }
}
