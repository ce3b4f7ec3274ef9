import { join } from "node:path";
import { textOf } from "@gridwright/stand-in";
import { PermissionFlagsBits as Permission } from "discord.js";
import { describe, expect, test } from "vitest";
import { numberAt, UTC_CALENDAR } from "../src/daily/calendar.ts";
import { backUpDatabase } from "../src/index.ts";
import { DAY, HOUR, MINUTE } from "../src/time.ts";
import { Club, eventually, isPrivate, labelsOf, runningClub, sharedClub } from "./support/club.ts";
import { temporaryFolder } from "./support/databases.ts";

const numbersIn = (server) =>
  server.posts().map(({ content }) => Number(content.match(/#(\d+)/)[1]));
const sending = ({ channelId }) => new RegExp(`^POST /channels/${channelId}/messages$`);
const status = async ({ admin }) => (await admin.command("schedule status")).text;

async function untilSent(club, { id }, count = 1) {
  const sent = club.db
    .selectFrom("posts")
    .selectAll()
    .where("serverId", "=", id)
    .where("state", "=", "sent");
  await eventually(async () => {
    await club.tick();
    expect(await sent.execute()).toHaveLength(count);
  });
}

async function setUp(club, options = {}) {
  const server = club.server();
  await server.admin.command("setup", options);
  return server;
}

describe("/setup and /schedule", () => {
  const club = sharedClub();

  test("previews privately, and posts nothing before its time", async () => {
    const server = club.server();
    const { text, message } = await server.admin.command("setup", {
      time: "6:30 pm",
      zone: "Paris",
    });
    expect(isPrivate(message)).toBe(true);
    expect(text).toMatch(/Queens #1100[\s\S]*🟪[\s\S]*18:30\*\*, `Europe\/Paris`/);
    expect(text).toContain(`<t:${Date.parse("2027-01-04T17:30Z") / 1000}>`);
    expect(message.attachments).toHaveLength(1);
    expect(server.posts()).toEqual([]);
  });

  test("is for those who manage the server", async () => {
    const server = await setUp(club);
    const { message } = await server.admin.command("schedule status");
    const member = server.member();
    for (const command of ["setup", "schedule pause", "server-data export", "server-data reset"]) {
      expect((await member.command(command)).text).toContain("Manage Server");
    }
    expect((await member.press(message, "Pause")).text).toContain("Manage Server");
  });

  test("completes zones, and refuses bad options without saving", async () => {
    const server = club.server();
    const { choices } = await server.admin.autocomplete("setup", { zone: "new y" }, "zone");
    expect(choices.map(({ value }) => value)).toEqual(["America/New_York"]);
    for (const options of [
      { time: "25:00" },
      { zone: "@everyone" },
      { kinds: "chess" },
      { role: server.id },
    ]) {
      expect((await server.admin.command("setup", options)).message.pings).toEqual([]);
    }
    expect(await status(server)).toContain("no daily post here yet");
  });

  test("names the permissions that are missing, here or in another channel", async () => {
    const server = club.server();
    const channel = club.discord.addChannel(server.guild, "daily");
    club.discord.deny(channel, Permission.AttachFiles | Permission.CreatePublicThreads);
    club.discord.deny(server.channelId, Permission.ReadMessageHistory);
    expect((await server.admin.command("setup")).text).toContain(
      "missing **Read Message History**",
    );
    const { text } = await server.admin.command("setup", { channel, thread: true });
    expect(text).toContain("missing **Attach Files and Create Public Threads**");
  });

  test("posts each kind once, with a picture, a thread and one ping", async () => {
    const server = club.server();
    await server.admin.command("setup", {
      kinds: "queens, tango",
      role: server.roleId,
      thread: true,
    });
    await server.admin.command("schedule post-now");
    await untilSent(club, server, 2);
    const [queens, tango] = server.posts();
    expect([queens.pings, tango.pings]).toEqual([[`<@&${server.roleId}>`], []]);
    expect(textOf(queens)).toContain("Place one queen");
    expect(queens.attachments[0].description).toContain("Queens");
    expect(labelsOf(queens)).toEqual(["Play", "Yesterday's answer", "Standings", "Ping me"]);
    await eventually(() => expect(club.discord.world.channel(tango.id).name).toBe("Tango #1100"));
    expect((await server.admin.command("schedule post-now")).text).toContain("already posted");
    expect(server.posts()).toHaveLength(2);
    expect((await server.admin.command("setup", { ping: false })).text).toMatch(
      /Queens and Tango(?![\s\S]*pings)/,
    );
  });

  test.each([
    ["a 502 after Discord stored it", { outcome: 502, afterStoring: true, times: 2 }],
    ["a closed socket after Discord stored it", { outcome: "close", afterStoring: true }],
    ["a 503 before Discord stored it", { outcome: 503 }],
    ["a 408 after Discord stored it", { outcome: 408, afterStoring: true }],
    ["rate limits", { outcome: 429, times: 2 }],
  ])("posts once through %s, even when the nonce is forgotten", async (_, fault) => {
    const server = await setUp(club);
    club.discord.fail({
      match: sending(server),
      onHit: () => club.discord.forgetNonces(),
      ...fault,
    });
    await server.admin.command("schedule post-now");
    await untilSent(club, server);
    expect(server.posts()).toHaveLength(1);
  });

  test.each([
    ["forbidden", ({ channelId }) => club.discord.deny(channelId, Permission.ReadMessageHistory)],
    ["failing", () => club.discord.fail({ match: /^GET \/channels/, outcome: 500 })],
  ])("relies on the nonce when reading history is %s", async (_, hinder) => {
    const server = await setUp(club);
    hinder(server);
    club.discord.fail({ match: sending(server), outcome: 502, afterStoring: true });
    await server.admin.command("schedule post-now");
    await untilSent(club, server);
    expect(server.posts()).toHaveLength(1);
  });

  test("finds its post under a flood of talk, and takes no public /daily for it", async () => {
    const [flooded, other] = [await setUp(club), await setUp(club)];
    const onHit = () => {
      for (let count = 0; count < 150; count++) flooded.admin.say("chatter");
      club.discord.forgetNonces();
    };
    club.discord.fail({ match: sending(flooded), outcome: 500, afterStoring: true, onHit });
    club.discord.fail({ match: sending(other), outcome: 500 });
    await other.admin.command("daily queens", { public: true });
    await Promise.all([flooded, other].map(({ admin }) => admin.command("schedule post-now")));
    await Promise.all([untilSent(club, flooded), untilSent(club, other)]);
    expect(flooded.posts().filter(({ author }) => author.bot)).toHaveLength(1);
    expect(other.posts()).toHaveLength(2);
  });

  test("shows a missing permission in the status, and posts once it is granted", async () => {
    const server = await setUp(club);
    club.discord.deny(server.channelId, Permission.SendMessages);
    await server.admin.command("schedule post-now");
    await eventually(async () => expect(await status(server)).toContain("I lack a permission"));
    club.discord.deny(server.channelId, 0n);
    await server.admin.command("schedule post-now");
    await untilSent(club, server);
  });

  test("warns an admin once about a missing permission, and again only after a post", async () => {
    const [open, shut] = [await setUp(club, { kinds: "queens, tango" }), await setUp(club)];
    const notices = club.discord.addChannel(shut.guild, "notices");
    shut.guild.systemChannelId = notices;
    for (const user of [shut.admin.user, shut.owner]) club.discord.closeDirectMessages(user);
    for (const { channelId, admin } of [open, shut, open, shut]) {
      club.discord.deny(channelId, Permission.SendMessages);
      await admin.command("schedule post-now");
    }
    await club.tick();
    const warning = [expect.stringMatching(/Puzzle Club.*I lack a permission/)];
    const warnings = () =>
      [open.admin.user, open.owner].flatMap((user) => club.discord.directMessagesTo(user));
    expect(warnings().map(textOf)).toEqual(warning);
    expect(club.discord.messagesIn(notices).map(textOf)).toEqual(warning);

    club.discord.deny(open.channelId, 0n);
    await open.admin.command("schedule post-now");
    club.discord.deny(open.channelId, Permission.SendMessages);
    await open.admin.command("setup", { kinds: "queens, sudoku" });
    await open.admin.command("schedule post-now");
    await club.tick();
    expect(warnings()).toHaveLength(2);
  });

  test.each([
    ["a rate limit", { match: /^POST \/users/, outcome: 429 }],
    [
      "a failure of unknown outcome",
      { match: /^POST \/channels/, outcome: 502, afterStoring: true },
    ],
  ])("warns an admin of a deleted channel once, through %s", async (_, { match, ...fault }) => {
    const server = await setUp(club);
    const others = new RegExp(`${match.source}(?!/${server.channelId})`);
    club.discord.deleteChannel(server.channelId);
    club.discord.fail({ match: others, ...fault });
    const elsewhere = { channelId: club.discord.addChannel(server.guild, "other"), admin: true };
    await club.discord.person(server.admin.user, elsewhere).command("schedule post-now");
    await club.tick();
    expect(club.discord.directMessagesTo(server.admin.user).map(textOf)).toEqual([
      expect.stringContaining("channel was deleted"),
    ]);
  });

  test("posts without the picture where uploads are limited", async () => {
    const server = await setUp(club);
    club.discord.fail({ match: sending(server), outcome: 403, code: 400001 });
    await server.admin.command("schedule post-now");
    await untilSent(club, server);
    const [post] = server.posts();
    expect([post.attachments, post.embeds[0].image]).toEqual([[], undefined]);
    expect(post.content).toContain("🟪");
  });

  test.each([160006, 160007])("names the limit on threads behind code %i", async (code) => {
    const server = await setUp(club, { thread: true });
    club.discord.fail({ match: /threads$/, outcome: 400, code });
    await server.admin.command("schedule post-now");
    await club.tick();
    expect(await status(server)).toContain("limit of active");
  });

  test("a thread that cannot be opened leaves the post standing", async () => {
    const server = await setUp(club, { thread: true });
    club.discord.deny(server.channelId, Permission.CreatePublicThreads);
    await server.admin.command("schedule post-now");
    await eventually(async () => expect(await status(server)).toContain("without its thread"));
    expect(server.posts()).toHaveLength(1);
  });
});

describe("as the days pass", () => {
  test("a restart repeats nothing, and downtime brings today's late without the backlog", async () => {
    const club = await runningClub();
    const server = await setUp(club, { time: "13:00" });
    club.pass(HOUR);
    await untilSent(club, server);
    await club.restart();
    await club.tick();
    await club.restart({ downFor: 3 * DAY + 5 * HOUR });
    await untilSent(club, server, 2);
    expect(numbersIn(server)).toEqual([1100, 1103]);
  });

  test.each([
    ["02:30", "2027-03-14T06:00Z", "2027-03-14T07:30Z"],
    ["01:30", "2027-11-07T04:00Z", "2027-11-07T05:30Z"],
  ])("%s in New York comes once on the night from %s", async (time, start, due) => {
    const club = await runningClub({ time: start });
    const server = await setUp(club, { time, zone: "America/New_York" });
    club.setTime(Date.parse(due) - MINUTE);
    await club.tick();
    expect(server.posts()).toEqual([]);
    club.setTime(due);
    await untilSent(club, server);
    club.pass(HOUR);
    await club.tick();
    club.pass(DAY);
    await untilSent(club, server, 2);
    const first = numberAt(UTC_CALENDAR, Date.parse(due));
    expect(numbersIn(server)).toEqual([first, first + 1]);
  });

  test("one server's trouble delays no other, and a deleted channel stops the retries", async () => {
    const club = await runningClub();
    const [limited, deleted, paused, fine] = [
      await setUp(club),
      club.server(),
      await setUp(club),
      await setUp(club),
    ];
    const channel = club.discord.addChannel(deleted.guild, "doomed");
    await deleted.admin.command("setup", { channel });
    await paused.admin.command("schedule pause");
    club.discord.deleteChannel(channel);
    club.discord.fail({ match: sending(limited), outcome: 429, retryAfterSeconds: 600 });

    club.pass(DAY);
    await untilSent(club, fine);
    await eventually(async () =>
      expect(await status(deleted)).toMatch(/Paused[\s\S]*channel was deleted/),
    );
    club.pass(DAY);
    await untilSent(club, fine, 2);
    expect(
      club.discord.requests.filter(
        ({ request }) => request === `POST /channels/${channel}/messages`,
      ),
    ).toHaveLength(1);
    expect(paused.posts()).toEqual([]);

    await paused.admin.command("schedule resume");
    await deleted.admin.command("setup");
    await Promise.all([paused, deleted, limited].map((server) => untilSent(club, server)));
    expect([paused, deleted, limited].map(numbersIn)).toEqual([[1102], [1102], [1102]]);
  });

  test("a restored backup does not post the day again", async () => {
    const club = await runningClub();
    const server = await setUp(club, { time: "13:00" });
    const backup = join(temporaryFolder(), "backup.db");
    await backUpDatabase(club.env, backup);
    club.pass(HOUR);
    await untilSent(club, server);
    await club.restart({ downFor: 6 * HOUR, env: { DATABASE_URL: backup } });
    await club.tick();
    expect(numbersIn(server)).toEqual([1100]);
    expect(await status(server)).toMatch(/Last post\n.*#1100/);
  });

  test("a clock that jumps a month ahead and is corrected costs no day", async () => {
    const club = await runningClub();
    const [old, changed] = [await setUp(club, { time: "13:00" }), await setUp(club)];
    await changed.admin.command("schedule post-now");
    club.clockError = 31 * DAY + 2 * HOUR;
    await club.tick();
    await changed.admin.command("setup", { time: "10:00" });
    await club.restart();
    club.clockError = 0;
    club.pass(2 * HOUR);
    await club.tick();
    expect(await status(old)).toContain("clock was wrong");
    expect((await changed.admin.command("daily queens")).text).toContain("#1100");
    expect(await club.db.selectFrom("outages").selectAll().execute()).toEqual([]);
    for (const days of [1, 30]) {
      club.pass(days * DAY);
      await club.tick();
    }
    for (const server of [old, changed]) expect(numbersIn(server)).toEqual([1100, 1101, 1131]);
  });

  test("a clock that falls a month behind and is corrected repeats and deletes nothing", async () => {
    const club = await runningClub();
    const server = await setUp(club);
    club.pass(DAY);
    for (const error of [0, -31 * DAY, 0]) {
      club.clockError = error;
      await club.tick();
    }
    club.pass(DAY);
    await club.tick();
    expect(numbersIn(server)).toEqual([1101, 1102]);
  });

  test("a changed time or zone neither repeats a day nor leaves one out", async () => {
    const club = await runningClub();
    const server = await setUp(club);
    await server.admin.command("schedule post-now");
    await server.admin.command("setup", { time: "23:00", zone: "Pacific/Honolulu" });
    expect((await server.admin.command("daily queens")).text).toContain("#1100");
    await server.admin.command("setup", { time: "01:00", zone: "Pacific/Kiritimati" });
    await untilSent(club, server, 2);
    expect(numbersIn(server)).toEqual([1100, 1101]);
  });

  test("a removed server gets no posts and loses its data after 30 days; an outage loses nothing", async () => {
    const club = await runningClub();
    const [removed, unseen, returned, dark] = [
      await setUp(club),
      await setUp(club),
      await setUp(club),
      await setUp(club),
    ];
    const kept = async () =>
      (await club.db.selectFrom("schedules").select("serverId").execute()).map(
        (row) => row.serverId,
      );
    club.discord.removeGuild(removed.guild);
    club.discord.removeGuild(returned.guild);
    club.discord.removeGuild(dark.guild, { outage: true });
    await club.tick();
    club.discord.announceGuild(returned.guild);
    await club.bot.stop();
    club.discord.removeGuild(unseen.guild);

    await club.restart({ downFor: 29 * DAY });
    await untilSent(club, dark);
    expect(await kept()).toHaveLength(4);
    await club.restart({ downFor: 2 * DAY });
    await eventually(async () =>
      expect((await kept()).sort()).toEqual([unseen.id, returned.id, dark.id]),
    );
    await club.restart({ downFor: 29 * DAY });
    await eventually(async () => expect((await kept()).sort()).toEqual([returned.id, dark.id]));
    expect(
      club.discord.requests.filter(({ request }) => request.includes(removed.channelId)),
    ).toEqual([]);
  });
});

test("shards share the work, and each answers its own servers", async () => {
  const club = await new Club().open();
  for (const SHARD_IDS of ["0", "1"]) await club.start({ SHARD_COUNT: "2", SHARD_IDS });
  const servers = [await setUp(club), await setUp(club), await setUp(club), await setUp(club)];
  club.pass(DAY);
  await Promise.all(servers.map((server) => untilSent(club, server)));
  expect(servers.map(numbersIn)).toEqual([[1101], [1101], [1101], [1101]]);
  expect(club.discord.refusals).toEqual([]);
});
