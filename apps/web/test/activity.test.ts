import { gzipSync } from "node:zlib";
import { OFFERS } from "@gridwright/generator";
import { textOf } from "@gridwright/stand-in";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { movesOf, tapOut } from "../../bot/test/support/buttons.ts";
import { useActivity } from "./support/activity.ts";
import { sample } from "./support/studio.ts";

const HOUR = 3_600_000;

describe.skipIf(lacksBrowser("the Activity and the link"))("a game that the bot keeps", () => {
  const { club, host, launch, buttons, follow, restart } = useActivity();
  const member = (name = "Linnea") => club.server().member(name);
  const queensOn = (tab) => expect.poll(() => tab.cellsWith("queen"));
  const cellsOf = (game) => movesOf(game).map(({ cell }) => cell);

  async function place(tab, ...cells) {
    for (const cell of cells.flatMap((each) => [each, each])) await tab.cell(cell).tap();
  }

  async function openQueens(person, options) {
    const tab = await launch(person, options);
    await tab.press(/^Queens/);
    await tab.isTitled("Queens #1100");
    return tab;
  }

  function cut() {
    host.proxy.cut();
    onTestFinished(() => host.proxy.restore());
  }

  test("every kind's daily is played to the end on a phone, without local storage", async () => {
    const server = club.server();
    const person = server.member("Linnea");
    await person.press((await person.command("daily queens")).message, "Play");
    const prepare = (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Storage is blocked.", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
    const tab = await launch(person, { prepare });
    const offers = sample(Object.entries(OFFERS), 2);
    for (const [kind, { title }] of offers) {
      await tab.isTitled(`${title} #1100`);
      await tab.fill(await club.board(kind), "tap");
      await tab.sees(/^Solved in \d/);
      await tab.sees("First to solve it here");
      await tab.sees("1-day streak");
      if (kind === "queens") await tab.press("Share");
      await tab.press(/^Next:|^Another/);
    }
    expect(server.posts().map(textOf).join()).toMatch(/Linnea[\s\S]*Queens #1100/);
    await tab.press("Today’s boards");
    await tab.sees(`${offers.length} of`);
    await tab.sees("🔥 1 day");
  });

  test("moves, undo and a hint cross between the Activity, the link and the buttons", async () => {
    const person = member();
    const activity = await openQueens(person);
    const game = await buttons(person);
    const link = await follow(game.hash);
    const cells = cellsOf(game);

    await place(activity, ...cells.slice(0, 2));
    await queensOn(link).toEqual(cells.slice(0, 2));
    await place(link, ...cells.slice(2, 4));
    await expect.poll(() => textOf(game.message)).toContain("3 to go");
    await tapOut(club, person, game, movesOf(game).slice(4, 6));
    await queensOn(activity).toEqual(cells.slice(0, 6));
    await activity.press("Undo");
    await queensOn(link).toEqual(cells.slice(0, 5));

    await link.press("Hint", "Take a hint", "Why?", "What is this?", "Back to the board");
    await link.page.reload();
    await link.press("Hint");
    await link.sees("Look at");
    expect((await person.press(game.message, "Hint")).text).toContain("💡 1 hint");

    await place(link, ...cells.slice(5));
    await activity.sees("💡 1 hint");
    await expect.poll(() => textOf(game.message)).toContain("solved in");
    const stored = await link.page.evaluate(() => JSON.stringify({ ...localStorage }));
    expect(stored).not.toContain(game.hash.split(".").at(-1));
  });

  test("nothing is lost through a cut connection, lost answers and a restart", async () => {
    const person = member();
    const tab = await openQueens(person);
    const game = await buttons(person);
    const cells = cellsOf(game);

    host.proxy.loseAnswers();
    await place(tab, cells[0], cells[1]);
    cut();
    await tab.sees("Reconnecting");
    await place(tab, cells[2]);
    await tab.press("Undo");
    await tab.cell(cells[2]).tap();
    await tapOut(club, person, game, movesOf(game).slice(3, 4));
    await queensOn(tab).toEqual(cells.slice(0, 3));
    host.proxy.restore();
    await queensOn(tab).toEqual(cells.slice(0, 4));

    const restarting = restart();
    await place(tab, ...cells.slice(4));
    await restarting;
    await tab.sees(/^Solved in \d/);
    expect((await person.command("leaderboard")).text).toContain("Linnea");
  });

  test("two tabs that played offline end on the same board, even if one was reloaded", async () => {
    const person = member();
    const game = await buttons(person);
    const tabs = [await openQueens(person), await follow(game.hash)];
    const cells = cellsOf(game);
    await tabs[1].cell(0).waitFor();
    cut();
    await place(tabs[0], cells[0], cells[2]);
    await place(tabs[1], cells[1], cells[3]);
    await tabs[1].page.reload();
    await tabs[1].sees("Trying to reach the bot");
    host.proxy.restore();
    for (const tab of tabs) await queensOn(tab).toEqual(cells.slice(0, 4));
  });

  test("a pause hides the board on every screen, and others see only progress", async () => {
    const server = club.server();
    const person = server.member("<b>Cy</b>");
    const [tab, watcher] = [await openQueens(person), await launch(server.member("Al"))];
    const game = await buttons(person);
    await place(tab, cellsOf(game)[0]);
    await watcher.sees("<b>Cy</b>");
    await watcher.sees("Queens #1100 · 14%");

    await tab.press("Pause");
    await tab.isTitled("Queens #1100 is paused");
    expect(await tab.labels()).toEqual([]);
    await expect.poll(() => textOf(game.message)).toContain("Paused");
    club.pass(HOUR);
    await person.press(game.message, "Resume");
    await queensOn(tab).toHaveLength(1);
    expect(await tab.page.getByRole("timer").innerText()).toMatch(/^\d:\d\d$/);
  });

  test("the first page is small, keeps to the safe area, and is only a board in miniature", async () => {
    const sizes = [];
    const gzipped = async (response) => gzipSync(await response.body()).length;
    const note = (response) => response.frame().parentFrame() && sizes.push(gzipped(response));
    const tab = await openQueens(member(), { prepare: (page) => page.on("response", note) });
    const frame = tab.discord.frames()[1];
    await frame.evaluate(async () => {
      await document.fonts.ready;
      document.documentElement.style.setProperty("--discord-safe-area-inset-top", "60px");
      document.documentElement.style.setProperty("--discord-safe-area-inset-bottom", "30px");
    });
    expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(150_000);
    const hint = await tab.button("Hint").boundingBox();
    expect(hint.y + hint.height).toBeLessThanOrEqual(610);
    expect((await tab.button("Pause").boundingBox()).y).toBeGreaterThanOrEqual(60);

    await tab.discord.locator("#small").dispatchEvent("click");
    await tab.button("Hint").waitFor({ state: "hidden" });
    expect((await tab.cell(0).boundingBox()).height).toBeGreaterThan(18);
  });

  test("a race is joined, counted down, followed and won", async () => {
    const server = club.server();
    await server.admin.command("race queens");
    const [ada, bo] = [await launch(server.admin), await launch(server.member("Bo"))];
    await bo.press(/^Queens race/, "Join");
    await ada.press(/^Queens race/, "Start");
    await bo.sees("Get ready");
    club.pass(10_000);
    for (const tab of [ada, bo]) await tab.cell(0).waitFor();
    const race = club.db.selectFrom("races").select("board").where("serverId", "=", server.id);
    await bo.fill(JSON.parse((await race.executeTakeFirstOrThrow()).board), "tap");
    await ada.sees("🥇");
    await bo.press("Standings");
    await bo.sees("🥇");
  });

  test("moves that the first release kept on the device reach the bot", async () => {
    const game = await buttons(member());
    const id = game.hash.match(/=([^.]+)/)[1];
    const record = {
      version: 1,
      puzzle: game.puzzle,
      game: { turns: [[{ cell: 3, value: 1 }]], played: 1, checkpoint: null },
      reported: JSON.stringify(game.solution.map(() => null)),
    };
    const keep = ([key, text]) => localStorage.setItem(key, text);
    const prepare = (page) =>
      page.addInitScript(keep, [`gridwright.linked.${id}`, JSON.stringify(record)]);
    await queensOn(await follow(game.hash, { prepare })).toEqual([3]);
    await expect.poll(() => textOf(game.message)).toContain("6 to go");
  });

  test("an altered or expired link says so and offers nothing, while the Activity signs in again", async () => {
    const person = member();
    const { hash } = await buttons(person);
    const [link, activity] = [await follow(`${hash}x`), await openQueens(person)];
    await link.sees("This link is not valid");
    club.pass(13 * HOUR);
    await link.go(hash);
    await link.sees("This link has expired");
    expect(await link.page.getByRole("button").count()).toBe(0);

    await place(activity, 0);
    const stored = club.db.selectFrom("games").select("play").where("userId", "=", person.user.id);
    await expect.poll(async () => (await stored.executeTakeFirst()).play).toContain('"value":1');
  });
});
