import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OFFERS } from "@gridwright/generator";
import { buttonsOf } from "@gridwright/stand-in";
import { afterAll, expect, test } from "vitest";
import { HOUR, MINUTE } from "../src/time.ts";
import { sharedClub } from "./support/club.ts";
import { temporaryFolder } from "./support/databases.ts";

const PUBLIC_URL = "https://puzzles.example/play";

const studio = temporaryFolder(afterAll);
writeFileSync(join(studio, "index.html"), "<title>Studio</title>");
mkdirSync(join(studio, "assets"));
writeFileSync(join(studio, "assets/main-1a2b.js"), "start();");
const club = sharedClub(
  { env: { PUBLIC_URL, WEB_PORT: "0" } },
  { studioFiles: async () => studio },
);

const address = (path) => `http://127.0.0.1:${club.bot.ports.web}${path}`;
const linkIn = (message) => buttonsOf(message).find(({ url }) => url)?.url;

async function call(token, name, body) {
  const response = await fetch(address(`/play/api/${name}`), {
    headers: { authorization: `Bearer ${token}` },
    ...(body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) }),
  });
  return { code: response.status, ...(await response.json()) };
}

async function linkedGame(kind) {
  const person = club.server().member();
  const game = await club.play(person, kind);
  const [page, token] = linkIn(game.message).split("#link=");
  expect(page).toBe(`${PUBLIC_URL}/`);
  return { ...game, person, token };
}

test("the studio is served, whether or not a proxy strips the path", async () => {
  for (const path of ["/", "/play/"])
    expect(await (await fetch(address(path))).text()).toContain("Studio");
  expect((await fetch(address("/missing.js"))).status).toBe(404);
});

test("scripts are compressed, and kept by the browser", async () => {
  const response = await fetch(address("/play/assets/main-1a2b.js"));
  expect(await response.text()).toBe("start();");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await fetch(address("/assets/missing.js"))).status).toBe(404);
});

test("a client that was left open erases no move made in Discord, and its hint counts once", async () => {
  const { person, message, token } = await linkedGame();
  const { position } = await call(token, "game");
  for (const label of ["c2", "r3", "c5"]) await person.press(message, label);
  for (const _ of [1, 2]) {
    expect((await call(token, "hint", { position: position.with(48, 0) })).hints).toBe(1);
  }
  expect((await call(token, "game")).position).toEqual(position.with(1, 1).with(18, 1).with(48, 0));
  expect((await person.press(message, "Hint")).text).toContain("💡 1 hint");
});

test("a helped player is told so, and given no time", async () => {
  const { person, token, solution } = await linkedGame();
  const helped = club.db.updateTable("games").set({ helped: 1 });
  await helped.where("userId", "=", person.user.id).execute();
  expect((await call(token, "answer", { position: solution })).message).toMatch(
    /^Finished.*helped/,
  );
});

test("the page gets the game as it stands in Discord, and nothing more", async () => {
  const { person, message, token, puzzle } = await linkedGame();
  await person.press(message, "c2");
  expect(await call(token, "game")).toEqual({
    code: 200,
    title: "Queens #1100",
    puzzle: { kind: "queens", size: 7, regions: puzzle.regions },
    position: Array(49).fill(null).with(1, 1),
    elapsedMs: expect.any(Number),
    hints: 0,
    solved: false,
  });
});

test("the server judges, keeps the clock and ranks once", async () => {
  const { person, token, solution } = await linkedGame();
  const empty = solution.map(() => null);
  expect(await call(token, "hint", { position: empty })).toEqual({ code: 200, hints: 1 });
  expect(await call(token, "answer", { position: empty })).toMatchObject({
    status: "incomplete",
    ranked: false,
  });
  const wrong = await call(token, "answer", { position: empty.with(0, 1).with(1, 1) });
  expect(wrong).toMatchObject({
    status: "wrong",
    message: expect.stringContaining("Row 1 has 2 queens"),
  });

  club.pass(2 * MINUTE);
  const solved = await call(token, "answer", { position: solution, elapsedMs: 1, hints: 0 });
  expect(solved).toMatchObject({ status: "solved", ranked: true, hints: 1 });
  expect(solved.elapsedMs).toBeGreaterThan(2 * MINUTE);

  club.pass(MINUTE);
  expect(await call(token, "hint", { position: empty })).toMatchObject({ hints: 1 });
  const replayed = await call(token, "answer", { position: solution });
  expect(replayed).toMatchObject({
    elapsedMs: solved.elapsedMs,
    message: expect.stringContaining("already"),
  });
  expect((await person.command("leaderboard")).text).toMatch(/Bo\*\* 2:\d\d · 💡 1 hint/);
  expect((await person.command("leaderboard", { period: "week" })).text).toContain("✅1");
});

test("a bad request gets a sentence, and changes nothing", async () => {
  const { token, solution } = await linkedGame("binary");
  const before = (await call(token, "game")).position;
  const bodies = [
    "{",
    "null",
    {},
    { position: [1] },
    { position: solution.map(() => 7) },
    { position: solution.map((value) => 1 - value) },
  ];
  for (const body of bodies) {
    expect(await call(token, "answer", body)).toEqual({
      code: 400,
      error: expect.stringMatching(/\.$/),
    });
  }
  expect((await call(token, "answer", " ".repeat(20_000))).code).toBe(413);
  expect((await call(token, "solution")).code).toBe(404);
  expect((await call(token, "game")).position).toEqual(before);
});

test("every practice board has room for the link beside its buttons", async () => {
  for (const [kind, { practiceSizes }] of Object.entries(OFFERS)) {
    for (const size of process.env.LONG_TESTS ? practiceSizes : practiceSizes.slice(-2)) {
      const { message, text } = await club
        .server()
        .member()
        .command(`play ${kind}`, { size, difficulty: "easy" });
      expect([linkIn(message), text]).toEqual([
        expect.any(String),
        expect.not.stringContaining("too large"),
      ]);
    }
  }
});

test("a forged, orphaned or expired link earns nothing", async () => {
  const [mine, theirs] = [await linkedGame(), await linkedGame()];
  const [own, other] = [mine.token.split("."), theirs.token.split(".")];
  const answer = (token) => call(token, "answer", { position: mine.solution });
  const altered = [
    own.with(0, other[0]),
    own.with(1, other[1]),
    own.with(2, "9999999999"),
    own.with(3, ""),
    [""],
  ];
  for (const parts of altered) {
    expect(await answer(parts.join("."))).toEqual({
      code: 401,
      error: expect.stringContaining("not valid"),
    });
  }
  await theirs.person.press(
    (await theirs.person.command("my-data delete")).message,
    "Delete my data",
  );
  expect((await answer(theirs.token)).code).toBe(404);
  club.pass(12 * HOUR);
  expect(await answer(mine.token)).toEqual({
    code: 401,
    error: expect.stringContaining("expired"),
  });
  expect((await mine.person.command("stats")).text).toContain("No dailies solved");
});
