import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@gridwright/stand-in";
import { describe, expect, test } from "vitest";
import { readSettings } from "../src/index.ts";
import { saveSchedule } from "../src/storage/schedules.ts";
import { MINUTE } from "../src/time.ts";
import { Club, eventually, runningClub } from "./support/club.ts";
import { ENGINES, temporaryFolder } from "./support/databases.ts";

/** A server whose post is due now, and whose next is half a day away. */
async function dueServer(club) {
  const server = club.server();
  const postTime = new Date(Date.now() - 12 * 60 * MINUTE).toISOString().slice(11, 16);
  await saveSchedule(club.db, {
    serverId: server.id,
    channelId: server.channelId,
    postTime,
    nextPostAt: Date.now(),
  });
  return server;
}

async function untilAllSent(club, count) {
  const sent = club.db.selectFrom("posts").selectAll().where("state", "=", "sent");
  await eventually(async () => expect(await sent.execute()).toHaveLength(count));
}

describe.each(ENGINES)("real processes on %s", (engine) => {
  test.each([
    ["between sending and recording", true],
    ["just before the send arrives", false],
  ])("kill -9 %s leaves one post", async (_, afterStoring) => {
    const club = await new Club().open({ time: null, engine });
    const server = await dueServer(club);
    const { run } = club.spawn();
    const onHit = () => run.child.kill("SIGKILL");
    club.discord.fail({ match: /^POST \/channels/, outcome: "hang", afterStoring, onHit });
    expect(await run.exited).toEqual([null, "SIGKILL"]);
    expect(server.posts()).toHaveLength(Number(afterStoring));

    // Long enough for the claim to lapse, and for Discord to forget the nonce.
    club.pass(10 * MINUTE);
    await club.start();
    await untilAllSent(club, 1);
    expect(server.posts()).toHaveLength(1);
  });

  test("two copies on one database post once and apply each tap once, and a game outlives both", async () => {
    const club = await new Club().open({ time: null, engine });
    const copies = [club.spawn(), club.spawn()];
    await Promise.all(copies.map(({ online }) => online()));
    const servers = [];
    for (let count = 0; count < 12; count++) servers.push(await dueServer(club));
    await untilAllSent(club, servers.length);
    const sends = club.discord.requests.filter(({ request }) =>
      request.startsWith("POST /channels"),
    );
    expect(sends).toHaveLength(servers.length);

    const member = servers[0].member();
    const { message } = await member.press(servers[0].posts()[0], "Play");
    for (const label of ["c1", "r3", "c5"]) await member.press(message, label);
    for (const { run } of copies) run.child.kill("SIGKILL");
    await Promise.all(copies.map(({ run }) => run.exited));

    await club.start();
    const { size } = (await club.play(member)).puzzle;
    expect(textOf((await member.press(message, "r1")).message)).toContain(`${size - 2} to go`);
  });
});

describe("gridwright bot", () => {
  test("reads .env quietly, prints the invite link, logs JSON without tokens and stops cleanly", async () => {
    const club = await new Club().open({ time: null });
    const folder = temporaryFolder();
    writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=${club.discord.token}\r\nPUBLIC_URL=\r\n`);
    const { run, online } = club.spawn({ DISCORD_TOKEN: undefined }, folder);
    await online();
    const member = club.server().member();
    club.discord.fail({ match: /^PATCH \/webhooks/, outcome: 400, code: 50035, times: 2 });
    expect((await member.command("daily queens")).text).toContain("went wrong on my side");

    for (const signal of ["SIGINT", "SIGTERM"]) run.child.kill(signal);
    expect(await run.exited).toEqual([0, null]);
    expect(run.stdout).toMatch(
      new RegExp(`^Gridwright is online.*\\n.*client_id=${club.discord.world.bot.id}.*\\n$`),
    );
    expect(
      run.stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toEqual(["ready", expect.stringContaining("plainer"), "an interaction failed"]);
    const interactionToken = club.discord.requests.at(-1).request.split("/")[3];
    for (const token of [club.discord.token, interactionToken])
      expect(run.stderr).not.toContain(token);
  });

  test.each([
    [{ DISCORD_TOKEN: "" }, "DISCORD_TOKEN is not set"],
    [{ DISCORD_TOKEN: "wrong" }, "Discord refused DISCORD_TOKEN"],
  ])("with %j it fails in one line", async (env, line) => {
    const { run } = (await new Club().open()).spawn(env);
    expect(await run.exited).toEqual([1, null]);
    expect(run.stdout + run.stderr).toMatch(new RegExp(`^${line}.*\\n$`));
  });

  test("resumes after an ordinary close, and exits on a fatal one", async () => {
    const club = await new Club().open({ time: null });
    const { run, online } = club.spawn();
    await online();
    club.discord.disconnect(4000);
    await eventually(() => expect(run.stderr).toContain("a shard resumed"));
    club.discord.disconnect(4014);
    expect(await run.exited).toEqual([1, null]);
    expect(run.stderr).toMatch(/for good: DisallowedIntents \(4014\)\.\n$/);
  });
});

test("the health check follows the gateway, and a taken port is named", async () => {
  const club = await runningClub({ env: { HEALTH_PORT: "0" } });
  const port = club.bot.ports.health;
  const health = () => fetch(`http://127.0.0.1:${port}/health`);
  expect(await (await health()).json()).toMatchObject({ healthy: true });
  await expect(club.start({ HEALTH_PORT: String(port) })).rejects.toThrow("(HEALTH_PORT)");
  club.discord.disconnect(4004);
  expect((await club.bot.failure).message).toContain("refused DISCORD_TOKEN");
  expect((await health()).status).toBe(503);
});

describe("settings", () => {
  const read = (env) => readSettings({ DISCORD_TOKEN: "token", ...env });

  test("default to a file, loopback, and nothing optional", () => {
    expect(read({ DATABASE_URL: " ", PUBLIC_URL: "" })).toMatchObject({
      database: { engine: "sqlite", path: "data/gridwright.db" },
      web: null,
      health: null,
      shards: null,
    });
    expect(read({ PUBLIC_URL: "https://example.org/play" }).web).toEqual({
      publicUrl: "https://example.org/play/",
      host: "127.0.0.1",
      port: 8080,
    });
    expect(read({ SHARD_COUNT: "4", SHARD_IDS: "2, 3" }).shards).toEqual({ count: 4, ids: [2, 3] });
  });

  test.each([
    ["DISCORD_TOKEN", "two words"],
    ["DATABASE_URL", "mysql://user:secret@db/bot"],
    ["PUBLIC_URL", "example.org"],
    ["HEALTH_PORT", "80a"],
    ["SHARD_IDS", "0"],
    ["LOG_LEVEL", "loud"],
  ])("a bad %s is named", (name, value) => {
    expect(() => read({ [name]: value })).toThrow(new RegExp(`^${name}(?!.*secret)`));
  });
});
