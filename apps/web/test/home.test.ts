import { OFFERS } from "@gridwright/generator";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardFor, open, pngOf } from "./support/studio.ts";

describe.skipIf(lacksBrowser("the studio's home page and pictures"))("coming back", () => {
  test("a newcomer gets a board, and a returning player gets today's and their own", async () => {
    const tab = await open("");
    await tab.cell(0).click({ button: "right" });
    await tab.page.goto(tab.address);
    await tab.isTitled("Today");
    const [today, unfinished] = ["Today", "Unfinished"].map((name) =>
      tab.page.getByRole("region", { name }),
    );
    expect(await today.getByRole("link").count()).toBe(Object.keys(OFFERS).length);
    expect(await unfinished.getByRole("link").innerText()).toMatch(/Queens\s+6×6 easy\s+Today/);
    expect(await unfinished.locator(".thumbnail svg").count()).toBe(1);
    expect(Number(await unfinished.locator("progress").getAttribute("value"))).toBeGreaterThan(0);

    await today.getByRole("link", { name: "Queens" }).click();
    await tab.press("Solve", "Show the solution", "Today's boards");
    await tab.sees("Solution shown");
    await tab.press(/^Remove Queens/, "Remove");
    expect(await unfinished.count()).toBe(0);
  });

  const { puzzle, solution } = boardFor("queens", 6);
  const crown = solution.indexOf(1);
  const fills = ["#e57373", "#64b5f6", "#81c784", "#ffd54f", "#ba68c8", "#a1887f"];
  const colours = Object.fromEntries(fills.map((fill, index) => ["ABCDEF"[index], fill]));
  const position = Array(36).fill(null).with(crown, 1);
  const screenshot = () => pngOf({ ...puzzle, colours }, { position });

  test("a picture that is dropped anywhere opens in its own colours, and a mark comes off", async () => {
    const tab = await open("#learn");
    await tab.isTitled("Learn");
    await tab.receive("drop", { png: await screenshot() });
    await tab.sees("Read from a screenshot");
    for (const fill of fills)
      expect(await tab.page.locator(`.board rect[fill="${fill}"]`).count()).toBeGreaterThan(0);
    await tab.page.reload();
    await expect.poll(() => tab.cellsWith("queen")).toEqual([crown]);
    await tab.cell(crown).click();
    expect(await tab.cellsWith("queen")).toEqual([]);
    await tab.press("Hint", "Why?");
  });

  test("a picture is pasted from the real clipboard", async () => {
    const tab = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
    await tab.cell(0).waitFor();
    await tab.page.evaluate(
      (bytes) => {
        const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      },
      [...(await screenshot())],
    );
    await tab.type("ControlOrMeta+v");
    await tab.sees("Read from a screenshot");
    expect(await tab.cellsWith("queen")).toEqual([crown]);
  });
});
