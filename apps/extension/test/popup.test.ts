import { check, nextHint } from "@gridwright/core";
import { lacksBrowser } from "@gridwright/testing";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { AMBIGUOUS, gameOf, IMPOSSIBLE } from "./support/boards.ts";
import { useExtension } from "./support/extension.ts";
import { newerLinkedIn, olderLinkedIn, unknownSite } from "./support/pages.ts";

const game = gameOf(8);
const { puzzle, position, solution } = game;
const mistaken = { puzzle, position: position.with(position.indexOf(1) + 8, 1) };

function queensIn(text) {
  const cells = Array.from(
    text.matchAll(/r(\d)c(\d)/g),
    ([, row, column]) => (row - 1) * 8 + (column - 1),
  );
  return solution.map((_, cell) => Number(cells.includes(cell)));
}

/** Runs in the page, and notes all that a page could notice. */
function keepWatch() {
  window.noticed = [];
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((changes) => noticed.push(...changes.map(({ type }) => type))).observe(
    document,
    everything,
  );
  const events =
    "pointerdown pointerup mousedown mouseup click keydown input focusin scroll message";
  for (const type of events.split(" ")) addEventListener(type, () => noticed.push(type), true);
}

describe.skipIf(lacksBrowser("the extension's popup"))("the popup", () => {
  const browser = useExtension();

  test("tells a hint stage by stage, on Enter alone", async () => {
    const popup = await browser.popupOn(olderLinkedIn(game));
    const [look, why, move] = nextHint(puzzle, { position }).stages;
    expect(await popup.says()).toContain(look.text);
    expect(await popup.says()).not.toContain(why.text);
    await popup.page.keyboard.press("Enter");
    await expect.poll(popup.says).toContain(why.text);
    expect(await popup.says()).not.toContain(move.text);
    await popup.page.keyboard.press("Enter");
    await expect.poll(popup.says).toContain(move.text);
  });

  test("leads from hint to hint to the end", async () => {
    const popup = await browser.read(olderLinkedIn(gameOf(5, "easy")));
    while ((await popup.buttons()).includes("Why?"))
      await popup.press("Why?", "Reveal", "Next hint");
    expect(await popup.says()).toContain("The board is solved.");
  });

  test("shows the solution only on request, and hides it again", async () => {
    const popup = await browser.read(newerLinkedIn(game));
    const picture = () => popup.page.locator(".picture").innerHTML();
    const before = [await popup.says(), await picture()];
    await popup.press("Show solution");
    expect(check(puzzle, queensIn(await popup.says())).status).toBe("solved");
    expect(await picture()).not.toBe(before[1]);
    await popup.press("Hide solution");
    expect([await popup.says(), await picture()]).toEqual(before);
  });

  test("points at a mistake before any step", async () => {
    const popup = await browser.read(olderLinkedIn(mistaken));
    expect(await popup.says()).toContain(
      nextHint(puzzle, { position: mistaken.position }).stages[0].text,
    );
    expect(await popup.buttons()).toEqual(["Take back", "Show solution", "Read again"]);
    await popup.press("Take back");
    expect(await popup.says()).not.toContain("A mistake");
  });

  test("says why a board has no solution", async () => {
    const popup = await browser.read(olderLinkedIn(IMPOSSIBLE));
    expect(await popup.says()).toMatch(/No solution\s+Regions A and B/);
    expect(await popup.buttons()).toEqual(["Read again"]);
  });

  test("says that a board has several solutions, and shows two", async () => {
    const popup = await browser.read(olderLinkedIn(AMBIGUOUS));
    expect(await popup.says()).toMatch(/Several solutions\s+Two of them differ in \d+ cells/);
    await popup.press("Show solution");
    const first = queensIn(await popup.says());
    await popup.press("Show another");
    expect(queensIn(await popup.says())).not.toEqual(first);
  });

  test("opens the game in the studio, with no server", async () => {
    const popup = await browser.popupOn(olderLinkedIn(game));
    const studio = await browser.follow(popup.link("Open in the studio"));
    const cell = studio.locator(`[data-spot="cell-${position.indexOf(1)}"]`);
    expect(await cell.getAttribute("aria-label")).toContain("queen");
    expect(await studio.evaluate(() => getComputedStyle(document.body).fontFamily)).toMatch(
      /^Inter/,
    );
    expect(studio.url()).toMatch(/^chrome-extension:/);
    expect(browser.requests).toHaveLength(1);
  });

  test("opens a board in the studio's editor to be corrected, with its marks", async () => {
    const position = IMPOSSIBLE.position.with(12, 1);
    const popup = await browser.popupOn(olderLinkedIn({ ...IMPOSSIBLE, position }));
    const studio = await browser.follow(popup.link("Correct it"));
    await studio.getByText("No solution").first().waitFor();
    expect(await studio.title()).toContain("Create");
    expect(await studio.locator('[data-spot="cell-12"]').getAttribute("aria-label")).toContain(
      "queen",
    );
  });

  test.each([
    ["elements", olderLinkedIn(game)],
    ["picture", unknownSite(game)],
  ])("leaves the page as it was, having read its %s", async (_, body) => {
    const { tab } = browser;
    await browser.visit(browser.publish(body));
    const before = await tab.screenshot({ caret: "initial" });
    await tab.evaluate(keepWatch);
    const popup = await browser.pressToolbar();
    await popup.press("Why?", "Reveal", "Next hint", "Show solution", "Read again");
    expect(await tab.evaluate(() => [noticed, typeof gridwright])).toEqual([[], "undefined"]);
    expect((await tab.screenshot({ caret: "initial" })).equals(before)).toBe(true);
    expect(browser.requests).toHaveLength(1);
  });

  test("cannot reach the network", async () => {
    const popup = await browser.popupOn(olderLinkedIn(game));
    const attempt = (address) =>
      fetch(address, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      );
    expect(await popup.page.evaluate(attempt, browser.tab.url())).toBe("refused");
    expect(browser.requests).toHaveLength(1);
    expect(browser.errors.splice(0).join()).toContain("connect-src 'none'");
  });

  const states = [
    ["a hint", olderLinkedIn(game), []],
    ["the solution", olderLinkedIn(game), ["Show solution"]],
    ["a mistake", olderLinkedIn(mistaken), []],
    ["several solutions", olderLinkedIn(AMBIGUOUS), []],
    ["no board", "<p>Nothing to play here.</p>", []],
  ];
  test.each(process.env.LONG_TESTS ? states : states.slice(0, 2))(
    "fits and passes axe in both themes with %s",
    async (_, body, presses) => {
      const popup = await browser.read(body);
      await popup.press(...presses);
      await popup.page.evaluate(axe.source);
      for (const colorScheme of ["light", "dark"]) {
        await popup.page.emulateMedia({ colorScheme });
        // Preloading would fetch the style sheet, which the extension's policy forbids.
        const { violations } = await popup.page.evaluate(() => window.axe.run({ preload: false }));
        expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      }
      const { width, height } = await popup.page.locator("main").boundingBox();
      expect(width).toBeLessThanOrEqual(800);
      expect(height).toBeLessThanOrEqual(600);
    },
  );
});
