import { describePuzzle, inRows, isNearCopy, writePuzzle } from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { textOf } from "@gridwright/stand-in";
import { describe, expect, test } from "vitest";
import { forgetMarksBefore } from "../src/storage/deletion-marks.ts";
import { DAY } from "../src/time.ts";
import { labelsOf, runningClub, sharedClub } from "./support/club.ts";
import { ENGINES } from "./support/databases.ts";

const MENU = "Solve this puzzle";

describe("a live daily", () => {
  const club = sharedClub();
  const member = () => club.server().member();
  const daily = async (kind) => (await club.play(member(), kind)).puzzle;
  const solve = async (puzzle) =>
    (await member().command("solve", { grid: JSON.stringify(puzzle) })).text;

  test.each(["binary", "tango", "sudoku"])("of %s is known with a given left out", async (kind) => {
    const puzzle = await daily(kind);
    const { givens, columns } = describePuzzle(puzzle);
    const first = givens.findIndex((given) => given !== null);
    const grid = inRows(givens.with(first, null), columns);
    expect(await solve({ ...puzzle, grid })).toContain("a live daily");
  });

  test("is known under the other rule on repeated lines, and with a region misread", async () => {
    expect(await solve({ ...(await daily("binary")), uniqueLines: false })).toContain("live daily");
    const queens = await daily("queens");
    // A cell on a region's edge is read as the region beside it.
    const letters = queens.regions.join("");
    const edge = [...letters].findIndex(
      (letter, cell) =>
        cell % queens.size > 0 && letter !== letters[cell - 1] && letters.split(letter).length > 2,
    );
    const misread = inRows([...letters].with(edge, letters[edge - 1]), queens.size)
      .map((row) => row.join(""))
      .toReversed();
    expect(await solve({ ...queens, regions: misread })).toContain("a live daily");
  });

  test.each(Object.keys(OFFERS))("of %s is not seen in other boards", (kind) => {
    const boards = Array.from({ length: process.env.LONG_TESTS ? 12 : 4 }, (_, seed) =>
      generate({ kind, seed: String(seed), ...OFFERS[kind].daily.easy }),
    );
    const copies = boards.map((board) => boards.filter((other) => isNearCopy(board, other)));
    expect(copies).toEqual(boards.map((board) => [board]));
  });

  test("is guarded on a private board that is only a picture, whose moves are read", async () => {
    const person = member();
    const { message } = await club.play(person);
    for (const label of ["c7", "More", "Picture: off"]) await person.press(message, label);
    const asked = await person.contextMenu(MENU, message);
    expect(asked.text).toContain("a live daily");
    // The one queen is either right or named as the mistake, depending on the day's board.
    expect((await person.press(asked.message, "Show me anyway")).text).toMatch(/6 to go|r1c7/);
  });

  test("that was shown has no time to boast of, and no hint to offer", async () => {
    const person = member();
    const { message, puzzle } = await club.play(person);
    for (const label of ["More", "Show answer", "Yes, show it"]) await person.press(message, label);
    const texts = [
      textOf(message),
      (await person.press(message, "Share")).text,
      (await person.command("leaderboard")).text,
    ];
    for (const text of texts) {
      expect(text).toContain("helped");
      expect(text).not.toMatch(/\b0:\d\d/);
    }
    expect(labelsOf((await person.contextMenu(MENU, message)).message)).toEqual([
      "Explain",
      "Edit",
    ]);
    const unsolved = await person.command("solve", { grid: writePuzzle(puzzle) });
    expect(labelsOf(unsolved.message)).toContain("Hint");
  });
});

test.each(ENGINES)("deleting one's data gives no second try, on %s", async (engine) => {
  const club = await runningClub({ engine });
  const player = club.server().member();
  await club.solveDaily(player);
  await club.play(player, "binary");
  await player.command("daily tango");
  await player.press((await player.command("my-data delete")).message, "Delete my data");
  const kept = async () => JSON.stringify(await club.db.selectFrom("meta").selectAll().execute());
  await forgetMarksBefore(club.db, club.now() - DAY);
  expect(await kept()).not.toContain(player.user.id);
  expect((await club.solveDaily(player)).text).toContain("helped");
  for (const kind of ["binary", "tango"]) {
    expect((await club.solveDaily(player, { kind })).text).toMatch(/unaided[\s\S]*no time/);
  }
  expect((await club.solveDaily(player, { kind: "sudoku" })).text).toContain("solved in");
  await forgetMarksBefore(club.db, club.now() + DAY);
  expect(await kept()).toMatch(/^(?!.*spent).*heartbeat/);
});

test("yesterday's answer asks before it spoils a game in hand, and tells anyone else", async () => {
  const club = await runningClub({ time: "2027-01-04T23:55Z" });
  const [player, idler] = [club.server().member(), club.server().member("Cy")];
  const [queens, binary] = [await club.play(player), await club.play(player, "binary")];
  club.setTime("2027-01-05T00:05Z");
  const answer = async (person, kind) =>
    person.press((await person.command(`daily ${kind}`, { number: 1100 })).message, "Answer");

  expect((await answer(player, "queens")).text).toContain("If I help with it");
  expect((await club.finish(player, queens)).text).toMatch(/unaided[\s\S]*1-day streak/);
  expect((await answer(player, "queens")).text).not.toContain("helped");
  const asked = await answer(player, "binary");
  expect((await player.press(asked.message, "Show me anyway")).text).toContain("the answer");
  expect((await club.finish(player, binary)).text).toContain("helped");
  expect((await answer(idler, "queens")).text).toMatch(/the answer\n.*you now count as helped/);
});

test("a streak outlasts a day that a new zone begins at its very end, and a reset", async () => {
  const club = await runningClub();
  const { admin } = club.server();
  await admin.command("setup", { time: "11:00" });
  await club.solveDaily(admin);
  // #1101 is then live for ten minutes.
  club.setTime("2027-01-05T10:20Z");
  await admin.command("setup", { time: "00:30", zone: "Pacific/Kiritimati" });
  club.setTime("2027-01-05T12:00Z");
  expect((await club.solveDaily(admin)).text).toMatch(/#1102[\s\S]*2-day streak/);
  await admin.press((await admin.command("server-data reset")).message, "Reset the rankings");
  expect((await admin.command("stats")).text).toContain("Streak **2**");
});

test("a direct message shows a streak that the player's server can still extend", async () => {
  const club = await runningClub();
  const { admin } = club.server();
  await admin.command("setup", { time: "11:00" });
  await club.solveDaily(admin);
  const alone = club.discord.person(admin.user);
  club.setTime("2027-01-06T10:00Z");
  expect((await alone.command("stats")).text).toContain("Streak **1**");
  club.setTime("2027-01-06T13:00Z");
  expect((await alone.command("stats")).text).toContain("Streak **0**");
});
