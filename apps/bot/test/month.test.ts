import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buttonsOf, textOf } from "@gridwright/stand-in";
import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../src/time.ts";
import { isPrivate, labelsOf, runningClub } from "./support/club.ts";
import { letEdit, namesIn, playFrom } from "./support/members.ts";
import { expectedStandings, seeded, storedStandings } from "./support/standings.ts";

// With TRANSCRIPT_FOLDER set, every message and picture is also written there, to be read.
const { LONG_TESTS, TRANSCRIPT_FOLDER } = process.env;

/** It ends on Monday 1 February, which crowns both a week and a month. */
const LAST_POST = Date.parse("2027-02-01T09:00Z");
const [DAYS, MEMBERS] = LONG_TESTS ? [32, 40] : [3, 4];
const KINDS = LONG_TESTS ? "queens, tango, mini-sudoku" : "tango";

const NAMES = [
  "Amara",
  "Björn",
  "千尋",
  "@everyone",
  "_xX|Dev|Xx_",
  "Élodie",
  "Farid",
  "🌸 Gwen",
  "# Hugo",
];

function writeTranscript(club, sections) {
  mkdirSync(TRANSCRIPT_FOLDER, { recursive: true });
  const texts = Object.entries(sections).flatMap(([title, messages]) =>
    messages.map((message, index) => {
      for (const file of message.attachments) {
        writeFileSync(join(TRANSCRIPT_FOLDER, `${title}-${index}.png`), club.discord.bytesOf(file));
      }
      return `--- ${title} ${index}\n${textOf(message)}\n[${labelsOf(message).join("] [")}]\n`;
    }),
  );
  writeFileSync(join(TRANSCRIPT_FOLDER, "messages.txt"), texts.join(""));
}

test("a club plays to the end of a month", { timeout: 550 * SECOND }, async () => {
  const club = await runningClub({ time: LAST_POST - DAYS * DAY - MINUTE });
  const server = club.server();
  const below = seeded(14);
  const champion = club.discord.addRole(server.guild, "Champion");
  await club.tick();
  const settings = { kinds: KINDS, thread: true, role: server.roleId, champion };
  const replies = [(await server.admin.command("setup", settings)).message];
  const members = Array.from({ length: MEMBERS }, (_, index) => ({
    person: server.member(NAMES[index] ?? `Member ${index + 1}`),
    keenness: 95 - 2 * index,
    paceMs: (40 + below(120)) * SECOND,
  }));
  for (const { person } of members.slice(0, 3)) await person.command("remind");
  const posts = () => server.posts().filter((message) => !isPrivate(message));

  for (let day = 0; day < DAYS; day++) {
    club.setTime(LAST_POST - (DAYS - day) * DAY);
    await club.tick();
    const post = posts().at(-1);
    const plays = buttonsOf(post).filter(({ custom_id }) => custom_id.startsWith("play"));
    for (const [index, { person, keenness, paceMs }] of members.entries()) {
      if (below(100) >= keenness) continue;
      let finish;
      for (const { label } of plays.slice(0, 1 + below(plays.length))) {
        const game = await playFrom(club, person, post, label);
        if (below(12) === 0)
          for (const step of ["Hint", "Take a hint"]) await person.press(game.message, step);
        const hardness = { easy: 1, medium: 1.6, hard: 2.4, expert: 3.2 }[game.difficulty];
        club.pass(Math.round(paceMs * hardness * (0.6 + below(60) / 100 - day / 150)));
        finish = await club.finish(person, game);
      }
      if (index === 1) replies.push(finish.message);
      if (below(15) === 0) await person.press(finish.message, "Share");
      if (index % 8 === 0) await letEdit(club);
    }
    await letEdit(club);
    club.setTime(LAST_POST - (DAYS - day) * DAY + 11 * 60 * MINUTE);
    await club.tick();
  }
  club.setTime(LAST_POST);
  await club.tick();

  const [first, second] = members.map(({ person }) => person);
  const lastPeriod = async (period) =>
    first.press((await first.command("leaderboard", { period })).message, "Earlier");
  const [day, week, month] = [
    await lastPeriod("today"),
    await lastPeriod("week"),
    await lastPeriod("month"),
  ];
  const others = [
    await first.command("leaderboard", { period: "streaks" }),
    await first.command("leaderboard", { period: "all-time" }),
    await first.command("stats"),
    await first.command("stats", { member: second.user, kind: "tango" }),
    await first.command("today"),
    await first.command("help"),
  ];
  if (TRANSCRIPT_FOLDER) {
    writeTranscript(club, {
      channel: posts(),
      thread: posts().flatMap(({ id }) => club.discord.messagesIn(id)),
      direct: members.flatMap(({ person }) => club.discord.directMessagesTo(person.user)),
      private: [...replies, ...[day, week, month, ...others].map(({ message }) => message)],
    });
  }

  expect(posts()).toHaveLength(DAYS + 1);
  expect(textOf(posts().at(-2))).not.toContain("Champion");
  const [, ofMonth, ofWeek] = posts().at(-1).embeds;
  expect([ofMonth.title, ofWeek.title]).toEqual([
    "👑 Champion of the month: January 2027",
    "👑 Champion of the week: 25–31 January",
  ]);
  expect(namesIn({ text: ofMonth.description })).toEqual(namesIn(month).slice(0, 3));
  expect(namesIn({ text: ofWeek.description })).toEqual(namesIn(week).slice(0, 3));
  expect(day.text).toContain("Sunday 31 January");

  const results = await club.db.selectFrom("results").selectAll().execute();
  const standings = expectedStandings(results);
  expect(await storedStandings(club.db, server.id)).toEqual(standings);
  const points = (line) => Number(line.split(" ")[3]);
  const lastWeek = standings.filter((line) => line.startsWith("all 2027-W04"));
  const holders = members.filter(({ person }) =>
    club.discord.world.rolesOf(server.id, person.user.id).has(champion),
  );
  expect(
    holders.map(({ person }) => points(lastWeek.find((line) => line.includes(person.user.id)))),
  ).toEqual([Math.max(...lastWeek.map(points))]);
  club.expectCleanRecord();
});
