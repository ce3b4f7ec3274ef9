import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, databaseLocation } from "@gridwright/bot/internal";
import { sql } from "kysely";

/** What is to be undone when a run ends, last first. */
export type Cleanups = (() => unknown)[];

/** Gives the `DATABASE_URL` of an empty database. */
export type Engine = (folder: string, cleanups: Cleanups) => Promise<string>;

export function temporaryFolder(cleanups: Cleanups): string {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `work`, and then undoes all that it set up. */
export async function withCleanups<T>(work: (cleanups: Cleanups) => Promise<T>): Promise<T> {
  const cleanups: Cleanups = [];
  try {
    return await work(cleanups);
  } finally {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  }
}

export const sqlite: Engine = async (folder) => join(folder, "bot.db");

function postgres(serverUrl: string): Engine {
  return async (_, cleanups) => {
    const server = connect(databaseLocation(serverUrl));
    cleanups.push(() => server.destroy());
    const name = `gridwright_${randomUUID().replaceAll("-", "")}`;
    await sql`create database ${sql.id(name)}`.execute(server);
    cleanups.push(() => sql`drop database ${sql.id(name)} with (force)`.execute(server));
    return Object.assign(new URL(serverUrl), { pathname: name }).href;
  };
}

/** Both databases, unless `BOT_DATABASE` names one. */
export function engines(): [name: string, engine: Engine][] {
  const { TEST_DATABASE_URL: server, BOT_DATABASE: wanted } = process.env;
  if (!server) console.log("Left out: PostgreSQL, since TEST_DATABASE_URL is not set.\n");
  const all = Object.entries({ SQLite: sqlite, ...(server && { PostgreSQL: postgres(server) }) });
  const chosen = all.filter(([name]) => !wanted || name.toLowerCase() === wanted.toLowerCase());
  if (chosen.length > 0) return chosen;
  throw new Error("BOT_DATABASE must be sqlite or, with TEST_DATABASE_URL set, postgresql.");
}
