import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";

const BUSY_TIMEOUT_MS = 5000;

/** A transaction that takes the write lock late fails at once if another process has it. */
class EagerDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings) {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** SQLite can roll a migration back, though kysely assumes that it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

/** libsql aborts the whole process when it is given a boolean, so that must not reach it. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    if (value === null || typeof value === "string" || Number.isFinite(value)) continue;
    throw new TypeError(`A ${typeof value} cannot be stored.`);
  }
  return parameters;
}

function guarded(statement: Libsql.Statement): SqliteStatement {
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(bindable(parameters)),
    run: (parameters) => statement.run(bindable(parameters)),
    iterate: (parameters) => statement.iterate(bindable(parameters)),
  };
}

function openFile(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Libsql(path);
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  // A statement's native memory is freed only when the collector happens by, so reuse them.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => guarded(file.prepare(text)),
  });
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare: (text) => statements.memo(text),
    close() {
      statements.clear();
      // Statements keep the file open, so closing alone would leave recent writes in the log.
      file.exec("pragma wal_checkpoint(passive)");
      file.close();
    },
  };
}

export function sqliteDialect(path: string): Dialect {
  const config = { database: async () => openFile(path) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new EagerDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  });
}
