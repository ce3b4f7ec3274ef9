import { writePuzzle } from "@gridwright/core";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardFor, open, PHONE, SIDEWAYS } from "./support/studio.ts";

/** Waits until each of these lies wholly in the window. */
async function expectInView(...locators) {
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  };
  for (const locator of locators) await expect.poll(() => locator.evaluate(isInView)).toBe(true);
}

describe.skipIf(lacksBrowser("the studio on a phone"))(
  "a phone scrolls to what a button did",
  () => {
    const board = ({ page }) => page.locator(".board");

    test("Solve and Restart", async () => {
      const tab = await open(boardFor("queens", 6).hash, PHONE);
      await tab.press("Solve", "Show the solution");
      await expectInView(tab.page.getByText("with the solution shown"), board(tab));
      await tab.press("Play again");
      await expectInView(board(tab));
    });

    test("reading a text, and explaining it", async () => {
      const tab = await open("#create", PHONE);
      await tab.page.getByRole("textbox").fill(writePuzzle(boardFor("skyscrapers", 6).puzzle));
      await tab.press("Read text");
      await expectInView(tab.page.getByText(/^Read from/), board(tab));
      await tab.press("Explain");
      await expectInView(tab.page.locator(".notice.hint"), board(tab), tab.button("Next step"));
    });

    test("comparing two solutions", async () => {
      const tab = await open("#create", PHONE);
      await tab.pick("Tango");
      await tab.press("Compare two");
      await expectInView(tab.page.getByText("Showing the first"), board(tab));
    });

    test("keys follow a finger to the board", async () => {
      const tab = await open("#create", PHONE);
      await tab.pick("Patches");
      await tab.cell(3).tap();
      await tab.type("6", "ArrowDown", "2");
      expect(await tab.cellsWith("clue")).toEqual([3, 10]);
    });

    test("a reprint code, wrong or right", async () => {
      const tab = await open("#print&code=g1-queens-6-easy-1-abc", PHONE);
      const code = tab.page.getByLabel("The code at the foot");
      await code.fill("g1-chess");
      await tab.press("Open");
      await expectInView(tab.page.locator(".notice.bad"));
      await code.fill("g1-sudoku-4-easy-1-abc");
      await tab.press("Open");
      await tab.sees("1. Sudoku");
      await expectInView(board(tab));
    });

    test.each([
      ["upright", PHONE],
      ["sideways", SIDEWAYS],
    ])(
      "held %s, nothing moves during a hint, and the finish is on the screen",
      async (_, device) => {
        const sudoku = boardFor("sudoku", 4);
        const tab = await open(sudoku.hash, device);
        const hint = tab.page.locator(".tool.primary");
        const boxes = () => Promise.all([hint, board(tab)].map((part) => part.boundingBox()));
        await hint.waitFor();
        const before = await boxes();
        for (const next of ["Why?", "Reveal", "Play it"]) {
          await hint.tap();
          await tab.button(next).waitFor();
          expect(await boxes()).toEqual(before);
          await expectInView(hint, board(tab), tab.page.locator(".notice.hint"));
        }
        await tab.fill(sudoku, "tap");
        await expectInView(tab.page.getByText(/^Solved in/), tab.button("Next board"), board(tab));
        expect(await tab.page.evaluate(() => scrollY)).toBe(0);
      },
    );

    test("a long hint does not push the board away", async () => {
      const tab = await open(boardFor("sudoku", 9).hash, PHONE);
      await tab.page.addStyleTag({ content: ".notice p { min-height: 400px }" });
      await tab.press("Hint");
      await expectInView(tab.page.locator(".tools"), board(tab));
    });
  },
);
