import { createServer } from "node:http";
import {
  describePuzzle,
  diagnose,
  inRows,
  LIMITS,
  positionOf,
  writePosition,
  writePuzzle,
} from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { BusyError, createPool, renderPng } from "@gridwright/runtime";
import { textOf } from "@gridwright/stand-in";
import { describe, expect, onTestFinished, test } from "vitest";
import { Throttle } from "../src/discord/throttle.ts";
import { COUNTDOWN } from "../src/race/races.ts";
import { isAttachmentAddress, readAttachment } from "../src/solve/attachments.ts";
import { findingsOn } from "../src/solve/findings.ts";
import { gridText } from "../src/views/pictures.ts";
import { isPrivate, labelsOf, sharedClub } from "./support/club.ts";
import { exported, postingServer } from "./support/members.ts";
import { workerEntry } from "./support/workers.ts";

const SMALL = "AABB ACBB CCDB CDDD";
const KINDS = Object.keys(OFFERS);
const MENU = "Solve this puzzle";

const club = sharedClub();
const member = () => club.server().member();
const solve = (grid, options = {}) => member().command("solve", { grid, ...options });
const madeUp = (kind, more = {}) =>
  generate({ kind, seed: "paste", ...OFFERS[kind].daily.easy, ...more });

describe("/solve", () => {
  test("solves privately, and names what it assumed", async () => {
    const { text, message } = await solve(SMALL);
    expect(text).toMatch(
      /Exactly one solution[\s\S]*🟪🟣🟧🟧[\s\S]*Read as \*\*Queens 4×4[\s\S]*No two queens/,
    );
    expect([isPrivate(message), message.attachments.length]).toEqual([true, 1]);
    expect(isPrivate((await solve(SMALL, { public: true })).message)).toBe(false);
  });

  test("keeps the solution behind a spoiler, in words and in its picture", async () => {
    const { message } = await solve(SMALL);
    expect(message.content.replace(/\|\|[^|]*\|\|/, "")).not.toContain("🟣");
    expect(message.attachments.map(({ filename }) => filename)).toEqual(["SPOILER_solution-1.png"]);
    expect(message.embeds[0].image).toBeUndefined();
  });

  test.each([
    ["Queens, after a mistake", SMALL, { answer: "r1c1" }],
    ["Sudoku", writePuzzle(madeUp("sudoku", { size: 4 })), {}],
  ])("Next hint leads all the way through %s", async (_, grid, options) => {
    const person = member();
    const solved = await person.command("solve", { grid, ...options });
    const { message } = await person.press(solved.message, "Hint");
    for (let presses = 0; labelsOf(message).length > 0; presses++) {
      expect(presses).toBeLessThan(60);
      club.pass(1000);
      await person.press(message, labelsOf(message)[0]);
    }
    expect(textOf(message)).toMatch(/solved/i);
  });

  test("Play this board starts a practice game from the pasted progress", async () => {
    const person = member();
    const pasted = await person.command("solve", { grid: SMALL, answer: "r1c2" });
    const { message, text } = await person.press(pasted.message, "Play this board");
    expect(text).toMatch(/Queens practice[\s\S]*3 to go/);
    const finished = await person.submit(await person.press(message, "Type"), "2 4 1 3");
    expect(finished.text).toMatch(/solved in[\s\S]*unranked/);
  });

  test("opens a modal without a grid, and reads other people's messages and files", async () => {
    const person = member();
    const grid = SMALL.replaceAll(" ", "\r\n");
    const utf16 = {
      name: "board.txt",
      bytes: Buffer.from(`\ufeff${grid}`, "utf16le"),
      contentType: "text/plain",
    };
    const film = { name: "cat.mp4", bytes: Buffer.from("film"), contentType: "video/mp4" };
    const replies = [
      await person.submit(await person.command("solve"), grid),
      await person.contextMenu(MENU, person.say(`Help!\n\`\`\`\n${grid}\n\`\`\``, [film])),
      await person.contextMenu(MENU, person.say("", [utf16])),
      await person.contextMenu(MENU, (await solve(SMALL, { public: true })).message),
    ];
    for (const { text } of replies) expect(text).toContain("🟪🟣🟧🟧");
    expect((await person.contextMenu(MENU, person.say(""))).text).toContain("holds no text");
  });

  test.each(KINDS)("the bot's own %s message pastes back in", async (kind) => {
    const person = member();
    const { message } = await person.command(`daily ${kind}`, { number: 1093 });
    const { puzzle, solution } = await club.board(kind, 1093);
    const solved = gridText(puzzle, solution);
    for (const grid of [message.content, message.content.replaceAll("\n", " ")]) {
      expect((await solve(grid)).text).toContain(solved);
    }
    expect((await person.contextMenu(MENU, message)).text).toContain(solved);
  });

  test("checks an answer, and hides the solution from someone who is part way", async () => {
    expect((await solve(SMALL, { answer: "2 4 1 3" })).text).toContain("✅ Correct");
    expect((await solve(SMALL, { answer: "1 2 3 4" })).text).toMatch(/Not right yet[\s\S]*touch/);
    expect((await solve(SMALL, { answer: "r1c2" })).text).toMatch(
      /3 to go[\s\S]*\|\|Queens[^|]*🟣[^|]*\|\|/,
    );
    expect((await solve(SMALL, { answer: "r1c1" })).text).toContain("solution differs at r1c1");
    const sudoku = madeUp("sudoku");
    expect(
      (await solve(writePosition(sudoku, positionOf(sudoku, sudoku.solution)))).text,
    ).toContain("✅ Correct");
  });

  test("says why there is no solution, or where two differ", async () => {
    const none = await solve(writePuzzle(madeUp("queens", { solutions: 0 })));
    expect(none.text).toMatch(/No solution\n.*[Rr]egion/);
    expect(labelsOf(none.message)).toEqual(["Edit"]);
    const several = await solve(writePuzzle(madeUp("queens", { solutions: 2 })));
    expect(several.text).toMatch(
      /Several solutions[\s\S]*differ at .*r\dc\d.*\nTo leave exactly one, move/,
    );
    expect(several.message.attachments).toHaveLength(2);
  });

  test("a search that runs out is not called unsolvable", () => {
    const puzzle = madeUp("queens", { size: 9, difficulty: "hard" });
    const { heading, details } = findingsOn(puzzle, undefined, diagnose(puzzle, { maxSteps: 1 }));
    expect([heading, details]).toEqual(["⏳ I gave up", expect.stringContaining("may still have")]);
  });

  test("offers a button for each reading of an ambiguous paste", async () => {
    const person = member();
    const asked = await person.command("solve", { grid: "1 2 2 0 0 2 3 0 1 2 0 0 2 2 3 1" });
    expect(asked.text).toContain("Which did you mean");
    const answers = [];
    for (const label of labelsOf(asked.message).filter((each) => each.startsWith("Read as"))) {
      answers.push((await person.press(asked.message, label)).message.content);
    }
    expect(new Set(answers).size).toBe(2);
  });

  test("places a slip, keeps the text for mending, and keeps the failure private", async () => {
    const person = member();
    const typed = "AABB\nACB\nCCDB\nCDDD";
    const { text, message } = await person.command("solve", { grid: typed, public: true });
    expect([text, isPrivate(message)]).toEqual([expect.stringContaining("Line 2"), true]);
    const opened = await person.press(message, "Edit");
    expect(opened.modal.components[0].component.value).toBe(typed);
    expect((await person.submit(opened, SMALL)).text).toContain("Exactly one");
  });

  test("a title stays text, and a board too large for emoji comes as letters and a picture", async () => {
    const regions = Array.from({ length: 26 }, (_, row) =>
      String.fromCharCode(65 + row).repeat(26),
    );
    const { text, message } = await solve(
      JSON.stringify({ title: "@everyone **hi** <@1>", regions }),
    );
    expect(text).toContain("@\u{200b}everyone \\*\\*hi\\*\\*");
    expect(message.content).toContain(regions.join("\n"));
    expect([message.pings, message.attachments.length]).toEqual([[], 2]);
  });

  test("colours a map", async () => {
    const { text, message } = await solve("WA: NT SA\nNT: SA Q\nSA: Q");
    expect(text).toMatch(/3 colours, and no fewer[\s\S]*WA, Q/);
    expect(message.attachments[0].filename).toBe("map.png");
  });

  test("hints in stages and explains step by step, each with its own picture", async () => {
    const person = member();
    const { message } = await person.command("solve", { grid: SMALL });
    const hint = await person.press(message, "Hint");
    expect(hint.text).toContain("Look at");
    for (const label of ["Why?", "Move"]) await person.press(hint.message, label);
    expect(labelsOf(hint.message)).toEqual(["Next hint", "Play this board"]);

    const { message: page } = await person.press(message, "Explain");
    const steps = Number(textOf(page).match(/Step 1 of (\d+)/)[1]);
    const pictures = new Set();
    while (!textOf(page).includes("Done")) {
      pictures.add(Buffer.from(club.discord.bytesOf(page.attachments[0])).toString("hex"));
      await person.press(page, "Next");
    }
    expect(pictures.size).toBe(steps);
  });
});

describe("a live daily", () => {
  /** Upside down and relabelled, or else with some of the player's own cells filled in. */
  function disguised({ puzzle, solution }) {
    const { givens, columns } = describePuzzle(puzzle);
    if (puzzle.kind === "queens") {
      const swapped = puzzle.regions.map((row) =>
        row.replace(/[AB]/g, (letter) => (letter === "A" ? "B" : "A")),
      );
      const turned = swapped.map((_, column) =>
        swapped
          .map((row) => row[column])
          .reverse()
          .join(""),
      );
      return turned.join("\n").toLowerCase();
    }
    const played = inRows(
      givens.map((given, cell) => (cell % 5 === 0 ? solution[cell] : given)),
      columns,
    );
    const hasMore = puzzle.top || puzzle.equal;
    return JSON.stringify({ ...puzzle, grid: hasMore ? played : played.reverse() });
  }

  test.each(KINDS)("of %s is recognised in disguise", async (kind) => {
    await member().command(`daily ${kind}`);
    const { text } = await solve(disguised(await club.board(kind)));
    expect(text).toContain(`That is ${OFFERS[kind].title} #1100, a live daily`);
    expect((await solve(writePuzzle(madeUp(kind)))).text).toContain("Exactly one");
  });

  test("is shown only privately and after asking, which marks that player alone", async () => {
    const server = club.server();
    const [peeker, honest] = [server.member(), server.member("Cy")];
    const grid = writePuzzle((await club.play(honest)).puzzle);
    await honest.command("solve", { grid });
    const asked = await peeker.command("solve", { grid, public: true });
    expect((await peeker.press(asked.message, "Show me anyway")).text).toContain("Exactly one");
    expect(
      isPrivate(
        (
          await peeker
            .command("solve", { grid, public: true })
            .then((reply) => reply.until(({ text }) => text.includes("Exactly")))
        ).message,
      ),
    ).toBe(true);
    expect(server.posts().map(textOf).join()).not.toContain("🟣");

    expect((await honest.press(asked.message, "Explain")).text).toContain("a live daily");
    expect((await club.solveDaily(peeker)).text).toContain("helped");
    expect((await club.solveDaily(honest)).text).toContain("unaided");
    expect((await honest.command("solve", { grid })).text).toContain("Exactly one");
  });

  test("is played as the daily, and not as practice with an answer to show", async () => {
    const [peeker, other] = [member(), member()];
    const grid = writePuzzle((await club.play(peeker)).puzzle);
    const asked = await peeker.command("solve", { grid });
    const { message } = await peeker.press(asked.message, "Show me anyway");
    expect((await other.press(message, "Play this board")).text).toContain("Queens #1100");
  });

  test("is no longer guarded once its day is over everywhere", async () => {
    await member().command("daily queens", { number: 1099 });
    expect((await solve(writePuzzle((await club.board("queens", 1099)).puzzle))).text).toContain(
      "Exactly one",
    );
  });
});

test("a sealed post is not read, so it starts nobody's clock and gives away no board", async () => {
  const server = await postingServer(club, { sealed: true });
  const [person, [post]] = [server.member(), server.posts()];
  expect((await person.contextMenu(MENU, post)).text).toContain("That board is sealed");
  const { pastes, sightings } = exported(club, await person.command("my-data export"));
  expect([pastes, sightings]).toEqual([[], []]);
  await person.press(post, "Play");
  expect((await person.contextMenu(MENU, post)).text).toContain("a live daily");
});

test("a racer gets no help with the board of a running race", async () => {
  const server = club.server();
  const [host, rival] = [server.member(), server.member("Cy")];
  const { message: lobby } = await host.command("race queens");
  await rival.press(lobby, "Join");
  await host.press(lobby, "Start");
  club.pass(COUNTDOWN);
  const { message } = await host.press(lobby, "Play");
  expect((await host.contextMenu(MENU, message)).text).toContain("a race that you are in");
});

describe("screenshots", () => {
  const upload = (bytes) => ({ name: "shot.png", bytes, contentType: "image/png" });

  test("are read with the player's marks, and can be corrected", async () => {
    const puzzle = madeUp("queens");
    const queen = puzzle.solution[0];
    const position = describePuzzle(puzzle).givens.with(queen, 1);
    const person = member();
    const image = upload(await renderPng(puzzle, { position }));
    const { text, message } = await person.command("solve", { image });
    expect(text).toMatch(/6 to go[\s\S]*shows what I read/);
    expect((await person.contextMenu(MENU, person.say("Stuck!", [image]))).text).toBe(text);
    const opened = await person.press(message, "Correct it");
    const [grid, answer] = opened.modal.components.map(({ component }) => component.value);
    expect([grid, answer]).toEqual([writePuzzle(puzzle), `${queen + 1} . . . . . .`]);
    expect((await person.submit(opened, { grid: SMALL, answer: "" })).text).toContain("Queens 4×4");
  });

  test("that hold no board are refused, unless the words beside them do", async () => {
    const person = member();
    const image = upload(Buffer.from("not a picture at all"));
    expect((await person.command("solve", { image })).text).toContain("could not read");
    expect((await person.contextMenu(MENU, person.say(SMALL, [image]))).text).toContain(
      "Exactly one",
    );
  });

  test("come only from Discord's hosts, or from the origin that stands in for it", () => {
    const allowed = (address) => isAttachmentAddress(address, "http://127.0.0.1:4000/api");
    const good = [
      "https://cdn.discordapp.com/a.png",
      "https://media.discordapp.net/a",
      "http://127.0.0.1:4000/a",
    ];
    const bad = [
      "http://cdn.discordapp.com/a.png",
      "https://cdn.discordapp.com.example.org/a",
      "https://cdn.discordapp.com@example.org/a",
      "http://127.0.0.1:4001/a",
      "file:///a.png",
      "a.png",
    ];
    expect([...good, ...bad].filter(allowed)).toEqual(good);
  });

  test("are cut off when too large or too slow, and no redirect is followed", async () => {
    const seen = [];
    const server = createServer(({ url }, response) => {
      seen.push(url);
      if (url === "/huge") response.end(Buffer.alloc(LIMITS.imageBytes + 1));
      if (url === "/slow") response.write("a");
      if (url === "/moved") response.writeHead(302, { location: "/target" }).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close().closeAllConnections());
    const origin = `http://127.0.0.1:${server.address().port}`;
    const pool = createPool({ threads: 1, entry: workerEntry });
    onTestFinished(() => pool.close());
    const download = (...args) => readAttachment(pool, ...args);
    const get = (path, size = 1, timeLimit) =>
      download({ url: origin + path, size }, origin, timeLimit);
    await expect(
      download({ url: `${origin}/foreign`, size: 1 }, club.discord.apiUrl),
    ).rejects.toThrow("uploaded to Discord");
    await expect(get("/declared", LIMITS.imageBytes + 1)).rejects.toThrow("25 MiB");
    await expect(get("/huge")).rejects.toThrow("25 MiB");
    await expect(get("/moved")).rejects.toThrow("would not download");
    expect(seen).toEqual(["/huge", "/moved"]);
    await expect(get("/slow", 1, 100)).rejects.toThrow("took over");
  });
});

describe("under a crowd of searches", () => {
  test("the queue is bounded for each person and in all, and taps are not in it", async () => {
    const throttle = new Throttle(Date.now, 1);
    let finish;
    const slow = new Promise((resolve) => {
      finish = resolve;
    });
    const search = (userId) => throttle.admit(userId, "search", () => slow);
    const running = [..."aaab"].map(search);
    await expect(search("b")).rejects.toThrow(BusyError);
    running.push(...[..."cefg"].map(search));
    await expect(search("a")).rejects.toThrow(BusyError);
    await expect(search("d")).rejects.toThrow(BusyError);
    expect(await throttle.admit("a", "tap", async () => "tapped")).toBe("tapped");
    finish("solved");
    await Promise.all(running);
    expect(await search("d")).toBe("solved");
  });

  test("everybody is answered, some with “busy”", async () => {
    const replies = await Promise.all(Array.from({ length: 30 }, () => solve(SMALL)));
    const outcomes = new Set(replies.map(({ text }) => text.match(/busy|Exactly one/)[0]));
    expect(outcomes).toEqual(new Set(["busy", "Exactly one"]));
  });
});
