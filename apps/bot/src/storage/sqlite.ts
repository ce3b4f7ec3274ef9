import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { SECOND } from "../time.ts";

// libsql cannot reset a prepared statement. One that meets a lock stays in progress, and every
// later commit on its connection fails. So a write takes the lock first, with `exec`, which
// prepares nothing. Locks are awaited here, because SQLite's own wait would block the process.

const LOCK_TIMEOUT = 30 * SECOND;
const LONGEST_PAUSE_MS = 50;

const CONTROL = /^\s*(begin|commit|rollback|vacuum|pragma \w+ =)/i;
const READ = /^\s*(select|pragma|explain)/i;

/** libsql aborts the whole process when it is given a boolean, so that must not reach it. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    if (value === null || typeof value === "string" || Number.isFinite(value)) continue;
    throw new TypeError(`A ${typeof value} cannot be stored.`);
  }
  return parameters;
}

class Connection implements DatabaseConnection {
  readonly #file: Libsql.Database;
  readonly #timeoutMs: number;
  // A statement's native memory is freed only when the garbage collector runs, so they are reused.
  readonly #statements = new LRUCache<string, { statement: Libsql.Statement; reads: boolean }>({
    max: 200,
    memoMethod: (text) => {
      const statement = this.#file.prepare(text);
      return { statement, reads: statement.reader };
    },
  });
  /** The wait is shared, so that queued writes do not each wait for the whole timeout. */
  #locked = { since: 0, lastSeen: Number.NEGATIVE_INFINITY };

  constructor(path: string, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    mkdirSync(dirname(path), { recursive: true });
    // It will hold players' data and the bot's secrets.
    if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
    this.#file = new Libsql(path);
    this.#file.exec("pragma busy_timeout = 0");
  }

  async executeQuery<R>(compiled: CompiledQuery): Promise<QueryResult<R>> {
    const { sql, parameters, query } = compiled;
    if (CONTROL.test(sql) && parameters.length === 0) {
      await this.#control(sql);
      return { rows: [] };
    }
    const isRead = query.kind === "SelectQueryNode" || READ.test(sql) || CONTROL.test(sql);
    if (isRead || this.#file.inTransaction) return this.#whenUnlocked(() => this.#run(compiled));
    await this.#control("begin immediate");
    try {
      const result = this.#run<R>(compiled);
      await this.#control("commit");
      return result;
    } finally {
      await this.#control("rollback");
    }
  }

  streamQuery(): never {
    throw new Error("Rows are not streamed from SQLite.");
  }

  close(): void {
    this.#statements.clear();
    try {
      // Statements keep the file open, so closing alone would leave recent writes in the log.
      this.#file.exec("pragma wal_checkpoint(passive)");
    } catch {
      // The file is locked, full or read-only. The log is applied when it is next opened.
    }
    this.#file.close();
  }

  async #control(sql: string): Promise<void> {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (sql === "rollback" && !this.#file.inTransaction) return;
    await this.#whenUnlocked(() => this.#file.exec(sql));
    if (sql === "begin immediate") this.#locked.lastSeen = Number.NEGATIVE_INFINITY;
  }

  #run<R>({ sql, parameters }: CompiledQuery): QueryResult<R> {
    const { statement, reads } = this.#statements.memo(sql);
    if (reads) return { rows: statement.all(bindable(parameters)) as R[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(bindable(parameters)).changes) };
  }

  async #whenUnlocked<T>(work: () => T): Promise<T> {
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return work();
      } catch (error) {
        if (!String(Object(error).code).startsWith("SQLITE_BUSY")) throw error;
        const now = performance.now();
        const isSameLock = pause > 1 || now - this.#locked.lastSeen < SECOND;
        this.#locked = { since: isSameLock ? this.#locked.since : now, lastSeen: now };
        if (now - this.#locked.since > this.#timeoutMs) throw error;
        await sleep(pause);
      }
    }
  }
}

/** Lends its one connection to one borrower at a time. */
function driver(path: string, timeoutMs: number): Driver {
  let connection: Connection | undefined;
  let free = Promise.resolve();
  let release = () => {};
  const execute = async (on: DatabaseConnection, sql: string) => {
    await on.executeQuery(CompiledQuery.raw(sql));
  };
  return {
    async init() {
      connection = new Connection(path, timeoutMs);
    },
    async acquireConnection() {
      const previous = free;
      let mine = () => {};
      free = new Promise((resolve) => {
        mine = resolve;
      });
      await previous;
      release = mine;
      if (connection) return connection;
      release();
      throw new Error("The database is closed.");
    },
    releaseConnection: async () => release(),
    beginTransaction: (on, { accessMode }: TransactionSettings) =>
      execute(on, accessMode === "read only" ? "begin" : "begin immediate"),
    commitTransaction: (on) => execute(on, "commit"),
    rollbackTransaction: (on) => execute(on, "rollback"),
    async destroy() {
      const open = connection;
      connection = undefined;
      await free;
      open?.close();
    },
  };
}

/** SQLite can roll a migration back, though kysely assumes that it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

export function sqliteDialect(path: string, timeoutMs = LOCK_TIMEOUT): Dialect {
  return {
    createDriver: () => driver(path, timeoutMs),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
