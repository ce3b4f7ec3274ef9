import { textOf } from "@gridwright/stand-in";
import { expect, test } from "vitest";
import { COUNTDOWN } from "../src/race/races.ts";
import { HOUR, MINUTE, SECOND } from "../src/time.ts";
import { isPrivate, labelsOf, runningClub } from "./support/club.ts";
import { ENGINES } from "./support/databases.ts";
import { exported } from "./support/members.ts";

async function after(club, milliseconds) {
  // An edit that is under way would otherwise set its next look by the later time.
  await club.tick();
  club.pass(milliseconds);
  await club.tick();
}

/** Starts a lobby's race, and gives each racer's board. They press Play during the countdown. */
async function start(club, lobby, racers) {
  await racers[0].press(lobby, "Start");
  expect(textOf(lobby)).toContain("Starts <t:");
  const pressed = racers.map((racer) => racer.press(lobby, "Play"));
  await club.discord.delivered();
  const race = await club.db
    .selectFrom("races")
    .selectAll()
    .where("messageId", "=", lobby.id)
    .executeTakeFirst();
  const games = club.db.selectFrom("games").select("id").where("raceId", "=", race.id);
  expect(await games.execute()).toEqual([]);
  club.pass(COUNTDOWN);
  return (await Promise.all(pressed)).map(({ message }) => ({
    message,
    ...JSON.parse(race.board),
  }));
}

test.each(ENGINES)(
  "a race runs from lobby to podium and rematch through a restart, on %s",
  async (engine) => {
    const club = await runningClub({ engine });
    const server = club.server();
    const [bo, cy, di, ed] = ["Bo", "Cy", "Di", "Ed"].map((name) => server.member(name));
    const { message: lobby } = await bo.command("race queens");
    expect(isPrivate(lobby)).toBe(false);
    for (const member of [cy, cy, di, ed]) await member.press(lobby, "Join");
    await ed.press(lobby, "Leave");
    expect(textOf(lobby)).toContain("Racing: **Bo**, **Cy** and **Di**");
    expect((await ed.press(lobby, "Start")).text).toContain("Join the race first");

    const games = await start(club, lobby, [bo, cy, di]);
    expect(labelsOf(games[0].message)).not.toContain("Pause");
    await bo.press(games[0].message, `c${games[0].solution.indexOf(1) + 1}`);
    const [own] = exported(club, await bo.command("my-data export")).games;
    expect(Object.keys(JSON.parse(own.board))).not.toContain("solution");
    await club.restart({ downFor: 30 * SECOND });
    await club.tick();
    expect(textOf(lobby)).toMatch(/`█░+` \*\*Bo\*\*\n`░+` \*\*Cy/);
    expect((await club.finish(cy, games[1])).text).toMatch(/Queens race solved in 0:[34]\d/);
    club.pass(MINUTE);
    await club.finish(bo, games[0]);
    await after(club, 5 * SECOND);
    expect(labelsOf(lobby)).toEqual(["Play"]);
    club.pass(2 * MINUTE);
    await club.finish(di, games[2]);
    await club.tick();
    expect(textOf(lobby)).toMatch(
      /🥇 \*\*Cy\*\* 0:\d\d\n🥈 \*\*Bo\*\* 1:\d\d\n▫️ \*\*Di\*\* did not finish\n.*\*\*Cy\*\* 1–0 \*\*Bo\*\*$/,
    );

    await Promise.all([bo, cy].map((racer) => racer.press(lobby, "Rematch")));
    await after(club, 2 * SECOND);
    const [, second, ...others] = server.posts().filter((message) => !isPrivate(message));
    expect([textOf(second), others]).toEqual([expect.stringMatching(/Racing: \*\*..\*\* and/), []]);
    const again = await start(club, second, [bo, cy]);
    expect(again[0].puzzle).not.toEqual(games[0].puzzle);
    await club.finish(bo, again[0]);
    for (const label of ["More", "Show answer", "Yes, show it"])
      await cy.press(again[1].message, label);
    await after(club, 5 * SECOND);
    expect(textOf(second)).toMatch(/Cy\*\* gave up\n.*\*\*Bo\*\* 1–1 \*\*Cy/);
    expect((await di.command("stats", { member: bo.user })).text).toMatch(
      /Won 1 of 2 races here\n.*you 0–1/,
    );
    expect((await bo.command("leaderboard")).text).toContain("Nobody yet");
    const data = exported(club, await server.admin.command("server-data export"));
    expect([data.races.length, data.racers.length]).toEqual([2, 5]);

    const { message: lonely } = await bo.command("race mini-sudoku");
    await after(club, 2 * SECOND);
    await after(club, HOUR);
    expect([textOf(lonely), labelsOf(lonely)]).toEqual([
      expect.stringContaining("Nobody started"),
      [],
    ]);
    club.expectCleanRecord();
  },
);

test("a racer who has seen the board cannot start afresh by deleting their data", async () => {
  const club = await runningClub();
  const server = club.server();
  const [bo, cy, di] = ["Bo", "Cy", "Di"].map((name) => server.member(name));
  const { message: lobby } = await bo.command("race queens");
  for (const member of [cy, di]) await member.press(lobby, "Join");
  await start(club, lobby, [bo, cy]);
  for (const member of [cy, di]) {
    await member.press((await member.command("my-data delete")).message, "Delete my data");
  }
  expect((await cy.press(lobby, "Play")).text).toContain("already seen this race's board");
  expect((await di.press(lobby, "Play")).text).toContain("Queens race");
});
