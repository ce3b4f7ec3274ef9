import { DIFFICULTIES, writePosition } from "@gridwright/core";
import { buttonsOf, textOf } from "@gridwright/stand-in";
import { ChannelType, PermissionFlagsBits as Permission } from "discord.js";
import { describe, expect, test, vi } from "vitest";
import { DAILY_KINDS } from "../src/daily/kinds.ts";
import { kindsOn } from "../src/daily/line-up.ts";
import { findBoard } from "../src/storage/boards.ts";
import { rememberPlayer } from "../src/storage/players.ts";
import { recordResult } from "../src/storage/results.ts";
import { DEFAULT_SCHEDULE } from "../src/storage/schedules.ts";
import { DAY, MINUTE, SECOND } from "../src/time.ts";
import { postMessage } from "../src/views/post.ts";
import { Club, isPrivate, labelsOf, runningClub, sharedClub } from "./support/club.ts";
import { ENGINES, opened, versionOne } from "./support/databases.ts";
import { letEdit, namesIn, playFrom, postingServer, solveFrom } from "./support/members.ts";

const GRID = /[🟥🟧🟨🟩🟦🟪]/u;

describe("on one day", () => {
  const club = sharedClub();
  const editsOf = ({ id }) =>
    club.discord.requests.filter(
      ({ request }) => request.startsWith("PATCH") && request.endsWith(id),
    );

  test("the post shows the count and the podium, with one edit for many finishes", async () => {
    const server = await postingServer(club);
    const [post] = server.posts();
    const pictures = structuredClone(post.attachments);
    expect(textOf(post)).toContain("Today\nBe the first!");
    const members = ["Bo", "Cy", "Di", "Ed"].map((name) => server.member(name));
    const games = [];
    for (const member of members) games.push(await playFrom(club, member, post));
    club.pass(MINUTE);
    const finishes = [];
    for (const [index, member] of members.entries()) {
      club.pass(2 * SECOND);
      finishes.push(await club.finish(member, games[index]));
      await club.tick();
    }
    await letEdit(club);
    expect(textOf(post)).toMatch(/4 solved\n🥇 \*\*Bo\*\* 1:\d\d\n🥈 \*\*Cy.*\n🥉 \*\*Di.*$/);
    expect(editsOf(post).length).toBeLessThanOrEqual(2);
    expect([server.posts().length, post.attachments, post.pings]).toEqual([1, pictures, []]);
    expect(finishes[3].text).toContain("4th of 4 · 5 points so far");
    expect((await solveFrom(club, server.member("Flo"), post)).text).toContain(
      "1st of 5 · faster than 100% here",
    );
  });

  test("a failed edit is tried again, and a deleted post is left alone", async () => {
    const server = await postingServer(club);
    const [post] = server.posts();
    const onHit = vi.fn();
    club.discord.fail({ match: new RegExp(`^PATCH .*${post.id}`), outcome: 503, onHit });
    await solveFrom(club, server.member(), post);
    await letEdit(club);
    expect(textOf(post)).toContain("1 solved");
    club.discord.deleteChannel(server.channelId);
    const channelId = club.discord.addChannel(server.guild, "other");
    for (const name of ["Cy", "Di"]) {
      await club.solveDaily(club.discord.person(name, { channelId }));
      await letEdit(club);
    }
    expect(editsOf(post).map(({ status }) => status)).toEqual([200, 404]);
    expect(onHit).toHaveBeenCalledOnce();
  });

  test("the thread gets highlights, or every finish, silently and once", async () => {
    const announced = {};
    for (const announce of ["highlights", "finishes"]) {
      const server = await postingServer(club, { announce });
      const [post] = server.posts();
      await solveFrom(club, server.member("@everyone"), post, MINUTE);
      await solveFrom(club, server.member("Cy"), post, 2 * MINUTE);
      await solveFrom(club, server.member("Di"), post);
      await letEdit(club);
      await letEdit(club);
      const thread = club.discord.messagesIn(post.id);
      expect(thread.every(({ flags, pings }) => flags === 4096 && pings.length === 0)).toBe(true);
      announced[announce] = thread.map(textOf).join("\n");
    }
    expect(announced.highlights).toMatch(
      /^\*\*@.everyone\*\* solved Queens #1100 in 1:\d\d · 🌅 first today\n\*\*Di.*takes the lead$/,
    );
    expect(announced.finishes).toMatch(/today\n\*\*Cy\*\* solved Queens #1100 in 2:\d\d\n/);
  });

  test("Share goes to the thread once, and grows to cover all of today's boards", async () => {
    const server = await postingServer(club, { thread: true, announce: "off" });
    const [post] = server.posts();
    const player = server.member();
    const { message } = await solveFrom(club, player, post, MINUTE);
    const presses = await Promise.all([1, 2].map(() => player.press(message, "Share")));
    expect(presses.map((press) => isPrivate(press.message))).toEqual([true, true]);
    const tango = await club.solveDaily(player, { kind: "tango" });
    expect((await player.press(tango.message, "Share")).text).toContain("up to date");
    const shares = club.discord.messagesIn(post.id);
    expect(shares.map(textOf)).toEqual([
      expect.stringMatching(
        /^\*\*Bo\*\*\nGridwright #1100 · 🔥 1-day streak\nQueens ⏱️ 1:\d\d · ✨ unaided\nTango /,
      ),
    ]);
    expect(server.posts()).toHaveLength(1);
    expect((await server.member("Cy").press(shares[0], "Play")).text).toContain(
      "Today's puzzles #1100",
    );
  });

  test("without a thread, a double Share posts once in the channel, with a Play button", async () => {
    const server = club.server();
    const player = server.member();
    const { message } = await club.solveDaily(player);
    await Promise.all([1, 2].map(() => player.press(message, "Share")));
    await club.tick();
    expect((await player.press(message, "Share")).text).toMatch(/already. https:/);
    const shares = server.posts().filter((each) => !isPrivate(each));
    expect(shares).toHaveLength(1);
    expect((await server.member("Cy").press(shares[0], "Play")).text).toContain("Queens #1100");
  });

  test("an answer without Play is solved with no time, below every timed one", async () => {
    const server = await postingServer(club);
    const cheat = server.member("Cy");
    const { puzzle, solution } = await club.board("queens");
    const form = await cheat.press((await cheat.command("daily queens")).message, "Submit");
    const { text, message } = await cheat.submit(form, writePosition(puzzle, solution));
    expect(text).toMatch(/solved\n[\s\S]*no time[\s\S]*1 point\n.*1-day streak/);
    await solveFrom(club, server.member(), server.posts()[0], 2 * MINUTE);
    expect((await cheat.command("leaderboard")).text).toMatch(/🥇 \*\*Bo.*\n▫️ \*\*Cy\*\* no time/);
    expect(text + (await cheat.press(message, "Share")).text).not.toMatch(/\b0:\d\d/);
  });

  test("an answer typed straight after Play has no time, if the board was on view before", async () => {
    const [open, sealed] = [await postingServer(club), await postingServer(club, { sealed: true })];
    const unposted = club.server();
    const { message: shown } = await unposted.admin.command("daily queens", { public: true });
    club.pass(10 * MINUTE);
    const typed = async (person, source, taking) => {
      const game = await playFrom(club, person, source);
      club.pass(taking);
      return (await club.type(person, game)).text;
    };
    const [post] = open.posts();
    expect(await typed(open.member("Cy"), post, 0)).toContain("solved, with no time");
    expect(await typed(unposted.member("Cy"), shown, 0)).toContain("solved, with no time");
    const piecemeal = open.member("Ed");
    const game = await playFrom(club, piecemeal, post);
    for (const rows of [3, 6]) {
      const solution = game.solution.map((value, cell) => (cell < 7 * rows ? value : null));
      await club.type(piecemeal, { ...game, solution });
    }
    expect((await club.type(piecemeal, game)).text).toContain("solved, with no time");
    expect(await typed(open.member("Bo"), post, 30 * SECOND)).toMatch(/solved in[\s\S]*1st of 3/);
    expect(await typed(sealed.member("Di"), sealed.posts()[0], 0)).toContain("solved in");
  });

  test.each([
    ["of unknown outcome is not repeated", { outcome: 502, afterStoring: true }],
    ["that meets a rate limit is sent later", { outcome: 429 }],
  ])("an announcement %s", async (_, fault) => {
    const server = await postingServer(club, { announce: "finishes" });
    const [post] = server.posts();
    club.discord.fail({ match: new RegExp(`^POST /channels/${post.id}`), ...fault });
    for (const name of ["Bo", "Cy"]) {
      await solveFrom(club, server.member(name), post, 5 * MINUTE);
      await letEdit(club);
    }
    const thread = club.discord.messagesIn(post.id).map(textOf).join("\n");
    expect(thread.match(/\w+(?=\*\* solved)/g)).toEqual(["Bo", "Cy"]);
  });

  test("a sealed board is covered until Play, and timed from an earlier look anywhere", async () => {
    const [open, sealed] = [await postingServer(club), await postingServer(club, { sealed: true })];
    const [post] = sealed.posts();
    const daily = (await sealed.member().command("daily queens")).message;
    const board = club.discord.bytesOf(open.posts()[0].attachments[0]);
    for (const message of [post, daily]) {
      expect(textOf(message)).not.toMatch(GRID);
      expect(labelsOf(message)).not.toContain("Submit");
      expect(message.attachments[0].description).toBe("A cover over Queens #1100.");
      expect(club.discord.bytesOf(message.attachments[0]).length).not.toBe(board.length);
    }
    const [honest, peeker, rehearser] = ["Bo", "Cy", "Di"].map((name) => sealed.member(name));
    await honest.command("daily queens");
    for (const { user } of [peeker, rehearser])
      await club.discord.person(user).command("daily queens");
    await club.tick();
    club.pass(10 * MINUTE);
    await club.solveDaily(open.member(rehearser.user));
    expect((await rehearser.press(post, "Play")).text).toMatch(/solved in 10:\d\d/);
    expect((await solveFrom(club, peeker, post)).text).toMatch(/solved in 10:\d\d/);
    expect((await solveFrom(club, honest, post, MINUTE)).text).toMatch(/solved in 1:\d\d/);
    expect((await open.admin.command("leaderboard")).text).toMatch(/Di\*\* 0:\d\d/);
  });

  test("a paused board is covered everywhere, and another grade of a kind is not ranked", async () => {
    const server = await postingServer(club);
    const player = server.member();
    const game = await playFrom(club, player, server.posts()[0]);
    await player.press(game.message, "Pause");
    expect((await club.discord.person(player.user).command("daily queens")).text).not.toMatch(GRID);
    const { message } = await player.press(game.message, {
      type: 2,
      custom_id: "play:queens.easy:1100",
    });
    await club.finish(player, { message, ...(await club.board("queens.easy")) });
    expect(
      (await player.command("leaderboard", { kind: "queens", period: "week" })).text,
    ).toContain("Nobody yet");
  });

  test("an admin removes one result for good, and the post and the points follow", async () => {
    const server = await postingServer(club);
    const [post] = server.posts();
    const cheat = server.member("Cy");
    await solveFrom(club, cheat, post);
    await solveFrom(club, server.member(), post, MINUTE);
    const remove = (who) =>
      who.command("server-data remove-result", { member: cheat.user, kind: "queens" });
    expect((await remove(cheat)).text).toContain("Manage Server");
    await server.admin.press((await remove(server.admin)).message, "Remove it");
    await cheat.press(post, "Play");
    await letEdit(club);
    expect(textOf(post)).toMatch(/1 solved\n🥇 \*\*Bo/);
    expect((await cheat.press(post, "Standings")).text).toMatch(
      /puzzles\n🥇 \*\*Bo\*\* \*\*10\*\* pts.*\n🔥/,
    );
    expect((await remove(server.admin)).text).toContain("has no result for Queens #1100");
  });

  test("three kinds share one post, whose boards are not posted again after a change", async () => {
    const server = await postingServer(club, { kinds: "Mini Sudoku, tango, queens", thread: true });
    const [post] = server.posts();
    expect(labelsOf(post)).toEqual([
      "Queens",
      "Tango",
      "Mini Sudoku",
      "Yesterday's answers",
      "Standings",
    ]);
    expect([post.attachments.length, GRID.test(textOf(post))]).toEqual([1, false]);
    const player = server.member();
    expect(labelsOf((await solveFrom(club, player, post, 0, "Mini Sudoku")).message)).toContain(
      "Next: Queens",
    );
    await club.solveDaily(server.member("Cy"), { kind: "binary" });
    await letEdit(club);
    expect(textOf(post)).toMatch(/Mini Sudoku · easy\n1 solved\n🥇 \*\*Bo/);
    expect(namesIn(await player.press(post, "Standings"))).toEqual(["Bo"]);
    expect(labelsOf((await player.press(post, "Yesterday's answers")).message)).toHaveLength(3);

    await server.admin.command("setup", { digest: false, difficulty: "hard" });
    expect((await server.admin.command("schedule post-now")).text).toContain("already posted");
    expect((await player.command("daily tango")).text).toContain("easy");
    expect(server.posts()).toHaveLength(1);
  });

  test("members join and leave the ping role, unless it gives permissions", async () => {
    const server = club.server();
    await server.admin.command("setup", { role: server.roleId });
    await server.admin.command("schedule post-now");
    const member = server.member();
    const roles = () => [...club.discord.world.rolesOf(server.id, member.user.id)];
    const joined = await member.press(server.posts()[0], "Ping me");
    expect(roles()).toEqual([server.roleId]);
    await member.press(joined.message, "Stop pinging me");
    expect(roles()).toEqual([]);

    const staff = { id: server.roleId, type: 0, allow: String(Permission.ViewChannel), deny: "0" };
    club.discord.addChannel(server.guild, "staff", { permission_overwrites: [staff] });
    await club.tick();
    expect((await member.press(server.posts()[0], "Ping me")).text).toContain(
      "no ping role that I may",
    );
    expect((await server.admin.command("setup", { champion: server.roleId })).text).toContain(
      "will not hand out",
    );
    expect(roles()).toEqual([]);
  });

  test("/setup refuses a thread, whether it is run there or names it", async () => {
    const { guild, channelId: parent_id, admin } = club.server();
    const channelId = club.discord.addChannel(guild, "secret", {
      type: ChannelType.PrivateThread,
      parent_id,
    });
    const inThread = club.discord.person(admin.user, { channelId, admin: true });
    expect((await inThread.command("setup")).text).toContain("Name a text channel");
    expect((await admin.command("setup", { channel: channelId })).text).toContain(
      "Name a text channel",
    );
    expect((await inThread.command("setup", { channel: parent_id })).text).toContain("Saved");
  });
});

test("a rotation deals any number of kinds over the week", () => {
  const week = (kinds) =>
    [0, 1, 2, 3, 4, 5, 6].map((day) =>
      kindsOn({ kinds, rotation: true }, day)
        .map((kind) => kind[0])
        .join(""),
    );
  expect(week(["tango", "queens"]).join()).toBe("t,q,t,q,t,q,t");
  const nine = ["tango", "binary", ...Array(5).fill("sudoku"), "queens", "mini-sudoku"];
  expect(week(nine).join()).toBe("qt,bm,s,s,s,s,s");
});

test("a rotation at a fixed grade reports on the kind of the day before", async () => {
  const club = await runningClub({ time: "2027-01-09T12:00Z" });
  const options = { kinds: "queens, mini-sudoku", rotation: true, difficulty: "easy" };
  const server = await postingServer(club, options);
  const saturday = await playFrom(club, server.member(), server.posts()[0]);
  expect(saturday).toMatchObject({
    kind: "mini-sudoku.easy",
    difficulty: "easy",
    puzzle: { size: 6 },
  });
  club.pass(DAY);
  await club.tick();
  expect(textOf(server.posts()[1])).toMatch(
    /Queens #1106\n.*easy[\s\S]*Yesterday: Mini Sudoku #1105/,
  );
  expect((await server.member().command("daily queens")).text).toContain("easy");
  club.expectCleanRecord();
});

test.each([9, 12, 20])(
  "a digest of %i boards with the longest names is within Discord's limits",
  async (count) => {
    const club = await new Club().open({ time: "2027-02-01T12:00Z" });
    const board = await opened(await versionOne("sqlite")).then((db) =>
      findBoard(db, { kind: "queens", number: 1100 }),
    );
    const kinds = DAILY_KINDS.flatMap((kind) =>
      DIFFICULTIES.map((grade) => `${kind}.${grade}`),
    ).slice(0, count);
    const [boards, recapped] = [1128, 1127].map((number) =>
      kinds.map((kind) => ({ kind, number })),
    );
    await club.db.transaction().execute(async (tx) => {
      for (const userId of ["1", "2", "3"]) {
        await rememberPlayer(tx, { id: userId, name: "_".repeat(32) });
        const outcome = {
          serverId: "9",
          userId,
          elapsedMs: 10 * 60 * MINUTE,
          hints: 10,
          helped: 0,
          solvedAt: 0,
        };
        for (const daily of [...boards, ...recapped])
          await recordResult(tx, { ...daily, ...outcome });
      }
    });
    const bot = {
      db: club.db,
      now: club.now,
      boards: { get: (id) => ({ ...board, ...id }), gallery: () => new Uint8Array() },
    };
    const schedule = { ...DEFAULT_SCHEDULE, serverId: "9", roleId: "8", joinable: true };
    const plan = {
      schedule,
      number: 1128,
      isDigest: true,
      isFirst: true,
      boards,
      recapped,
      previous: 1127,
    };
    const message = await postMessage(bot, plan);
    expect(message.embeds).toHaveLength(4);
    expect(textOf({ ...message, content: "" }).length).toBeLessThan(6000);
    expect(message.components.length).toBeLessThanOrEqual(5);
    expect(buttonsOf(message)).toHaveLength(count + 3);
  },
);

test.each(ENGINES)(
  "a released database carries on, with its posts' buttons, on %s",
  async (engine) => {
    const env = { DATABASE_URL: await versionOne(engine) };
    const club = await new Club().open({ env, time: "2027-01-04T18:00Z" });
    const server = club.server();
    await club.db
      .updateTable("schedules")
      .set({ channelId: server.channelId, kinds: "queens,binary,tango" })
      .execute();
    await club.start();
    await club.tick();
    const bo = server.member({ ...club.discord.world.newUser("Bo"), id: "1589633197670400001" });
    expect((await bo.command("leaderboard", { period: "streaks" })).text).toContain(
      "**Bo** 🔥 **1 day**",
    );
    const { message } = await bo.command("help");
    const pressed = async (custom_id) => (await bo.press(message, { type: 2, custom_id })).text;
    expect(await pressed("play:queens:1100:post")).toContain("solved in 1:23");
    expect(await pressed("share:79Vn9aqWheCezXVr")).toContain("⏱️ 1:23");
    expect(await pressed("leaderboard:queens:today")).toContain("**Bo** 1:23");
    expect(await pressed("rank:all:week")).toContain("**Bo** **10** pts");
    expect(await pressed("answer:queens:1099")).toContain("the answer");

    club.setTime("2027-01-05T07:00Z");
    await club.tick();
    const posts = server.posts().filter(({ content }) => content.includes("#1101"));
    expect(posts.map(({ content }) => content.match(/## (\w+)/)[1])).toEqual([
      "Queens",
      "Binary",
      "Tango",
    ]);
    expect(labelsOf(posts[0])).not.toContain("Ping me");
    club.expectCleanRecord();
  },
);
