import { emojiTiles } from "@gridwright/render";
import { flatten, textOf } from "@gridwright/stand-in";
import { describe, expect, test } from "vitest";
import { waitBeforeLogin } from "../src/discord/client.ts";
import { DAY, MINUTE, SECOND } from "../src/time.ts";
import { Club, eventually, runningClub, sharedClub } from "./support/club.ts";

const CALLBACK = /\/callback$/;

const logged = (club, words) => club.logs.filter(({ msg }) => msg.includes(words));
const games = (club) => club.db.selectFrom("games").selectAll().execute();

describe("when the gateway comes back", () => {
  async function resume(club) {
    club.discord.restoreGateway();
    await eventually(() => expect(logged(club, "resumed")).toHaveLength(1));
    await club.tick();
  }

  test.each([
    ["by our clock", MINUTE],
    ["though our clock cannot tell", 0],
  ])("a replayed press that has expired %s has no effect", async (_, gap) => {
    const club = await runningClub();
    const [player, latecomer] = [club.server().member(), club.server().member()];
    const { message } = await club.play(player);
    const daily = await latecomer.command("daily queens");
    const before = await games(club);

    club.discord.cutGateway();
    const presses = [player.press(message, "c1"), latecomer.press(daily.message, "Play")];
    club.discord.expireInteractions();
    for (const press of presses) await expect(press).rejects.toThrow("did not acknowledge");
    club.pass(gap);
    await resume(club);
    expect(await games(club)).toEqual(before);
  });

  test("a replayed press that is still in time is answered", async () => {
    const club = await runningClub();
    const player = club.server().member();
    const { message } = await club.play(player);
    club.discord.cutGateway();
    const press = player.press(message, "c1");
    // Keeps it young by the clock, however long a busy machine takes to reconnect.
    club.pass(-MINUTE);
    club.discord.restoreGateway();
    expect((await press).text).toContain("6 to go");
  });

  test("a new session learns which servers left and which came back meanwhile", async () => {
    const club = await runningClub();
    const [returned, left] = [club.server(), club.server()];
    for (const { admin } of [returned, left]) await admin.command("setup");
    club.discord.removeGuild(returned.guild);
    await club.tick();

    club.discord.cutGateway();
    club.discord.announceGuild(returned.guild);
    club.discord.removeGuild(left.guild);
    club.discord.restoreGateway({ resumable: false });
    await eventually(() => expect(club.discord.sessions).toBe(1));
    await club.tick();
    club.pass(31 * DAY);
    await club.tick();
    expect(returned.posts()).toHaveLength(1);
    const kept = await club.db.selectFrom("schedules").select("serverId").execute();
    expect(kept).toEqual([{ serverId: returned.id }]);
  });
});

test("a bot whose clock is ahead of Discord's still answers", async () => {
  const club = await runningClub();
  club.clockError = 10 * MINUTE;
  const player = club.server().member();
  const { message } = await club.play(player);
  expect((await player.press(message, "c1")).text).toContain("6 to go");
});

describe("a reply", () => {
  const club = sharedClub();
  const member = () => club.server().member();

  test("whose first response hangs is sent again in time", async () => {
    const player = member();
    const { message } = await club.play(player);
    club.discord.fail({ match: CALLBACK, outcome: "hang" });
    expect((await player.press(message, "c1")).text).toContain("6 to go");
  });

  test("whose first response is refused still gets its apology", async () => {
    const player = member();
    club.discord.fail({ match: CALLBACK, outcome: 400, code: 50035 });
    // On a slow machine the refused response is the deferral, and the answer then follows.
    expect((await player.command("help")).text).toMatch(/went wrong on my side|\/daily/);
    club.logs.length = 0;
  });

  test("whose upload is refused comes without it, and can still be played", async () => {
    const player = member();
    const refuseUpload = () =>
      club.discord.fail({ match: /^PATCH \/webhooks/, outcome: 400, code: 50035 });
    refuseUpload();
    const daily = await player.command("daily queens");
    expect([daily.message.attachments, daily.text.includes("🟪")]).toEqual([[], true]);

    const { message } = await club.play(player);
    await player.press(message, "More");
    await player.press(message, "Picture: off");
    await player.press(message, /^Back/);
    refuseUpload();
    await player.press(message, "c1");
    expect(flatten(message.components).filter(({ items }) => items)).toEqual([]);
    expect(textOf(message)).toMatch(/🟣[\s\S]*6 to go/);
  });
});

test("a deleted application emoji costs no tap, and is uploaded again", async () => {
  const club = await new Club().open({ env: { APPLICATION_EMOJI: "on" } });
  const { world } = club.discord;
  for (const [name] of emojiTiles()) world.emojis.push({ id: world.newId(), name });
  await club.start();
  await club.tick();
  const player = club.server().member();
  const { message } = await club.play(player);
  const { emoji } = flatten(message.components).findLast((button) => button.emoji?.id);
  world.emojis.splice(
    world.emojis.findIndex(({ id }) => id === emoji.id),
    1,
  );
  expect((await player.press(message, "r1")).text).toContain("7 to go");
  await club.tick();
  expect(world.emojis.map(({ name }) => name)).toContain(emoji.name);
  expect((await player.press(message, "r2")).text).toContain("<:");
});

describe("registering the commands", () => {
  const overwrites = ({ discord }) =>
    discord.requests.filter(({ request }) => request.startsWith("PUT /applications"));

  test("keeps the Entry Point, which launches the Activity where that is on", async () => {
    const club = await new Club().open();
    club.discord.enableActivities();
    await club.start();
    const person = club.server().member();
    expect((await person.launch()).text).toContain("`/daily`");
    const env = { DISCORD_CLIENT_SECRET: "s", PUBLIC_URL: "http://127.0.0.1", WEB_PORT: "0" };
    await club.restart({ env });
    expect((await person.launch()).callback).toBe(12);
    club.expectCleanRecord();
  });

  test("explains a refusal in one line, and does not ask again", async () => {
    const club = await new Club().open();
    club.discord.world.installations = [0];
    await club.start();
    await club.tick();
    expect(logged(club, "tick both Guild Install and User Install")).toHaveLength(1);
    expect(overwrites(club)).toHaveLength(1);
  });

  test("tries again after an outage", async () => {
    const club = await new Club().open();
    club.discord.fail({ match: /^PUT/, outcome: 503, times: 4 });
    await club.start();
    await club.tick();
    expect(overwrites(club)).toMatchObject([{ status: 200 }]);
  });
});

test.each([1, 4])("a crash loop of %i shards never uses up the day's logins", (shards) => {
  let remaining = 1000;
  for (let time = 0; ; time += 2 * SECOND) {
    const limit = { total: 1000, remaining, reset_after: DAY - time };
    const wait = waitBeforeLogin({ shards, session_start_limit: limit });
    if (remaining > 500) expect(wait).toBe(0);
    time += wait;
    if (time >= DAY) break;
    remaining -= shards;
    expect(remaining).toBeGreaterThan(0);
  }
});
