import { renderSvg } from "@gridwright/render";
import { lacksFirefox, launchFirefox } from "@gridwright/testing";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { boardFor, useStudio } from "./support/studio.ts";

/** Firefox has no command for these, so Playwright must leave them alone. */
const NO_EMULATION = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

describe.skipIf(lacksFirefox("the studio in Firefox"))("in Firefox", () => {
  const open = useStudio(launchFirefox);

  test("the main jobs work: play, a picture, create, watch and print", async () => {
    const queens = boardFor("queens", 6);
    const tab = await open(queens.hash, { serviceWorkers: "allow", ...NO_EMULATION });
    await tab.press("Hint", "Why?");
    await tab.drag(...[0, 1].map((step) => queens.solution.indexOf(0, 0) + 6 * step));
    await tab.press("Undo");
    await tab.fill(queens);
    await tab.sees("With 1 hint.");

    await tab.go("#kind=tango&size=6&difficulty=easy&designed&seed=abc");
    await tab.isTitled("Tango 6×6");

    await tab.link("Create").click();
    await tab.button("Explain").waitFor();
    const picture = Buffer.from(renderSvg(boardFor("queens", 7).puzzle));
    await tab.receive("paste", { png: await sharp(picture).png().toBuffer() });
    await tab.sees("A unique solution");
    await tab.press("Solve");
    await expect.poll(() => tab.cellsWith("queen")).toHaveLength(7);

    await tab.link("Watch").click();
    await tab.page.getByRole("slider").press("End");
    await tab.sees("Solved: every variable");

    await tab.go("#print&code=g1-sudoku-4-easy-2-abc");
    await tab.sees("2 pages");
    await tab.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await tab.page.locator(".paper > svg").count()).toBe(2);
  });
});
