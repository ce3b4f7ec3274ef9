import { textOf } from "@gridwright/stand-in";
import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../src/time.ts";
import { Club, eventually, isPrivate, runningClub, sharedClub } from "./support/club.ts";
import { exported, letEdit, namesIn } from "./support/members.ts";

const streakIn = ({ text }) => Number(text.match(/(\d+)-day streak/)[1]);

describe("on one day", () => {
  const club = sharedClub();

  test("the leaderboard ranks each server apart, for every period", async () => {
    const [server, other] = [club.server(), club.server()];
    await club.solveDaily(server.member("Slow"), { taking: 3 * MINUTE });
    await club.solveDaily(server.member("Fast"), { taking: MINUTE });
    await club.solveDaily(other.member("Away"));
    const board = await server.admin.command("leaderboard");
    expect(board.text).toMatch(/Fast\*\* 1:0\d · ✨ unaided[\s\S]*Group streak: \*\*1 day/);
    for (const period of ["Week", "Month", "All time", "Today"]) {
      expect(namesIn(await server.admin.press(board.message, period))).toEqual(["Fast", "Slow"]);
    }
    expect((await server.admin.select(board.message, "tango")).text).toContain("Nobody yet");
  });

  test("someone below the top ten sees their own place, and leaves a public board as it is", async () => {
    const server = club.server();
    for (let count = 0; count < 10; count++) await club.solveDaily(server.member(`P${count}`));
    await club.solveDaily(server.admin, { taking: 10 * MINUTE });
    const { text, message } = await server.admin.command("leaderboard", { public: true });
    expect(text).toContain("`11` **Ada**");
    expect(isPrivate((await server.member().press(message, "Week")).message)).toBe(true);
    expect(textOf(message)).toBe(text);
    const { message: own } = await server.admin.command("leaderboard", { period: "week" });
    const second = await server.admin.press(own, "▶");
    expect([namesIn(second), second.text]).toEqual([
      ["Ada"],
      expect.stringContaining("Page 2 of 2"),
    ]);
    expect(namesIn(await server.admin.press(own, "Streaks")).length).toBeGreaterThanOrEqual(10);
    expect(namesIn(await server.admin.press(own, "▶")).length).toBeLessThanOrEqual(2);
  });

  test("one game serves every server: Play brings its result along", async () => {
    const [first, second] = [club.server(), club.server()];
    const player = first.member();
    const time = (await club.solveDaily(player, { taking: 2 * MINUTE })).text.match(/2:\d\d/)[0];
    await club.play(second.member(player.user));
    expect((await second.admin.command("leaderboard")).text).toContain(`**Bo** ${time}`);
  });

  test("the share text spoils nothing, and a name stays text", async () => {
    const server = club.server();
    const player = server.member("@everyone **[x](https://x.y)");
    const { message } = await player.press((await club.solveDaily(player)).message, "Share");
    expect([isPrivate(message), message.pings]).toEqual([false, []]);
    expect(message.content).toMatch(
      /^.*\nGridwright Queens #1100 · easy\n⏱️ 0:\d\d · ✨ unaided · 🔥 1-day streak$/,
    );
    expect(message.content).toContain("@\u{200b}everyone \\*\\*\\[x\\](https\\://x.y)");
    expect((await player.contextMenu("Solve this puzzle", message)).text).toContain("share text");
  });

  test("a player exports and deletes their data", async () => {
    const server = club.server();
    const player = server.member();
    const { message } = await club.solveDaily(player);
    await player.press(message, "Share");
    await player.command("remind");
    await player.command("race queens");
    await club.tick();
    expect(exported(club, await player.command("my-data export"))).toMatchObject({
      player: { id: player.user.id, name: "Bo" },
      games: [{ number: 1100 }],
      results: [{ serverId: server.id }],
      ...{ streaks: [{ days: 1 }], sightings: [{ number: 1100 }], shares: [{ subject: "1100" }] },
      ...{ reminders: [{ localTime: "20:00" }], racers: [{ serverId: server.id }] },
    });
    await player.press((await player.command("my-data delete")).message, "Cancel");
    expect(namesIn(await player.command("leaderboard"))).toEqual(["Bo"]);
    await player.press((await player.command("my-data delete")).message, "Delete my data");
    expect(Object.values(exported(club, await player.command("my-data export"))).flat()).toEqual([
      null,
    ]);
    expect(namesIn(await player.command("leaderboard", { period: "all-time" }))).toEqual([]);
    expect((await player.press(message, "Share")).text).toContain("no longer kept");
  });

  test("an admin exports and resets their own server, and no other", async () => {
    const [server, other] = [club.server(), club.server()];
    await server.admin.command("setup");
    for (const each of [server, other]) await club.solveDaily(each.member());
    expect(exported(club, await server.admin.command("server-data export"))).toMatchObject({
      schedule: { postTime: "09:00" },
      results: [{ name: "Bo", serverId: server.id }],
    });
    await server.admin.press(
      (await server.admin.command("server-data reset")).message,
      "Reset the rankings",
    );
    expect(namesIn(await server.admin.command("leaderboard"))).toEqual([]);
    expect(namesIn(await other.admin.command("leaderboard"))).toEqual(["Bo"]);
  });
});

test("the next post recaps the day, and its answer counts as help where the board is still live", async () => {
  const club = await runningClub();
  const [server, behind] = [club.server(), club.server()];
  await server.admin.command("setup");
  await behind.admin.command("setup", { time: "11:00" });
  const hinted = server.member("Cy");
  const game = await club.play(hinted);
  for (const label of ["Hint", "Take a hint"]) await hinted.press(game.message, label);
  await club.finish(hinted, game);
  await club.solveDaily(server.member("Bo"), { taking: MINUTE });

  club.setTime("2027-01-05T09:00Z");
  await eventually(() => expect(server.posts()).toHaveLength(1));
  const [post] = server.posts();
  expect(textOf(post)).toMatch(
    /#1101[\s\S]*Yesterday: Queens #1100\n🥇 \*\*Bo.*\n🥈 \*\*Cy.*1 hint\n✨ Unaided: \*\*Bo\*\*\n.*1 day/,
  );

  const peeker = server.member("Di");
  const answer = await peeker.press(post, "Yesterday's answer");
  expect([isPrivate(answer.message), answer.text]).toEqual([true, expect.stringContaining("🟣")]);
  expect((await peeker.press(answer.message, "Explain")).text).toContain("Step 1 of");
  expect((await club.solveDaily(behind.member(peeker.user))).text).toMatch(/#1100[\s\S]*helped/);
  expect((await behind.member().press(post, "Yesterday's answer")).text).toContain(
    "still live here",
  );
  club.expectCleanRecord();
});

test("a missed day breaks a streak, but an outage or a changed zone does not", async () => {
  const club = await runningClub();
  const server = club.server();
  const player = server.member();
  await server.admin.command("setup", { time: "11:00" });
  await club.solveDaily(player);
  await club.restart({ downFor: 2 * DAY + HOUR });
  expect(streakIn(await club.solveDaily(player))).toBe(2);

  // Tomorrow's board is live for a moment, and then the day after's.
  club.setTime("2027-01-07T11:01Z");
  await server.admin.command("setup", { time: "00:30", zone: "Pacific/Kiritimati" });
  const moved = await club.solveDaily(player);
  expect([moved.text.includes("#1104"), streakIn(moved)]).toEqual([true, 3]);
  expect((await player.command("leaderboard")).text).toContain("**3 days**");

  club.pass(2 * DAY);
  expect(streakIn(await club.solveDaily(player))).toBe(1);
  expect((await player.command("stats")).text).toMatch(
    /Streak \*\*1\*\* · best 3[\s\S]*✅ 4 solved/,
  );
});

test("a reminder comes only when a streak is at risk, once, and a freeze covers a missed day", async () => {
  const club = await runningClub();
  const server = club.server();
  await server.admin.command("setup", { zone: "Europe/Paris" });
  await server.admin.command("schedule pause");
  const [player, shy] = [server.member(), server.member("Cy")];
  club.discord.closeDirectMessages(shy.user);
  expect((await shy.command("remind")).text).toContain("cannot send you a direct message");
  expect((await player.command("remind")).text).toContain("**20:00**, `Europe/Paris`");
  const reminders = () => club.discord.directMessagesTo(player.user).slice(1);
  const evening = async (day) => {
    club.setTime(`2027-01-${day}T19:00Z`);
    await club.tick();
    await club.tick();
  };
  await evening("04");
  // Seven days of solves, the first six of them entered straight into the database.
  await club.solveDaily(player);
  const game = await club.db.selectFrom("games").selectAll().executeTakeFirst();
  const earlier = [1, 2, 3, 4, 5, 6].map((ago) => ({ ...game, id: `g${ago}`, number: 1100 - ago }));
  await club.db.insertInto("games").values(earlier).execute();
  expect(reminders()).toEqual([]);

  await evening("05");
  expect(reminders().map(textOf)).toEqual([
    expect.stringMatching(/\*\*7-day streak.*uses a freeze/),
  ]);
  club.setTime("2027-01-06T12:00Z");
  expect((await club.solveDaily(player, { kind: "tango" })).text).toContain(
    "8-day streak · a freeze saved it",
  );
  await evening("06");
  const { message } = await server.admin.command("stats", { member: player.user });
  expect([textOf(message), message.attachments[0].description]).toEqual([
    expect.stringMatching(/Bo's dailies\n🔥 Streak \*\*8/),
    expect.stringContaining("8 solved days"),
  ]);
  await club.discord.person(player.user).press(reminders()[0], "Stop reminders");
  await evening("07");
  expect(reminders()).toHaveLength(1);
  expect(namesIn(await player.command("leaderboard", { period: "streaks" }))).toEqual(["Bo"]);
  await evening("08");
  expect(namesIn(await player.command("leaderboard", { period: "streaks" }))).toEqual([]);
  club.expectCleanRecord();
});

test("a personal best is judged against the same grade, and a milestone is announced once", async () => {
  const club = await runningClub({ time: "2026-12-29T12:00Z" });
  const server = club.server();
  const player = server.member();
  await club.solveDaily(player, { taking: 2 * MINUTE });
  // Easy boards of earlier weeks, and a fast week of harder ones that must not count.
  const game = await club.db.selectFrom("games").selectAll().executeTakeFirst();
  const board = await club.db.selectFrom("boards").selectAll().executeTakeFirst();
  for (const number of [1066, 1072, 1073, 1079, 1080, 1086, 1095, 1096, 1097, 1098, 1099]) {
    const isEasy = number < 1094;
    await club.db
      .insertInto("boards")
      .values({ ...board, number, difficulty: isEasy ? "easy" : "hard" })
      .execute();
    const solvedAt = isEasy ? game.solvedAt : game.startedAt + 1;
    await club.db
      .insertInto("games")
      .values({ ...game, id: `g${number}`, number, solvedAt })
      .execute();
  }
  club.setTime("2027-01-04T12:00Z");
  await server.admin.command("setup", { kinds: "queens, tango", digest: true, thread: true });
  await server.admin.command("schedule post-now");
  expect((await club.solveDaily(player, { taking: MINUTE })).text).toMatch(
    /Your best time.*\n.*7-day streak · 🧊 1 freeze/,
  );
  expect((await club.solveDaily(player, { kind: "tango" })).text).not.toContain("best time");
  await letEdit(club);
  expect(club.discord.messagesIn(server.posts()[0].id).map(textOf)).toEqual([
    expect.stringMatching(/^.*Queens #1100.*🚀 personal best · 🔥 7-day streak$/),
  ]);
});

test("the champion role follows a removed result, and a refusal is reported and not repeated", async () => {
  const club = await runningClub({ time: "2027-01-03T12:00Z" });
  const server = club.server();
  const champion = club.discord.addRole(server.guild, "Champion");
  await club.tick();
  await server.admin.command("setup", { kinds: "tango", champion });
  const [bo, cy] = [server.member(), server.member("Cy")];
  await club.solveDaily(bo, { kind: "tango" });
  await club.solveDaily(cy, { kind: "tango", taking: MINUTE });
  const holders = () =>
    [bo, cy].map(({ user }) => club.discord.world.rolesOf(server.id, user.id).has(champion));

  club.discord.fail({ match: /^PUT .*roles/, outcome: 403, code: 50013 });
  club.setTime("2027-01-04T09:00Z");
  await letEdit(club);
  await club.solveDaily(cy, { kind: "tango" });
  await letEdit(club);
  expect((await server.admin.command("schedule status")).text).toContain("I need Manage Roles");
  expect(holders()).toEqual([false, false]);
  club.pass(DAY);
  await letEdit(club);
  expect(holders()).toEqual([true, false]);

  const asked = await server.admin.command("server-data remove-result", {
    member: bo.user,
    kind: "tango",
    number: 1099,
  });
  await server.admin.press(asked.message, "Remove it");
  await letEdit(club);
  expect(holders()).toEqual([false, true]);
  expect(textOf(server.posts()[0])).toContain("Congratulations, **Cy**");
  await server.admin.command("setup", { crown: false });
  await club.tick();
  expect(holders()).toEqual([false, false]);
  club.expectCleanRecord();
});

test("a process on another shard also checks the champion role before it hands it out", async () => {
  const club = await new Club().open({ env: { SHARD_COUNT: "2" }, time: "2027-01-03T12:00Z" });
  const [safe, , unsafe] = [club.server(), club.server(), club.server()];
  await club.start({ SHARD_IDS: "0" });
  for (const { admin, roleId } of [safe, unsafe]) {
    await admin.command("setup", { champion: roleId });
    await club.solveDaily(admin);
  }
  const allow = String(PermissionFlagsBits.ViewChannel);
  const permission_overwrites = [{ id: unsafe.roleId, type: 0, allow, deny: "0" }];
  club.discord.addChannel(unsafe.guild, "staff", { permission_overwrites });
  await club.restart({ env: { SHARD_IDS: "1" } });
  club.setTime("2027-01-04T09:00Z");
  await letEdit(club);
  const isCrowned = ({ id, admin, roleId }) =>
    club.discord.world.rolesOf(id, admin.user.id).has(roleId);
  expect([safe, unsafe].map(isCrowned)).toEqual([true, false]);
  club.expectCleanRecord();
});
