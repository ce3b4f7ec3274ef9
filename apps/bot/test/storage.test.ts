import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "@gridwright/core";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { backUpDatabase, copyDatabase } from "../src/index.ts";
import { findBoard, issueBoard } from "../src/storage/boards.ts";
import { findGame, replaceGame } from "../src/storage/games.ts";
import { databaseLocation } from "../src/storage/location.ts";
import { secret } from "../src/storage/meta.ts";
import { connect, openDatabase } from "../src/storage/open.ts";
import { findPaste } from "../src/storage/pastes.ts";
import { forgetPlayer, playerData, preferencesOf } from "../src/storage/players.ts";
import { claimPosts, markSent, queuePosts, updateClaimed } from "../src/storage/posts.ts";
import { dayRanking } from "../src/storage/rankings.ts";
import { recordResult, resultPages } from "../src/storage/results.ts";
import { findSchedule } from "../src/storage/schedules.ts";
import { PRIMARY_KEYS } from "../src/storage/schema.ts";
import { forgetServersRemovedBefore, markRemoved } from "../src/storage/servers.ts";
import {
  ENGINES,
  freshDatabase,
  hasPostgres,
  opened,
  temporaryFolder,
  versionOne,
} from "./support/databases.ts";

if (!hasPostgres) console.warn("PostgreSQL is left out: set TEST_DATABASE_URL to include it.");

const SERVER = "1152921504606846976";
const PLAYER = "1589633197670400001";

const result = (userId, changes = {}) => ({
  serverId: SERVER,
  kind: "queens",
  number: 1100,
  userId,
  elapsedMs: 60_000,
  hints: 0,
  helped: 0,
  solvedAt: 1_799_000_000_000,
  ...changes,
});

async function contents(db) {
  const tables = (await db.introspection.getTables()).map(async ({ name: table }) => {
    const rows = await db.selectFrom(table).selectAll().execute();
    return [table, rows.map((row) => JSON.stringify(row)).sort()];
  });
  return Object.fromEntries(await Promise.all(tables));
}

describe.each(ENGINES)("on %s", (engine) => {
  const fresh = async () => opened(await freshDatabase(engine));

  test("a database of the first release opens, with all that it held", async () => {
    const db = await opened(await versionOne(engine));
    const board = await findBoard(db, { kind: "queens", number: 1100 });
    expect(check(board.puzzle, board.solution).status).toBe("solved");
    expect(await findSchedule(db, SERVER)).toMatchObject({
      zone: "Europe/Paris",
      kinds: ["queens", "tango"],
    });
    expect(await dayRanking(db, SERVER, board).top(1)).toMatchObject([
      { name: "Bo", userId: PLAYER },
    ]);
    expect(await preferencesOf(db, PLAYER)).toMatchObject({ errorMarks: false });
    const [{ id }] = (await playerData(db, PLAYER)).pastes;
    expect((await findPaste(db, id)).reading.puzzle.kind).toBe("queens");
  });

  test("the list of keys, which copying goes by, names every table", async () => {
    const tables = await (await fresh()).introspection.getTables();
    const listed = Object.keys(PRIMARY_KEYS).map((name) =>
      name.replace(/[A-Z]/g, "_$&").toLowerCase(),
    );
    expect(tables.map(({ name }) => name).sort()).toEqual(listed.sort());
  });

  test("a database from a newer release is refused untouched", async () => {
    const url = await versionOne(engine);
    const db = connect(databaseLocation(url));
    await sql`insert into kysely_migration values ('999-later', '2099-01-01')`.execute(db);
    const state = async () =>
      engine === "sqlite" ? readFileSync(url).toString("hex") : contents(db);
    const before = await state();
    await expect(openDatabase(databaseLocation(url))).rejects.toThrow("newer release");
    expect(await state()).toEqual(before);
    await db.destroy();
  });

  test("a secret and a daily are made once", async () => {
    const db = await fresh();
    const [first, second] = await Promise.all([
      secret(db, "daily-secret"),
      secret(db, "daily-secret"),
    ]);
    expect(first).toBe(second);
    expect(await secret(db, "link-secret")).not.toBe(first);
    const board = {
      kind: "queens",
      number: 1,
      puzzle: {},
      solution: [1],
      difficulty: "easy",
      generator: 1,
    };
    await issueBoard(db, board);
    expect(await issueBoard(db, { ...board, generator: 2 })).toEqual(board);
  });

  test("a post has one claimant until its lease ends, and is never queued again once sent", async () => {
    const db = await fresh();
    const claimOne = async (now, leaseEnd) => (await claimPosts(db, now, leaseEnd, 1))[0] ?? null;
    const schedule = { serverId: SERVER, kinds: ["queens", "tango"] };
    await queuePosts(db, [{ ...schedule, number: 5, dueAt: 100 }]);
    const claims = await Promise.all(Array.from({ length: 6 }, () => claimOne(100, 200)));
    expect(claims.flatMap((post) => post?.kind ?? []).sort()).toEqual(["queens", "tango"]);

    const [stalled, sent] = claims.filter(Boolean);
    await markSent(db, sent, { channelId: "1", messageId: "2", sentAt: 150 });
    await queuePosts(db, [{ ...schedule, number: 5, dueAt: 160 }]);
    expect(await claimOne(199, 300)).toBeNull();
    expect(await claimOne(200, 300)).toMatchObject({ kind: stalled.kind });
    expect(await updateClaimed(db, stalled, { triedAt: 201 })).toBe(false);
    expect(await claimOne(200, 300)).toBeNull();
  });

  test("of two changes to one revision of a game, one is stored", async () => {
    const db = await opened(await versionOne(engine));
    const [game] = (await playerData(db, PLAYER)).games;
    const stored = await Promise.all([7, 8].map((hints) => replaceGame(db, { ...game, hints })));
    expect(stored.toSorted()).toEqual([false, true]);
    expect((await findGame(db, game.id)).hints).toBe(stored[0] ? 7 : 8);
  });

  test("forgetting a player, or a removed server, leaves no trace of its id", async () => {
    const db = await opened(await versionOne(engine));
    await recordResult(db, result("other", { serverId: "2" }));
    await forgetPlayer(db, PLAYER);
    expect(JSON.stringify(await contents(db))).not.toContain(PLAYER);
    await markRemoved(db, SERVER, 1000);
    expect(await forgetServersRemovedBefore(db, 999)).toBe(0);
    expect(await forgetServersRemovedBefore(db, 1000)).toBe(1);
    const left = await contents(db);
    expect(JSON.stringify(left)).not.toContain(SERVER);
    expect(left.results).toHaveLength(1);
  });

  test("a backup of an open database restores to the same rows, over several pages", async () => {
    const url = await versionOne(engine);
    const db = await opened(url);
    const many = Array.from({ length: 2100 }, (_, index) =>
      result(`u${index % 700}`, { number: index }),
    );
    await db.insertInto("results").values(many).execute();
    const folder = temporaryFolder();
    const file = join(folder, "saved.db");
    await backUpDatabase({ DATABASE_URL: url }, file);
    expect(readdirSync(folder)).toEqual(["saved.db"]);
    await expect(backUpDatabase({ DATABASE_URL: url }, file)).rejects.toThrow("already exists");

    const restored = await freshDatabase(engine);
    await copyDatabase({ DATABASE_URL: file }, restored);
    expect(await contents(await opened(restored))).toEqual(await contents(db));
    await expect(copyDatabase({ DATABASE_URL: file }, restored)).rejects.toThrow(
      "already holds data",
    );

    let exported = 0;
    for await (const page of resultPages(db, SERVER)) exported += page.length;
    expect(exported).toBe(many.length + 1);
  });
});

test.skipIf(!hasPostgres)("SQLite moves to PostgreSQL whole", async () => {
  const [from, to] = [await versionOne("sqlite"), await freshDatabase("postgres")];
  await copyDatabase({ DATABASE_URL: from }, to);
  expect(await contents(await opened(to))).toEqual(await contents(await opened(from)));
});

test("a missing or foreign file is named, and nothing is made in its place", async () => {
  const path = join(temporaryFolder(), "notes.txt");
  await expect(backUpDatabase({ DATABASE_URL: path }, `${path}.bak`)).rejects.toThrow(
    "no database at",
  );
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, "These are somebody's notes, and no database at all.");
  await expect(openDatabase(databaseLocation(path))).rejects.toThrow(
    `Cannot open the database ${path}`,
  );
  expect(readFileSync(path, "utf8")).toContain("somebody's notes");
});

test("a boolean, which would abort SQLite's driver, is an ordinary error", async () => {
  const db = await opened(await freshDatabase());
  await expect(sql`select ${true}`.execute(db)).rejects.toThrow("boolean");
});
