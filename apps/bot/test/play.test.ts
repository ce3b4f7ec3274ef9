import { applyAction, gameState, puzzleInfo, validated, writePosition } from "@gridwright/core";
import { OFFERS } from "@gridwright/generator";
import { emojiTiles } from "@gridwright/render";
import { buttonsOf, textOf } from "@gridwright/stand-in";
import { describe, expect, test } from "vitest";
import { newPlay, withAction } from "../src/play/play.ts";
import { DAY, HOUR, MINUTE } from "../src/time.ts";
import { tapOut } from "./support/buttons.ts";
import { eventually, isPrivate, labelsOf, runningClub, sharedClub } from "./support/club.ts";
import { ENGINES, versionOne } from "./support/databases.ts";

const KINDS = Object.keys(OFFERS);

describe("in one running bot", () => {
  const club = sharedClub();
  const member = () => club.server().member();

  async function practice(person, kind, options) {
    const { message, origin } = await person.command(`play ${kind}`, options);
    const game = club.db.selectFrom("games").select("board").where("id", "=", origin.id);
    return { message, id: origin.id, ...JSON.parse((await game.executeTakeFirstOrThrow()).board) };
  }

  test.each(KINDS)(
    "/daily %s shows the board, and its buttons play it to the end",
    async (kind) => {
      const person = member();
      const daily = await person.command(`daily ${kind}`);
      const board = await club.board(kind);
      const { rows: size } = puzzleInfo(board.puzzle);
      expect({ size, difficulty: board.difficulty }).toEqual(OFFERS[kind].daily.easy);
      expect(Object.keys(board.puzzle)).not.toContain("seed");
      expect(daily.text).toContain(puzzleInfo(board.puzzle).rules[0]);
      expect(labelsOf(daily.message)).toEqual(["Play", "Submit"]);

      const game = await club.play(person, kind);
      expect(isPrivate(game.message)).toBe(true);
      const answers = await tapOut(club, person, game);
      expect(answers.filter((text) => text.includes("⚠️"))).toEqual([]);
      expect(textOf(game.message)).toMatch(
        /#1100 solved in[\s\S]*unaided[\s\S]*First to solve[\s\S]*1-day streak/,
      );
    },
  );

  test.each(KINDS)("every practice size of %s has buttons that Discord accepts", async (kind) => {
    for (const size of OFFERS[kind].practiceSizes) {
      const { message, puzzle } = await practice(member(), kind, { size, difficulty: "easy" });
      expect(puzzleInfo(puzzle).rows).toBe(size);
      expect(textOf(message)).not.toContain("too large");
    }
  });

  test.each(KINDS)("%s can be typed", async (kind) => {
    expect((await club.solveDaily(member(), { kind })).text).toContain("solved in");
  });

  test("a 9×9 Sudoku is played through its row menu, with notes, and is unranked", async () => {
    const person = member();
    const game = await practice(person, "sudoku", { size: 9, difficulty: "easy" });
    for (const label of ["Notes", "7", "2", "Notes"]) await person.press(game.message, label);
    expect(textOf(game.message)).toContain("notes 2 and 7");
    await person.select(game.message, "8");
    expect(textOf(game.message)).toMatch(/✏️ r1c\d \(27\)/);
    await tapOut(club, person, game);
    expect(textOf(game.message)).toMatch(/solved in[\s\S]*unranked/);
    expect((await person.press(game.message, "Explain")).text).toContain("Step 1 of");
    expect((await person.press(game.message, "Another like it")).text).toContain("9×9 easy");
  });

  test("/play refuses a grade that the size lacks, and names the sizes that have it", async () => {
    const { text } = await member().command("play sudoku", { size: 4, difficulty: "expert" });
    expect(text).toMatch(/For expert Sudoku, choose size .*9/);
  });

  test("fast taps are applied in order, though each is made on a stale message", async () => {
    const person = member();
    const { message, solution, puzzle } = await club.play(person);
    const stale = structuredClone(message);
    const taps = solution.flatMap((value, cell) =>
      value === 1 ? [`r${Math.floor(cell / puzzle.size) + 1}`, `c${(cell % puzzle.size) + 1}`] : [],
    );
    await Promise.all(["c1", "Undo", ...taps].map((label) => person.press(stale, label)));
    expect(textOf(message)).toContain("solved in");
  });

  test("nobody can move on another's board", async () => {
    const server = club.server();
    const { message } = await club.play(server.member());
    const before = textOf(message);
    for (const label of ["c1", "Hint", "Type"]) {
      expect((await server.admin.press(message, label)).text).toContain("someone else's board");
    }
    expect(textOf(message)).toBe(before);
  });

  test("crosses, error marks and pictures can be switched, and moves undone and redone", async () => {
    const person = member();
    const { message } = await club.play(person);
    const after = async (...labels) => {
      for (const label of labels) await person.press(message, label);
      return textOf(message);
    };
    const crosses = (text) => text.match(/[💜🧡💙💚🤍❤💛]/gu)?.length ?? 0;
    expect(crosses(await after("c1"))).toBeGreaterThan(12);
    expect(await after("c4")).toContain("⚠️ Row 1 has 2 queens");
    expect(await after("Hint")).not.toMatch(/1 hint|unaided/);
    const plain = await after("More", "Auto-cross: on", "Error marks: on", "Back to the board");
    expect([crosses(plain), plain.includes("⚠️")]).toEqual([0, false]);
    expect(crosses(await after("Cross", "c6"))).toBe(1);
    expect(await after("Undo", "Undo")).toContain("6 to go");
    expect(await after("More", "Redo", "Back to the board")).toContain("5 to go");
    expect(await after("More", "Clear")).toContain("7 to go");
    await after("More", "Picture: off");
    expect(message.attachments[0].description).toContain("Queens");
    await after("Picture: on");
    expect(message.attachments).toEqual([]);
  });

  test("a hint asks first, comes in stages with a picture, and counts once", async () => {
    const person = member();
    const game = await club.play(person, "sudoku");
    const toGo = () => Number(textOf(game.message).match(/(\d+) to go/)[1]);
    const before = toGo();
    expect((await person.press(game.message, "Hint")).text).toContain("ends your unaided run");
    expect((await person.press(game.message, "Take a hint")).text).toContain("💡 Look at");
    expect(game.message.attachments).toHaveLength(1);
    await person.press(game.message, "Why?");
    expect(
      buttonsOf(game.message).find(({ label }) => label === "What is this?").custom_id,
    ).toMatch(/^learn:sudoku:/);
    for (const label of ["Move", "Do it"]) await person.press(game.message, label);
    expect([toGo(), game.message.attachments]).toEqual([before - 1, []]);
    expect((await club.finish(person, game)).text).toContain("💡 1 hint");
  });

  test("an elimination is pencilled in and built on, and its whole run counts once", async () => {
    const person = member();
    const { message, id } = await practice(person, "skyscrapers", { size: 4, difficulty: "easy" });
    // No clue of this board places a height at once.
    const sides = {
      top: [2, 0, 0, 2, 0, 0],
      bottom: [4, 0, 0, 0, 4, 0],
      left: [2, 0, 0, 3, 5, 0],
      right: [0, 3, 4, 2, 0, 4],
    };
    const puzzle = validated({ kind: "skyscrapers", size: 6, ...sides });
    const board = JSON.stringify({ kind: "skyscrapers", number: null, puzzle, difficulty: "hard" });
    await club.db.updateTable("games").set({ board }).where("id", "=", id).execute();
    const seen = [];
    while (!/35 to go/.test(seen.at(-1))) {
      seen.push((await person.press(message, /^(Hint|Why\?|Then\?|Move|Do it)$/)).text);
    }
    expect(seen.some((text) => text.includes("✏️"))).toBe(true);
    expect(seen.at(-1)).toContain("💡 1 hint");
    const advice = seen.flatMap((text) => text.match(/^💡 (.*)/m)?.[1] ?? []);
    expect(Math.max(...advice.map(({ length }) => length))).toBeLessThanOrEqual(220);
  });

  test("the free hint for a broken rule does not tell which of its cells is right", async () => {
    const person = member();
    const game = await club.play(person);
    const wholeRow = [0, 1, 2, 3, 4, 5, 6].map((cell) => ({ cell, value: 1 }));
    await tapOut(club, person, game, wholeRow);
    await person.press(game.message, "Hint");
    const { text } = await person.press(game.message, "Take it back");
    expect([text.includes("7 to go"), text.includes("1 hint")]).toEqual([true, false]);
  });

  test("a hint finds a mistake that breaks no rule yet", async () => {
    const person = member();
    const { message, solution } = await practice(person, "queens", { size: 8, difficulty: "hard" });
    await person.press(message, "More");
    await person.press(message, "Auto-cross: on");
    await person.press(message, "Back to the board");
    await person.press(message, solution[0] === 1 ? "c2" : "c1");
    expect((await person.press(message, "Hint")).text).toContain("breaks no rule yet");
    expect((await person.press(message, "Take it back")).text).toContain("8 to go");
  });

  test("a warning names a region by its colour, since Unicode shows no letters", async () => {
    const person = member();
    const { message, puzzle } = await club.play(person);
    const letters = [...puzzle.regions.join("")];
    const apart = (a, b) => Math.abs(Math.floor(a / 7) - Math.floor(b / 7)) > 1 && a % 7 !== b % 7;
    const pairs = letters.flatMap((letter, a) =>
      letters.flatMap((other, b) => (letter === other && apart(a, b) ? [[a, b]] : [])),
    );
    const moves = pairs[0].map((cell) => ({ cell, value: 1 }));
    const answers = await tapOut(club, person, { message, puzzle }, moves);
    expect(answers.at(-1)).toMatch(/⚠️ The [a-z]+ region has 2 queens/);
  });

  test("a very long game keeps its board and notes in a bounded history", () => {
    const puzzle = { kind: "sudoku", size: 4, grid: "1".padEnd(16, ".") };
    const withTurn = (play, edits) => withAction(puzzle, play, { type: "turn", edits });
    let play = withTurn(newPlay(puzzle), [
      { cell: 1, value: 2 },
      { cell: 2, note: 3 },
    ]);
    for (let turn = 0; turn < 700; turn++)
      play = withTurn(play, [{ cell: 15, value: 1 + (turn % 2) }]);
    const { position, notes } = gameState(puzzle, applyAction(puzzle, play.game, { type: "undo" }));
    expect([position[1], notes[2], position[15]]).toEqual([2, [3], 1]);
    expect(play.game.turns.length).toBeLessThanOrEqual(300);
  });

  test("Type is prefilled, takes moves, and keeps what it cannot read", async () => {
    const person = member();
    const { message } = await club.play(person);
    const prefill = async () =>
      (await person.press(message, "Type")).modal.components.at(-1).component.value;
    const type = async (text) =>
      (await person.submit(await person.press(message, "Type"), text)).text;
    expect(await type("r1c2 r3c5")).toContain("5 to go");
    expect(await prefill()).toBe("2 . 5 . . . .");
    expect(await type("r9c9 @everyone")).toContain("off this 7×7 board");
    expect(await prefill()).toBe("r9c9 @everyone");
  });

  test("Tango's Type form shows the signs", async () => {
    const person = member();
    const { message } = await club.play(person, "tango");
    const [{ content }] = (await person.press(message, "Type")).modal.components;
    expect(content).toMatch(/🟰/u);
    expect(textOf(message)).toContain(content.split("\n")[0]);
  });

  test("another like a board that is not on offer has the nearest size", async () => {
    const person = member();
    const { message } = await person.command("help");
    const custom_id = "practice:sudoku:hard:12";
    expect((await person.press(message, { type: 2, custom_id })).text).toContain("9×9 hard");
  });

  test("Submit names a broken rule, takes column numbers, and earns nothing twice", async () => {
    const person = member();
    const { message } = await person.command("daily queens");
    const { puzzle, solution } = await club.board("queens");
    const submit = async (text) => person.submit(await person.press(message, "Submit"), text);
    const wrong = await submit("1 2 3 4 5 6 7");
    expect([isPrivate(wrong.message), wrong.text]).toEqual([
      true,
      expect.stringMatching(/Not yet[\s\S]*r\dc\d/),
    ]);
    club.pass(5 * 60_000);
    expect((await submit(writePosition(puzzle, solution))).text).toContain("1-day streak");
    expect((await submit(writePosition(puzzle, solution))).text).toContain("already solved");
    expect((await person.command("stats")).text).toContain("1 solved");
  });

  test("an answer that changes a given is not taken", async () => {
    const person = member();
    const game = await club.play(person, "binary");
    const flipped = game.solution.map((value) => 1 - value);
    expect((await club.finish(person, { ...game, solution: flipped })).text).toContain(
      "is given as",
    );
  });

  test("showing the answer asks first, and counts as helped", async () => {
    const person = member();
    const { message } = await club.play(person);
    for (const label of ["More", "Show answer", "Yes, show it"]) await person.press(message, label);
    expect(textOf(message)).toContain("🛟 helped");
  });

  test.each([
    ["Hint", []],
    ["Show answer", ["More"]],
  ])("a double press of %s does not pass its own question", async (label, before) => {
    const person = member();
    const { message } = await club.play(person);
    for (const step of before) await person.press(message, step);
    const stale = structuredClone(message);
    await Promise.all([person.press(stale, label), person.press(stale, label)]);
    expect(labelsOf(message)).toEqual([expect.stringMatching(/^Take|^Yes/), "Back to the board"]);
    expect((await person.press(message, "Back to the board")).text).not.toMatch(/💡|helped/);
  });

  test("a pause hides the board and stops the clock", async () => {
    const person = member();
    const game = await club.play(person);
    const stale = structuredClone(game.message);
    club.pass(MINUTE);
    expect((await person.press(game.message, "Pause")).text).toMatch(/Paused at 1:\d\d/);
    club.pass(HOUR);
    expect((await person.press(stale, "Type")).text).toContain("paused");
    for (const label of ["c1", "Hint"]) await person.press(stale, label);
    expect([textOf(game.message).includes("🟪"), labelsOf(game.message)]).toEqual([
      false,
      ["Resume"],
    ]);
    expect((await person.press(game.message, "Resume")).text).toContain("7 to go");
    expect((await club.finish(person, game)).text).toMatch(/solved in 1:\d\d\b(?!:)/);
  });

  test("a pause hides the board in every message that shows it", async () => {
    const person = member();
    const messages = [];
    for (const _ of [1, 2, 3]) messages.push((await club.play(person)).message);
    await person.press(messages[0], "c1");
    const paused = await person.press(messages[1], "Pause");
    await eventually(() => expect(messages.map(labelsOf)).toEqual(Array(3).fill(["Resume"])));
    expect(messages.map(textOf)).toEqual(Array(3).fill(paused.text));
    expect((await person.press(messages[2], "Resume")).text).toContain("6 to go");
  });

  test("an answer typed during a pause cancels that pause", async () => {
    const person = member();
    const { message, puzzle, solution } = await club.play(person);
    const form = await person.press(message, "Type");
    await person.press(message, "Pause");
    club.pass(5 * MINUTE);
    expect((await person.submit(form, writePosition(puzzle, solution))).text).toMatch(/in 5:\d\d/);
  });

  test("an answer that hangs holds up neither the next tap nor its answer", async () => {
    const person = member();
    const { message } = await club.play(person);
    const stale = structuredClone(message);
    const next = new Promise((resolve) => {
      const onHit = () => resolve(person.press(stale, "r3"));
      club.discord.fail({ match: /callback$/, outcome: "hang", afterStoring: true, onHit });
    });
    await person.press(stale, "c1");
    expect((await next).text).toContain("6 to go");
  });

  test("the legend of a 9×9 board describes the emoji that it is drawn in", async () => {
    const { text } = await member().command("play queens", { size: 9, difficulty: "easy" });
    expect(text).toMatch(/🟪[\s\S]*circle/);
  });

  test("an earlier number is unranked, and a later one is refused", async () => {
    const person = member();
    expect((await club.solveDaily(person, { number: 1093 })).text).toContain("unranked");
    expect((await person.command("stats")).text).toContain("No dailies solved");
    expect((await person.command("daily queens", { number: 1101 })).text).toContain(
      "from 1 to 1100",
    );
    expect(await club.board("queens", 1101)).toBeNull();
  });

  test("it plays in a direct message, and as a user's app in a server without the bot", async () => {
    const channelId = club.discord.addForeignChannel();
    for (const person of [club.discord.person("Cy"), club.discord.person("Di", { channelId })]) {
      expect((await person.command("help")).text).toContain("/daily");
      const { text, message } = await club.solveDaily(person);
      expect([text.includes("1-day streak"), labelsOf(message).includes("Leaderboard")]).toEqual([
        true,
        false,
      ]);
    }
  });

  test("a flood from one person is turned away, and nobody else notices", async () => {
    const [flooder, other] = [member(), member()];
    const replies = await Promise.all(Array.from({ length: 45 }, () => flooder.command("help")));
    expect(replies.at(-1).text).toContain("too fast");
    expect((await other.command("help")).text).toContain("/daily");
  });
});

test("a game outlives a restart, its token and a new seed, and may run a little past midnight", async () => {
  const club = await runningClub();
  const [early, late] = [club.server().member(), club.server().member()];
  const games = [await club.play(early), await club.play(late)];
  await early.press(games[0].message, "c1");
  await club.restart({ downFor: 12.5 * HOUR, env: { DAILY_SEED: "another" } });
  expect((await early.press(games[0].message, "r2")).text).toContain("6 to go");
  expect((await club.finish(early, games[0])).text).toContain("First to solve");
  club.pass(DAY);
  expect((await club.finish(late, games[1])).text).toContain("unranked");
});

test.each(ENGINES)("games and buttons of the first release still work, on %s", async (engine) => {
  const club = await runningClub({ env: { DATABASE_URL: await versionOne(engine) } });
  const server = club.server();
  const person = server.member({ ...server.admin.user, id: "1589633197670400001" });
  const { message } = await person.command("play queens");
  const press = async (custom_id) => (await person.press(message, { type: 2, custom_id })).text;
  expect(await press("play:queens:1100:post")).toContain("solved in 1:23");
  expect(await press("tap:9m-smoA-_667z_Sp:menu")).toContain("💡 1 hint");
  expect(await press("tap:1589614733231652864:value:3")).toContain("notes 2 and 3");
  expect(await press("show:1589614733630111744:step:0")).toContain("Step 1 of");
  expect(await press("an-unknown-button")).toContain("no longer know");
  expect((await club.finish(person, await club.play(person, "binary"))).text).toContain(
    "solved in",
  );
  expect((await person.command("leaderboard", { period: "month" })).text).toContain("1:23");
  club.expectCleanRecord();
});

test("installations have their own boards, unless they share a seed", async () => {
  const grids = [];
  for (const DAILY_SEED of ["", "", "shared", "shared"]) {
    const club = await runningClub({ env: { DAILY_SEED } });
    grids.push((await club.server().member().command("daily queens")).text);
    await club.bot.stop();
  }
  expect([new Set(grids).size, grids[2] === grids[3]]).toEqual([3, true]);
});

test("application emoji are uploaded once, and Unicode serves until they are", async () => {
  const club = await runningClub();
  const person = club.server().member();
  club.discord.fail({ match: /emojis$/, outcome: 404 });
  await club.restart({ env: { APPLICATION_EMOJI: "on" } });
  expect(textOf((await club.play(person)).message)).toContain("🟪");

  for (const starts of [1, 2]) {
    await club.restart({ env: { APPLICATION_EMOJI: "on" } });
    await eventually(() =>
      expect(club.logs.filter(({ msg }) => msg.includes("emoji are ready"))).toHaveLength(starts),
    );
  }
  expect(club.discord.world.emojis).toHaveLength(emojiTiles().size);
  for (const size of [9, 10, 11]) {
    const { message } = await person.command("play queens", { size, difficulty: "easy" });
    const { text } = await person.press(message, "c1");
    expect([/<:q[a-k]:\d+>/.test(text), text.includes("circle")]).toEqual([true, false]);
  }
  for (const kind of KINDS) expect((await club.play(person, kind)).message.attachments).toEqual([]);
  club.expectCleanRecord();
});
