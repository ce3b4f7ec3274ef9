import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { onTestFinished } from "vitest";
import { databaseLocation } from "../../src/storage/location.ts";
import { connect, openDatabase } from "../../src/storage/open.ts";

const server = process.env.TEST_DATABASE_URL;

export const hasPostgres = Boolean(server);
export const ENGINES = hasPostgres ? ["sqlite", "postgres"] : ["sqlite"];

/** `atEnd` takes what must be undone; by default it is undone when the test finishes. */
export function temporaryFolder(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-bot-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function onServer(statement) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A `DATABASE_URL` for an empty database. */
export async function freshDatabase(engine = "sqlite", atEnd = onTestFinished) {
  if (engine === "sqlite") return join(temporaryFolder(atEnd), "bot.db");
  const name = `gridwright_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  atEnd(() => onServer(`drop database ${name} with (force)`));
  return Object.assign(new URL(server), { pathname: name }).href;
}

/** A `DATABASE_URL` for a database as the first release left it. */
export async function versionOne(engine) {
  const dump = readFileSync(new URL("../fixtures/schema-1.sql", import.meta.url), "utf8");
  const url = await freshDatabase(engine);
  const db = connect(databaseLocation(url));
  for (const statement of dump.trim().split(";\n")) await sql.raw(statement).execute(db);
  await db.destroy();
  return url;
}

export async function opened(url, atEnd = onTestFinished) {
  const db = await openDatabase(databaseLocation(url));
  atEnd(() => db.destroy());
  return db;
}
