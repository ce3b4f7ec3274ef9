import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BusyError } from "@gridwright/runtime";
import { startDatabaseProxy } from "@gridwright/stand-in";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUpDatabase, checkInstallation } from "../src/index.ts";
import { databaseLocation } from "../src/storage/location.ts";
import { probeWrite } from "../src/storage/meta.ts";
import { openDatabase } from "../src/storage/open.ts";
import { DAY, MINUTE } from "../src/time.ts";
import { startWorkers } from "../src/workers.ts";
import { Club, runningClub } from "./support/club.ts";
import {
  ENGINES,
  freshDatabase,
  hasPostgres,
  opened,
  temporaryFolder,
} from "./support/databases.ts";

const WATCHED = { HEALTH_PORT: "0" };

const get = (club, path) => fetch(`http://127.0.0.1:${club.bot.ports.health}/${path}`);
const modeOf = (file) => statSync(file).mode & 0o777;

async function failingChecks(club) {
  const response = await get(club, "health");
  const { healthy, queued, ...checks } = await response.json();
  const failing = Object.keys(checks).filter((name) => !checks[name]);
  expect([response.status, healthy]).toEqual(failing.length > 0 ? [503, false] : [200, true]);
  return failing;
}

describe("the database", () => {
  test("takes moves and posts again once another program lets go of SQLite", async () => {
    const club = await new Club().open({ env: WATCHED });
    await club.start({}, { databaseTimeoutMs: 100 });
    const server = club.server();
    await server.admin.command("setup");
    const player = server.member();
    const { message } = await club.play(player);

    const lock = await club.db.startTransaction().execute();
    expect((await player.press(message, "c1")).text).toContain("went wrong");
    expect((await player.command("daily queens", { number: 1093 })).text).toContain("went wrong");
    expect(await failingChecks(club)).toEqual(["database"]);
    await lock.rollback().execute();

    await player.press(message, "c1");
    club.pass(DAY);
    await club.tick();
    expect([server.posts().length, await failingChecks(club)]).toEqual([1, []]);
    await club.restart();
    expect((await player.press(message, "r2")).text).toContain("6 to go");
  });

  test("that is read-only is named in one line", async () => {
    const club = await new Club().open();
    const file = join(temporaryFolder(), "read-only.db");
    await backUpDatabase(club.env, file);
    // A later "write version" makes SQLite open the file read-only, even for root.
    writeFileSync(file, readFileSync(file).fill(3, 18, 19));
    await expect(club.start({ DATABASE_URL: file })).rejects.toMatchObject({
      name: "OperatorError",
      message: expect.stringMatching(/^Cannot .*read-only\.db: .*readonly database$/),
    });
  });

  test.skipIf(!hasPostgres)("gives up on silent connections, and frees their locks", async () => {
    const proxy = await startDatabaseProxy(await freshDatabase("postgres"));
    onTestFinished(() => proxy.close());
    const db = await openDatabase(databaseLocation(proxy.url), { timeoutMs: 1000 });
    await Promise.all(Array.from({ length: 5 }, () => sql`select pg_sleep(0.05)`.execute(db)));
    const interrupted = db.transaction().execute(async (tx) => {
      await probeWrite(tx);
      proxy.silence();
      await probeWrite(tx);
    });
    await expect(interrupted).rejects.toThrow("did not answer in time");
    await probeWrite(db);
    proxy.silence();
    await db.destroy();
  });
});

describe("/health", () => {
  test("fails for a post that we cannot make, but not for one that Discord refuses", async () => {
    const club = await runningClub({ env: WATCHED });
    const server = club.server();
    await server.admin.command("setup");
    const failPosts = async (outcome) => {
      club.discord.clearFaults();
      club.discord.fail({ match: /^POST \/channels/, outcome, times: 100 });
      club.pass(20 * MINUTE);
      await club.tick();
      return failingChecks(club);
    };
    club.pass(DAY);
    expect(await failPosts(503)).toEqual([]);
    expect(await failPosts("close")).toEqual(["posts"]);
    club.discord.clearFaults();
    club.pass(2 * MINUTE);
    await club.tick();
    expect([server.posts().length, await failingChecks(club)]).toEqual([1, []]);
  });

  test("fails while the clock is wrong, and nothing is deleted as old meanwhile", async () => {
    const club = await runningClub({ env: WATCHED });
    await club.server().member().command("play queens");
    club.clockError = 40 * DAY;
    await club.tick();
    expect(await failingChecks(club)).toEqual(["clock"]);
    club.clockError = 0;
    expect(await failingChecks(club)).toEqual([]);
    expect(await club.db.selectFrom("games").select("id").execute()).toHaveLength(1);
  });

  test("has Prometheus metrics beside it", async () => {
    const club = await runningClub({ env: WATCHED });
    const { admin } = club.server();
    await admin.command("setup");
    club.pass(DAY);
    await club.tick();
    expect((await (await get(club, "metrics")).text()).split("\n")).toEqual(
      expect.arrayContaining([
        'gridwright_interaction_seconds_count{outcome="answered"} 1',
        'gridwright_post_attempts_total{outcome="sent"} 1',
        'gridwright_healthy{check="database"} 1',
        "gridwright_servers 1",
      ]),
    );
  });
});

describe("backups", () => {
  test.each(ENGINES)("are made daily, private and rotated, on %s", async (engine) => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "notes.txt"), "");
    const club = await runningClub({ engine, env: { BACKUP_DIR: folder, BACKUP_KEEP: "2" } });
    await club.play(club.server().member());
    for (const span of [MINUTE, DAY, DAY]) {
      club.pass(span);
      await club.tick();
    }
    const names = readdirSync(folder);
    expect(names).toEqual(["gridwright-2027-01-05.db", "gridwright-2027-01-06.db", "notes.txt"]);
    expect(modeOf(join(folder, names[1]))).toBe(0o600);
    const saved = await opened(join(folder, names[1]));
    expect(await saved.selectFrom("games").select("id").execute()).toHaveLength(1);
  });

  test("can take their settings from a service's file", async () => {
    const club = await new Club().open();
    const folder = temporaryFolder();
    writeFileSync(join(folder, "service.env"), `DATABASE_URL=${club.env.DATABASE_URL}\n`);
    const words = ["backup", "saved.db", "--settings", "service.env"];
    const { run } = club.spawn({ DATABASE_URL: undefined }, folder, ...words);
    expect(await run.exited).toEqual([0, null]);
    expect(modeOf(join(folder, "saved.db"))).toBe(0o600);
  });
});

describe("the doctor", () => {
  async function problems(env) {
    const checkups = await checkInstallation(env);
    return Object.fromEntries(
      checkups.flatMap(({ ok, subject, text }) => (ok ? [] : [[subject, text]])),
    );
  }

  test("finds nothing wrong with a running bot, but notices an address that leads elsewhere", async () => {
    const env = { PUBLIC_URL: "http://127.0.0.1", WEB_PORT: "0" };
    const club = await runningClub({ time: null, env });
    const live = { ...club.env, PUBLIC_URL: `http://127.0.0.1:${club.bot.ports.web}` };
    expect(await problems(live)).toEqual({});
    const misdirected = { ...live, PUBLIC_URL: club.discord.apiUrl };
    expect(await problems(misdirected)).toEqual({
      "Public address": expect.stringContaining("not as the bot"),
    });
  });

  test("says what to fix", async () => {
    const club = await new Club().open({ time: Date.now() + DAY });
    club.discord.world.installations = [0];
    const notes = join(temporaryFolder(), "notes.txt");
    writeFileSync(notes, "These are somebody's notes, and no database at all.");
    expect(await problems({ ...club.env, DATABASE_URL: notes })).toEqual({
      "Install contexts": expect.stringContaining("tick both"),
      Commands: expect.stringContaining("Start the bot"),
      Clock: expect.stringContaining("1440 minutes behind"),
      Database: expect.stringContaining("Check DATABASE_URL"),
    });
    const { run } = club.spawn({ DISCORD_TOKEN: "wrong" }, undefined, "doctor");
    expect(await run.exited).toEqual([1, null]);
    expect(run.stdout).toMatch(/^FIX {2}Token: Discord refused DISCORD_TOKEN.*\nok {3}Database/);
  });
});

describe("the paste processes", () => {
  /** Tasks that end only when `stall` is false, served by a worker of this test's own. */
  function stallingWorkers() {
    const entry = join(temporaryFolder(), "worker.mjs");
    const serve = "({ args: [stall] }) => new Promise((end) => stall || end({ value: 'done' }))";
    writeFileSync(entry, `export default ${serve};`);
    const workers = startWorkers(1, pathToFileURL(entry));
    onTestFinished(() => Promise.all([workers.quick.close(), workers.slow.close()]));
    return workers;
  }

  test("are never all held by one person", async () => {
    const workers = stallingWorkers();
    for (let count = 0; count < 3; count++) {
      workers
        .slowFor("greedy")
        .run("solve", [true])
        .catch(() => {});
    }
    expect(await workers.slowFor("other").run("solve", [false])).toBe("done");
  });

  test("give up at the deadline, and a paste that waits too long is told so", async () => {
    const workers = stallingWorkers();
    const limits = { waitMs: 10, workMs: 300 };
    const [a, b, waiting] = [..."abc"].map((id) =>
      workers.slowFor(id, limits).run("solve", [true]),
    );
    await Promise.all([
      expect(waiting).rejects.toThrow(BusyError),
      ...[a, b].map((task) => expect(task).rejects.toThrow("too long")),
    ]);
    expect(await workers.slowFor("a").run("solve", [false])).toBe("done");
  });

  test("take a request's second task before those of later requests", async () => {
    const workers = stallingWorkers();
    const [stalled, first, ...later] = [..."abcde"].map((id) => workers.slowFor(id));
    stalled.run("solve", [true]).catch(() => {});
    const done = [];
    const run = (pool, name) => pool.run("solve", [false]).then(() => done.push(name));
    await Promise.all([
      run(first, "b1").then(() => run(first, "b2")),
      ...later.map((pool, index) => run(pool, "cde"[index])),
    ]);
    expect(done).toEqual(["b1", "c", "b2", "d", "e"]);
  });
});
