import { once } from "node:events";
import { describeAction } from "@gridwright/browser/live";
import { gameState } from "@gridwright/core";
import { ActivityPage, buttonsOf, textOf } from "@gridwright/stand-in";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "../src/time.ts";
import { movesOf } from "./support/buttons.ts";
import { Club, eventually, labelsOf, runningClub, sharedClub } from "./support/club.ts";
import { ENGINES, hasPostgres } from "./support/databases.ts";

const env = {
  PUBLIC_URL: "https://puzzles.example",
  WEB_PORT: "0",
  DISCORD_CLIENT_SECRET: "stand-in-secret",
};
const originOf = (bot) => `http://127.0.0.1:${bot.ports.web}`;
const stateOf = ({ board }) => gameState(board.puzzle, board.game);
const filled = (snapshot) =>
  stateOf(snapshot).position.flatMap((value, cell) => (value === 1 ? cell : []));
const turn = (...edits) => ({ type: "turn", edits });
const queenAt = (cell) => turn({ cell, value: 1 });

let pages = 0;

/** A page with one game open. `act` sends what the player does to the game that it last saw. */
async function seat(page, target) {
  onTestFinished(() => page.close());
  const sender = `page-${pages++}`;
  let serial = 0;
  const table = { page, game: await page.call("open", { target }) };
  const gameId = table.game.id;
  const changeFor = (action) => {
    const { puzzle, game } = table.game.board;
    return { sender, serial: ++serial, ...describeAction(puzzle, game, action) };
  };
  const call = (method, params) => page.call(method, { gameId, ...params });
  const act = async (...actions) => {
    for (const action of actions)
      table.game = await call("change", { changes: [changeFor(action)] });
    return table.game;
  };
  return Object.assign(table, { changeFor, call, act });
}

async function sit(club, person, kind = "queens", bot = club.bot) {
  const page = await ActivityPage.open(club.discord, person, originOf(bot));
  return seat(page, { kind, number: 1100 });
}

async function buttonBoard(person, kind = "queens") {
  const { message } = await person.command("help");
  return (await person.press(message, { type: 2, custom_id: `buttons:${kind}:1100` })).message;
}

const linkToken = (message) =>
  buttonsOf(message)
    .find(({ url }) => url)
    .url.split("#link=")[1];

describe("with the Activity on", () => {
  const club = sharedClub({ env });
  const member = () => club.server().member();
  const visit = async (person) => {
    const page = await ActivityPage.open(club.discord, person, originOf(club.bot));
    onTestFinished(() => page.close());
    return page;
  };
  const solve = async (table) => table.act(turn(...movesOf(await club.board("queens"))));

  test("Play launches the Activity on that board, whose clock waits for the page", async () => {
    const person = member();
    const launch = await person.press((await person.command("daily tango")).message, "Play");
    expect(launch.callback).toBe(12);
    club.pass(MINUTE);
    const page = await visit(person);
    expect(page.welcome.wanted).toEqual({ kind: "tango", number: 1100 });
    const { game } = await seat(page, page.welcome.wanted);
    expect(game.elapsedMs).toBeLessThan(MINUTE);
    expect(JSON.stringify(game)).not.toMatch(/solution|seed/);
    expect((await visit(person)).welcome.wanted).toBeNull();

    await launch.until(({ followUps }) => followUps.length > 0);
    expect((await person.press(launch.message, "Play with buttons")).text).toContain("Tango #1100");

    await person.command("play sudoku", { size: 4 });
    await eventually(() => expect(page.pushed.wanted).toEqual({ gameId: expect.any(String) }));
  });

  test("Play gives the buttons when Discord will not launch, or the player prefers them", async () => {
    const person = member();
    const { message: post } = await person.command("daily queens");
    club.discord.fail({ match: /callback$/, outcome: 400 });
    const { message } = await person.press(post, "Play");
    for (const label of ["More", "Play opens the Activity: on", "Back to the board"]) {
      await person.press(message, label);
    }
    expect(labelsOf((await person.press(post, "Play")).message)).toContain("c1");
  });

  test("moves, notes and undo cross between the Activity, the link and the buttons", async () => {
    const person = member();
    const activity = await sit(club, person, "sudoku");
    const [first, second, third] = movesOf(await club.board("sudoku"));
    const message = await buttonBoard(person, "sudoku");
    const linked = await ActivityPage.connect(originOf(club.bot), linkToken(message));
    const link = await seat(linked, linked.welcome.wanted);

    await activity.act(turn({ cell: third.cell, note: 4, on: true }));
    await link.act(turn(second));
    await eventually(() => expect(textOf(message)).toMatch(/✏️ r\dc\d \(4\)/));
    await person.press(message, String(first.value));
    await eventually(() => {
      const { position } = stateOf(activity.page.pushed.game);
      expect([position[first.cell], position[second.cell]]).toEqual([first.value, second.value]);
    });
    for (const _ of [first, second]) await person.press(message, "Undo");
    await eventually(() => expect(link.page.pushed.game.board.game.played).toBe(1));
  });

  test("a switch that is changed on the page holds at the next tap", async () => {
    const person = member();
    const [table, message] = [await sit(club, person), await buttonBoard(person)];
    await person.press(message, "c1");
    expect((await person.press(message, "c4")).text).toContain("⚠️");
    await table.call("prefer", { automaticCrosses: true, errorMarks: false });
    expect((await person.press(message, "r2")).text).not.toContain("⚠️");
  });

  test("a change that is sent again is applied once", async () => {
    const table = await sit(club, member());
    await table.act(queenAt(0), queenAt(9));
    const changes = [table.changeFor({ type: "undo" })];
    const once = await table.call("change", { changes });
    const again = await table.call("change", { changes });
    expect([filled(again), again.revision]).toEqual([[0], once.revision]);
  });

  test("an undo from a page that is behind takes back its own move, and no other", async () => {
    const person = member();
    const [phone, desktop] = [await sit(club, person), await sit(club, person)];
    await phone.act(queenAt(0));
    await desktop.act(queenAt(20), queenAt(30));
    expect(filled(await phone.act({ type: "undo" }))).toEqual([20, 30]);
  });

  test("a hint counts once, however often and wherever it is opened", async () => {
    const person = member();
    const table = await sit(club, person);
    const { hint, lesson } = await table.call("hint");
    expect(hint.stages[0].text).toMatch(/^Look/);
    expect(lesson).toMatch(/\.$/);
    await (await sit(club, person)).call("hint");
    expect((await person.press(await buttonBoard(person), "Hint")).text).toContain("1 hint");
  });

  test("a paused game is sent to no page, and its clock stands still", async () => {
    const person = member();
    const [phone, desktop] = [await sit(club, person), await sit(club, person)];
    await phone.call("pause", { paused: true });
    club.pass(10 * MINUTE);
    await eventually(() => expect(desktop.page.pushed.game.board).toBeNull());
    await expect(desktop.call("hint")).rejects.toThrow("Resume");
    await desktop.call("pause", { paused: false });
    expect((await solve(phone)).finish.elapsedMs).toBeLessThan(5 * MINUTE);
  });

  test("a finish is ranked in the instance's server, and today's list shows it", async () => {
    const person = member();
    const table = await sit(club, person);
    const message = await buttonBoard(person);
    const { finish } = await solve(table);
    expect(finish.lines.join()).toMatch(/streak/);
    expect(finish.next.target.kind).not.toBe("queens");
    expect((await person.command("leaderboard")).text).toContain("Bo");
    await eventually(() => expect(textOf(message)).toContain("solved in"));
    const today = await table.page.call("today");
    expect(today.streak).toBe(1);
    expect(today.boards.filter(({ state }) => state === "solved")).toHaveLength(1);
  });

  test("members of one server see how far the others are, and never their moves", async () => {
    const server = club.server();
    const [watcher, stranger] = [await visit(server.member("Al")), await visit(member())];
    const table = await sit(club, server.member("Cy"));
    await table.act(queenAt(3));
    await buttonBoard(server.member("Di"), "tango");
    await club.tick();
    const players = [
      { id: expect.any(String), name: "Cy", title: "Queens #1100", progress: 0.14 },
      { id: expect.any(String), name: "Di", title: "Tango #1100", progress: 0 },
    ];
    await eventually(() => expect(watcher.pushed.company).toEqual({ players, count: 2 }));
    expect(stranger.pushed.company.count).toBe(0);
    table.page.close();
    await eventually(() => expect(watcher.pushed.company.count).toBe(1));
  });

  test("a race is joined, started, followed and run again from pages", async () => {
    const server = club.server();
    await server.admin.command("race queens");
    const [host, guest, stranger] = [
      await visit(server.admin),
      await visit(server.member()),
      await visit(member()),
    ];
    const raceId = (await guest.call("today")).race.id;
    await expect(stranger.call("race", { raceId, step: "join" })).rejects.toThrow("another server");
    await guest.call("race", { raceId, step: "join" });
    const { startsInMs } = await host.call("race", { raceId, step: "start" });
    await expect(guest.call("open", { target: { raceId } })).rejects.toThrow("not started");
    club.pass(startsInMs);
    const tables = [await seat(guest, { raceId }), await seat(host, { raceId })];
    expect((await tables[0].call("pause", { paused: true })).board).not.toBeNull();
    const race = club.db.selectFrom("races").select("board").where("id", "=", raceId);
    const moves = movesOf(JSON.parse((await race.executeTakeFirstOrThrow()).board));
    await tables[0].act(turn(...moves));
    await eventually(() =>
      expect(host.pushed.race.racers).toMatchObject([{ name: "Bo", place: 1 }, { progress: 0 }]),
    );
    await tables[1].act(turn(...moves));
    expect(await host.call("race", { raceId, step: "rematch" })).toMatchObject({ phase: "lobby" });
  });

  test("in a DM, or a server without the bot, a finish keeps a streak and has no rank", async () => {
    const channelId = club.discord.addForeignChannel();
    for (const person of [club.discord.person("Cy"), club.discord.person("Di", { channelId })]) {
      expect((await solve(await sit(club, person))).finish.lines.join()).toMatch(/streak/);
      const results = club.db.selectFrom("results").selectAll();
      expect(await results.where("userId", "=", person.user.id).execute()).toEqual([]);
    }
  });

  test("signing in believes Discord, and nothing that the page says", async () => {
    const { activities, bot } = club.discord.world;
    const [person, other] = [member(), member()];
    const [own, foreign] = [person, other].map(
      ({ user, channel }) => activities.join(user, channel).id,
    );
    const codeFor = (applicationId = bot.id) =>
      activities.authorize({ user: person.user, applicationId });
    const signIn = async (body) => {
      const request = { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`${originOf(club.bot)}/api/sign-in`, request);
      return { status: response.status, ...(await response.json()) };
    };
    const code = codeFor();
    const { token } = await signIn({ code, instanceId: own, userId: other.user.id });
    const page = await ActivityPage.connect(originOf(club.bot), token);
    onTestFinished(() => page.close());
    expect(page.welcome.userId).toBe(person.user.id);

    const refused = await Promise.all([
      signIn({ code, instanceId: own }),
      signIn({ code: "guessed", instanceId: own }),
      signIn({ code: codeFor("1"), instanceId: own }),
      signIn({ code: codeFor(), instanceId: foreign }),
      signIn({ code: codeFor(), instanceId: "i-unknown" }),
      signIn({ code: codeFor(), instanceId: "not/an/id" }),
    ]);
    expect(refused.map(({ status }) => status)).toEqual([401, 401, 401, 403, 403, 400]);

    const claims = { player: { id: other.user.id, name: "Bo" }, serverId: null, channelId: "1" };
    const forged = token
      .split(".")
      .with(1, Buffer.from(JSON.stringify(claims)).toString("base64url"));
    await expect(ActivityPage.connect(originOf(club.bot), forged.join("."))).rejects.toThrow(
      "not valid",
    );
  });

  test("a page cannot reach another's game, tomorrow's board, or a result of its own making", async () => {
    const server = club.server();
    const person = server.member();
    const [mine, theirs] = [await sit(club, person), await sit(club, server.admin)];
    const statusOf = (call) =>
      call.then(
        () => 200,
        ({ status }) => status,
      );
    const gameId = theirs.game.id;
    const changes = [mine.changeFor(queenAt(0))];
    for (const method of ["open", "change", "hint", "pause", "share", "another"]) {
      expect(await statusOf(mine.call(method, { gameId, target: { gameId }, changes }))).toBe(403);
    }
    expect(await statusOf(mine.call("open", { target: { kind: "queens", number: 1101 } }))).toBe(
      409,
    );
    const boast = { finish: { elapsedMs: 1 }, solvedAt: 1, elapsedMs: 1, hints: 0 };
    expect((await mine.call("change", { changes, ...boast })).finish).toBeNull();
    expect(await statusOf(mine.call("share"))).toBe(400);

    const link = await ActivityPage.connect(
      originOf(club.bot),
      linkToken(await buttonBoard(person)),
    );
    onTestFinished(() => link.close());
    const target = { gameId: (await sit(club, person, "tango")).game.id };
    const beyond = [
      link.call("today"),
      link.call("open", { target }),
      link.call("open", { target: { kind: "tango", number: 1100 } }),
    ];
    expect(await Promise.all(beyond.map(statusOf))).toEqual([403, 403, 403]);
  });

  test("a malformed request gets a sentence, and changes nothing", async () => {
    const table = await sit(club, member());
    const sound = table.changeFor(queenAt(0));
    const lists = [
      null,
      [null],
      [sound, { ...sound, serial: 2, action: queenAt(99) }],
      [{ ...sound, action: { type: "win" } }],
      [{ ...sound, sender: "a b" }],
      [{ ...sound, effects: [null] }],
      Array(51).fill(sound),
    ];
    for (const changes of lists) {
      await expect(table.call("change", { changes })).rejects.toMatchObject({ status: 400 });
    }
    await expect(table.call("constructor")).rejects.toMatchObject({ status: 404 });
    expect((await table.call("open", { target: { gameId: table.game.id } })).revision).toBe(0);
    table.page.socket.send(" ".repeat(300_000));
    expect((await once(table.page.socket, "close"))[0]).toBe(1009);
  });

  test("a page hears that its game was deleted, and its token expires", async () => {
    const person = member();
    const table = await sit(club, person);
    await person.press((await person.command("my-data delete")).message, "Delete my data");
    await club.tick();
    await eventually(() => expect(table.page.pushed).toHaveProperty("gone"));
    club.pass(12 * HOUR);
    await expect(table.page.call("today")).rejects.toMatchObject({ status: 401 });
  });
});

test("a clock that is set back mid-game gives no time, rather than a false one", async () => {
  const club = await runningClub({ env });
  const person = club.server().member();
  const table = await sit(club, person);
  club.pass(2 * MINUTE);
  await table.act(turn({ cell: 0, value: 0 }));
  club.clockError = -30 * MINUTE;
  expect(
    (await table.act(turn(...movesOf(await club.board("queens"))))).finish.elapsedMs,
  ).toBeNull();
  expect((await person.command("leaderboard")).text).not.toContain("0:00");
});

test("a wrong client secret is tried once, and named in the log", async () => {
  const club = await runningClub({ env: { ...env, DISCORD_CLIENT_SECRET: "an-old-secret" } });
  for (const _ of [1, 2]) {
    await expect(sit(club, club.server().member())).rejects.toThrow("Play with buttons");
  }
  expect(club.discord.requests.filter(({ request }) => request.includes("oauth2"))).toHaveLength(1);
  expect(club.logs.map(({ msg }) => msg).join()).toContain("DISCORD_CLIENT_SECRET");
});

test.each(ENGINES)("two processes serve one game, on %s", async (engine) => {
  const club = await new Club().open({ env: { ...env, SHARD_COUNT: "2" }, engine, shards: 2 });
  const bots = [await club.start({ SHARD_IDS: "0" }), await club.start({ SHARD_IDS: "1" })];
  const person = club.server().member();
  const tables = [
    await sit(club, person, "queens", bots[0]),
    await sit(club, person, "queens", bots[1]),
  ];
  const moves = movesOf(await club.board("queens"));
  await Promise.all(moves.slice(1).map((move, index) => tables[index % 2].act(turn(move))));
  await tables[1].act(turn(moves[0]));
  if (engine === "sqlite") await club.tick();
  await eventually(() => expect(tables[0].page.pushed.game.finish).not.toBeNull());
  expect((await person.command("leaderboard")).text).toContain("Bo");
  club.expectCleanRecord();
});

test.runIf(hasPostgres)("a process listens again after losing its connection", async () => {
  const club = await new Club().open({ env, engine: "postgres" });
  const bots = [await club.start(), await club.start()];
  const server = club.server();
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and query like 'listen %'`.execute(club.db);
  const watcher = await sit(club, server.member("Al"), "queens", bots[0]);
  const table = await sit(club, server.member("Cy"), "queens", bots[1]);
  // Presence is never stored, so it can have come only by a notification.
  await eventually(async () => {
    await club.tick();
    await table.call("ping", { visible: true });
    expect(watcher.page.pushed.company.players).toMatchObject([{ name: "Cy" }]);
  });
});
