import { buttonsOf } from "@gridwright/stand-in";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { studioFiles } from "../../../tools/launch/studio.mjs";
import { sharedClub } from "../../bot/test/support/club.ts";
import { PHONE, useStudio } from "./support/studio.ts";

const HOUR = 3_600_000;

describe.skipIf(lacksBrowser("a daily through the bot's link"))("a linked game", () => {
  const open = useStudio();
  const club = sharedClub(
    { env: { PUBLIC_URL: "https://puzzles.example/play", WEB_PORT: "0" } },
    { studioFiles },
  );

  async function daily() {
    const person = club.server().member("Linnea");
    const game = await club.play(person, "queens");
    const { hash } = new URL(buttonsOf(game.message).find(({ url }) => url).url);
    return { ...game, person, hash, address: `http://127.0.0.1:${club.bot.ports.web}/play/` };
  }

  test("is finished in the browser, with its hint counted, and joins the leaderboard", async () => {
    const game = await daily();
    const tab = await open(game.hash, { ...PHONE, address: game.address });
    await tab.isTitled(/^Queens #\d+/);
    expect(await tab.page.getByRole("link").count()).toBe(0);
    expect(await tab.button("Solve").count()).toBe(0);

    await tab.press("Hint");
    await tab.sees("Press Hint again");
    await tab.press("Hint", "Why?");
    await tab.sees("1 hint so far");
    const spare = game.solution.lastIndexOf(0);
    await tab.cell(spare).tap();
    await tab.page.reload();
    await expect.poll(() => tab.cellsWith("cross")).toEqual([spare]);
    await tab.sees("1 hint so far");

    await tab.fill(game, "tap");
    await tab.sees("Your result is recorded.");
    expect((await game.person.command("leaderboard")).text).toMatch(
      new RegExp(`${game.person.user.id}|Linnea`),
    );
    await tab.page.reload();
    await tab.sees("You had already solved this board");
    const stored = await tab.page.evaluate(() => JSON.stringify({ ...localStorage }));
    expect(stored).not.toContain(game.hash.split(".").at(-1));

    await tab.go("#play");
    await tab.button("Solve").waitFor();
    expect(await tab.cellsWith("queen")).toEqual([]);
  });

  test("keeps an answer that could not be sent, and sends it again", async () => {
    const game = await daily();
    const tab = await open(game.hash, { address: game.address, tolerated: /ERR_FAILED/ });
    await tab.page.route("**/api/answer", (route) => route.abort(), { times: 1 });
    await tab.fill(game);
    await tab.sees("The bot could not be reached");
    await tab.press("Try again");
    await tab.sees("Your result is recorded.");
  });

  test("shows no board for a link that is altered or has expired", async () => {
    const { hash, address } = await daily();
    const tab = await open(`${hash}x`, { address, tolerated: /status of 401/ });
    await tab.sees("This link is not valid");
    club.pass(13 * HOUR);
    await tab.go(hash);
    await tab.sees("This link has expired");
    expect(await tab.labels()).toEqual([]);
  });
});
